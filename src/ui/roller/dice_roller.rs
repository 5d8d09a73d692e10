//! Getting the dice for a roll: from the browser's randomness, or from those on the table.

use crate::{
    model::setup::RollButton,
    play::{DiceInput, Die, NextDie, Roll, RollRequest},
    rules::{dice::Source, id::RollId},
    ui::prelude::*,
    wording,
};

/// A roll that waits for a real die.
#[derive(Clone)]
struct WaitingRoll {
    button: RollButton,
    request: RollRequest,
    entered: Vec<Die>,
}

#[derive(Clone, Copy)]
pub struct DiceRoller {
    store: Store,
    play: PlayContext,
    messages: Messages,
    waiting: RwSignal<Option<WaitingRoll>>,
    /// A roll from before this screen or this turn, which must not be taken for its result.
    earlier: RwSignal<Option<RollId>>,
    /// The attacks that a group last made in one go, the earliest first.
    together: RwSignal<Vec<RollId>>,
    on_roll: Option<Callback<Roll>>,
}

impl DiceRoller {
    pub fn new(play: PlayContext) -> Self {
        Self {
            store: expect_context(),
            play,
            messages: expect_context(),
            waiting: RwSignal::default(),
            earlier: RwSignal::default(),
            together: RwSignal::default(),
            on_roll: None,
        }
    }

    /// One that shows no result until it has rolled.
    pub fn without_last_roll(play: PlayContext) -> Self {
        let roller = Self::new(play);
        roller.clear_result();
        roller
    }

    pub fn clear_result(self) {
        self.earlier.set(self.play.log.read_untracked().rolls.first().map(|roll| roll.id.clone()));
    }

    pub fn on_roll(self, on_roll: impl Fn(Roll) + Send + Sync + 'static) -> Self {
        Self { on_roll: Some(Callback::new(on_roll)), ..self }
    }

    pub fn last(self) -> Option<Arc<Roll>> {
        let last = self.play.log.read().rolls.first()?.clone();
        (Some(&last.id) != self.earlier.read().as_ref()).then_some(last)
    }

    /// The attacks of a group, while the last roll is one of them.
    pub fn last_together(self) -> Option<Vec<Arc<Roll>>> {
        let (ids, log) = (self.together.read(), self.play.log.read());
        let is_latest = ids.len() > 1 && ids.last() == Some(&self.last()?.id);
        is_latest.then(|| ids.iter().filter_map(|id| log.roll(id).cloned()).collect())
    }

    /// Shows `rolls` as one result.
    pub fn show_together(self, rolls: &[Roll]) {
        self.together.set(rolls.iter().map(|roll| roll.id.clone()).collect());
        self.announce(rolls);
    }

    /// A tap on `button`, which showed `request`. It asks for real dice if the tray is set to.
    pub fn roll(self, button: RollButton, request: RollRequest) {
        if request.is_allowed() && self.play.setup.read().real_die {
            self.ask_for_dice(button, request, Vec::new());
        } else {
            self.throw(&button, &request, &[]);
        }
    }

    /// Asks for the real dice that `request` takes after those `entered`.
    pub fn ask_for_dice(self, button: RollButton, request: RollRequest, entered: Vec<Die>) {
        match NextDie::of(&request, &entered) {
            Some(_) => self.waiting.set(Some(WaitingRoll { button, request, entered })),
            None => self.throw(&button, &request, &entered),
        }
    }

    /// Throws whichever dice are not among those `entered`, whatever the tray is set to.
    pub fn throw(self, button: &RollButton, request: &RollRequest, entered: &[Die]) {
        if self.waiting.read_untracked().is_some() {
            self.waiting.set(None);
        }
        self.resolve(button, request, |dice| DiceInput::complete(request, entered, dice));
    }

    /// Resolves `request` with what `input` gives, which may throw dice.
    pub fn resolve(
        self,
        button: &RollButton,
        request: &RollRequest,
        input: impl FnOnce(&mut dyn Source) -> DiceInput,
    ) {
        let rolled = self.store.request(|library| {
            let input = input(library.dice());
            library.roll(&self.play.place(), button, request, &input)
        });
        if let Some(roll) = rolled {
            self.announce(std::slice::from_ref(&roll));
            if let Some(on_roll) = self.on_roll {
                on_roll.run(roll);
            }
        }
    }

    pub fn announce(self, rolls: &[Roll]) {
        let lines: Vec<_> = rolls.iter().map(wording::roll::line).collect();
        self.messages.clear();
        self.messages.announce(lines.join(" "));
    }
}

#[component]
pub fn RealDiePad() -> impl IntoView {
    let roller = expect_context::<DiceRoller>();
    let next_die = move || {
        let WaitingRoll { request, entered, .. } = roller.waiting.get()?;
        let die = NextDie::of(&request, &entered)?;
        Some((wording::request::die_title(&request, die), die.sides()))
    };
    let enter = move |face| {
        if let Some(WaitingRoll { button, request, mut entered }) = roller.waiting.get() {
            entered.push(Die::entered(face));
            roller.ask_for_dice(button, request, entered);
        }
    };
    let roll_the_rest = move || {
        if let Some(WaitingRoll { button, request, entered }) = roller.waiting.get() {
            roller.throw(&button, &request, &entered);
        }
    };
    let pad = move |die: Memo<(String, i32)>| {
        let sides = move || die.read().1;
        view! {
            <Modal title=move || die.get().0 on_close=move || roller.waiting.set(None)>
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
        }
    };
    view! { <IfSome value=next_die children=pad /> }
}
