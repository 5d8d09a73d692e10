//! Getting the dice for a roll: from the browser's randomness, or from those on the table.

use crate::{
    play::{Action, Die, Roll, RollRequest, Told},
    rules::{game::Sheet, id::RollId},
    ui::prelude::*,
};

#[derive(Clone, Copy)]
pub struct DiceRoller {
    store: Store,
    play: PlayContext,
    messages: Messages,
    /// A roll that waits for a real die, and the dice entered so far.
    waiting: RwSignal<Option<(RollRequest, Vec<Die>)>>,
    /// A roll that is only in the log, so that it is not taken for this screen's answer.
    earlier: StoredValue<Option<RollId>>,
    on_paid: Option<Callback<(String, Arc<Sheet>)>>,
}

impl DiceRoller {
    pub fn new(play: PlayContext) -> Self {
        Self {
            store: expect_context(),
            play,
            messages: expect_context(),
            waiting: RwSignal::default(),
            earlier: StoredValue::default(),
            on_paid: None,
        }
    }

    /// One that shows no result until it has rolled.
    pub fn afresh(play: PlayContext) -> Self {
        let earlier = play.play_log.read_untracked().rolls.first().map(|roll| roll.id.clone());
        Self { earlier: StoredValue::new(earlier), ..Self::new(play) }
    }

    /// `on_paid` hears of each roll that used something up, with the sheet as it was before.
    pub fn reporting(self, on_paid: impl Fn(String, Arc<Sheet>) + Send + Sync + 'static) -> Self {
        Self { on_paid: Some(Callback::new(move |(what, before)| on_paid(what, before))), ..self }
    }

    pub fn last(self) -> Option<Arc<Roll>> {
        let earlier = self.earlier.get_value();
        self.play
            .play_log
            .read()
            .rolls
            .first()
            .filter(|roll| Some(&roll.id) != earlier.as_ref())
            .cloned()
    }

    pub fn roll(self, request: RollRequest) {
        match request.rule_error() {
            Some(rule_error) => self.messages.fail(rule_error),
            None if self.play.setup.get().real_die => self.ask(request, Vec::new()),
            None => self.finish(&request, &[]),
        }
    }

    /// Rolls with the app's dice, whatever the tray is set to.
    pub fn throw(self, request: RollRequest) {
        self.throw_all(vec![request]);
    }

    pub fn throw_all(self, requests: Vec<RollRequest>) {
        let actions = self.store.change(|library| {
            requests.iter().map(|each| each.action(&[], library.dice())).collect::<Vec<_>>()
        });
        self.carry_out(&actions);
    }

    pub fn tell(self, request: &RollRequest, told: Told) {
        self.carry_out(self.store.change(|library| request.told(told, library.dice())).as_slice());
    }

    /// Asks for the real dice that `request` takes after `dice`.
    pub fn ask(self, request: RollRequest, dice: Vec<Die>) {
        match request.wanted(&dice) {
            Some(_) => self.waiting.set(Some((request, dice))),
            None => self.finish(&request, &dice),
        }
    }

    /// Throws whichever dice are not among `entered`.
    fn finish(self, request: &RollRequest, entered: &[Die]) {
        self.waiting.set(None);
        self.carry_out(&[self.store.change(|library| request.action(entered, library.dice()))]);
    }

    fn carry_out(self, actions: &[Action]) {
        self.messages.clear();
        let mut lines = Vec::new();
        for (action, roll) in
            actions.iter().filter_map(|action| Some((action, self.play.act(action)?)))
        {
            lines.push(roll.as_line());
            if let Some((on_paid, (payer, _))) = self.on_paid.zip(action.cost()) {
                on_paid.run((roll.throw.what.clone(), payer.sheet.clone()));
            }
        }
        self.messages.announce(lines.join(" "));
    }
}

#[component]
pub fn RealDiePad() -> impl IntoView {
    let roller = expect_context::<DiceRoller>();
    let wanted =
        Memo::new(move |_| roller.waiting.get().and_then(|(request, dice)| request.wanted(&dice)));
    let sides = move || wanted.get().map_or(0, |wanted| wanted.sides);
    let enter = move |face| {
        if let Some((request, mut dice)) = roller.waiting.get() {
            dice.push(Die::entered(face));
            roller.ask(request, dice);
        }
    };
    let roll_the_rest = move || {
        roller.waiting.get().iter().for_each(|(request, dice)| roller.finish(request, dice))
    };
    view! {
        <Show when=move || wanted.read().is_some()>
            <Modal
                title=move || wanted.get().map(|wanted| wanted.title).unwrap_or_default()
                on_close=move || roller.waiting.set(None)
            >
                <p role="status">{move || format!("What did the d{} show?", sides())}</p>
                <div class="faces">
                    <For each=move || 1..=sides() key=|face| *face let:face>
                        <Button on_press=move || enter(face)>{face}</Button>
                    </For>
                </div>
                <Button icon=lucide::LuDices on_press=roll_the_rest>
                    "Roll the rest for me"
                </Button>
            </Modal>
        </Show>
    }
}
