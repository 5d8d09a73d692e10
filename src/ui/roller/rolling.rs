//! Getting the d20s for a roll: from the browser's randomness, or from the dice on the table.

use crate::{
    play::{Die, Prospect, Roll},
    rules::{dice::D20, id::RollId},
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
}

impl Rolling {
    pub fn new(here: Here) -> Self {
        Self {
            store: expect_context(),
            here,
            messages: expect_context(),
            waiting: RwSignal::default(),
            earlier: StoredValue::default(),
        }
    }

    /// One that shows no result until it has rolled.
    pub fn afresh(here: Here) -> Self {
        let earlier = here.evening.read_untracked().rolls.first().map(|roll| roll.id.clone());
        Self { earlier: StoredValue::new(earlier), ..Self::new(here) }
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
        if let Err(objection) = prospect.check() {
            self.messages.fail(objection);
        } else if self.here.setup.get().real_die {
            self.waiting.set(Some((prospect, Vec::new())));
        } else {
            let dice = prospect.throwers().iter().map(|_| self.random()).collect();
            self.settle(prospect, dice);
        }
    }

    fn random(self) -> Die {
        self.store.change(|library| Die::thrown(library.dice()))
    }

    fn enter(self, die: Die) {
        if let Some((prospect, mut dice)) = self.waiting.get() {
            dice.push(die);
            self.settle(prospect, dice);
        }
    }

    fn settle(self, prospect: Prospect, dice: Vec<Die>) {
        let action = self.store.change(|library| prospect.action(&dice, library.dice()));
        self.waiting.set(action.is_none().then_some((prospect, dice)));
        if let Some(roll) = action.and_then(|action| self.here.act(&action)) {
            self.messages.clear();
            self.messages.announce(roll.as_line());
        }
    }
}

#[component]
pub fn RealDiePad() -> impl IntoView {
    let rolling = expect_context::<Rolling>();
    let whose = move || {
        rolling
            .waiting
            .get()
            .and_then(|(prospect, dice)| prospect.throwers().into_iter().nth(dice.len()))
    };
    let face = move |face| view! { <Button on_press=move || rolling.enter(Die::entered(face))>{face}</Button> };
    view! {
        <Show when=move || rolling.waiting.read().is_some()>
            <Modal
                title=move || whose().unwrap_or_default()
                on_close=move || rolling.waiting.set(None)
            >
                <p>"What did the d20 show?"</p>
                <div class="faces">{D20.map(face).collect_view()}</div>
                <Button icon=lucide::LuDices on_press=move || rolling.enter(rolling.random())>
                    "Roll it for me"
                </Button>
            </Modal>
        </Show>
    }
}
