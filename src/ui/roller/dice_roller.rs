//! Getting the dice for a roll: from the browser's randomness, or from those on the table.

use crate::{
    play::{Action, Die, Prospect, Roll, Told},
    rules::{game::Sheet, id::RollId},
    ui::prelude::*,
};

#[derive(Clone, Copy)]
pub struct Rolling {
    store: Store,
    here: Here,
    messages: Messages,
    /// A roll that waits for a real die, and the dice entered so far.
    waiting: RwSignal<Option<(Prospect, Vec<Die>)>>,
    /// A roll that is only in the log, so that it is not taken for this screen's answer.
    earlier: StoredValue<Option<RollId>>,
    on_paid: Option<Callback<(String, Arc<Sheet>)>>,
}

impl Rolling {
    pub fn new(here: Here) -> Self {
        Self {
            store: expect_context(),
            here,
            messages: expect_context(),
            waiting: RwSignal::default(),
            earlier: StoredValue::default(),
            on_paid: None,
        }
    }

    /// One that shows no result until it has rolled.
    pub fn afresh(here: Here) -> Self {
        let earlier = here.evening.read_untracked().rolls.first().map(|roll| roll.id.clone());
        Self { earlier: StoredValue::new(earlier), ..Self::new(here) }
    }

    /// `on_paid` hears of each roll that used something up, with the sheet as it was before.
    pub fn reporting(self, on_paid: impl Fn(String, Arc<Sheet>) + Send + Sync + 'static) -> Self {
        Self { on_paid: Some(Callback::new(move |(what, before)| on_paid(what, before))), ..self }
    }

    pub fn last(self) -> Option<Arc<Roll>> {
        let earlier = self.earlier.get_value();
        self.here
            .evening
            .read()
            .rolls
            .first()
            .filter(|roll| Some(&roll.id) != earlier.as_ref())
            .cloned()
    }

    pub fn roll(self, prospect: Prospect) {
        match prospect.objection() {
            Some(objection) => self.messages.fail(objection),
            None if self.here.setup.get().real_die => self.ask(prospect, Vec::new()),
            None => self.finish(&prospect, &[]),
        }
    }

    /// Rolls with the app's dice, whatever the tray is set to.
    pub fn throw(self, prospect: Prospect) {
        self.throw_all(vec![prospect]);
    }

    pub fn throw_all(self, prospects: Vec<Prospect>) {
        let actions = self.store.change(|library| {
            prospects.iter().map(|each| each.action(&[], library.dice())).collect::<Vec<_>>()
        });
        self.carry_out(&actions);
    }

    pub fn tell(self, prospect: &Prospect, told: Told) {
        self.carry_out(self.store.change(|library| prospect.told(told, library.dice())).as_slice());
    }

    /// Asks for the real dice that `prospect` takes after `dice`.
    pub fn ask(self, prospect: Prospect, dice: Vec<Die>) {
        match prospect.wanted(&dice) {
            Some(_) => self.waiting.set(Some((prospect, dice))),
            None => self.finish(&prospect, &dice),
        }
    }

    /// Throws whichever dice are not among `entered`.
    fn finish(self, prospect: &Prospect, entered: &[Die]) {
        self.waiting.set(None);
        self.carry_out(&[self.store.change(|library| prospect.action(entered, library.dice()))]);
    }

    fn carry_out(self, actions: &[Action]) {
        self.messages.clear();
        let mut lines = Vec::new();
        for (action, roll) in
            actions.iter().filter_map(|action| Some((action, self.here.act(action)?)))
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
    let rolling = expect_context::<Rolling>();
    let wanted = Memo::new(move |_| {
        rolling.waiting.get().and_then(|(prospect, dice)| prospect.wanted(&dice))
    });
    let sides = move || wanted.get().map_or(0, |wanted| wanted.sides);
    let enter = move |face| {
        if let Some((prospect, mut dice)) = rolling.waiting.get() {
            dice.push(Die::entered(face));
            rolling.ask(prospect, dice);
        }
    };
    let roll_the_rest = move || {
        rolling.waiting.get().iter().for_each(|(prospect, dice)| rolling.finish(prospect, dice))
    };
    view! {
        <Show when=move || wanted.read().is_some()>
            <Modal
                title=move || wanted.get().map(|wanted| wanted.title).unwrap_or_default()
                on_close=move || rolling.waiting.set(None)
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
