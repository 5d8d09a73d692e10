//! The targets that have been tapped for a move that takes several.

use crate::{
    play::battle::Picks,
    rules::{game::Reach, id::CharacterId},
    ui::prelude::*,
};

#[derive(Clone, Copy)]
pub struct Aiming {
    picks: RwSignal<Picks>,
    reach: Memo<Reach>,
    roll: Callback<Vec<CharacterId>>,
}

impl Aiming {
    /// The picks are dropped whenever `occasion` changes, such as to another move or another turn.
    pub fn new<T: PartialEq + Send + Sync + 'static>(
        reach: Memo<Reach>,
        occasion: Memo<T>,
        roll: impl Fn(Vec<CharacterId>) + Send + Sync + 'static,
    ) -> Self {
        let picks = RwSignal::new(Picks::for_reach(reach.get_untracked()));
        Effect::new(move || {
            occasion.track();
            let fresh = Picks::for_reach(reach.get());
            if *picks.read_untracked() != fresh {
                picks.set(fresh);
            }
        });
        Self { picks, reach, roll: Callback::new(roll) }
    }

    pub fn tap(self, target: CharacterId) {
        let complete = self.picks.write().tap(target, self.reach.get());
        if let Some(targets) = complete {
            self.roll.run(targets);
        }
    }

    pub fn is_picking(self) -> bool {
        *self.picks.read() != Picks::None
    }

    pub fn has_picked(self, target: &CharacterId) -> bool {
        self.picks.read().targets().contains(target)
    }

    /// What a tap on a target does, as a heading.
    pub fn instruction(self) -> String {
        match self.reach.get() {
            _ if !self.is_picking() => "Tap a target to roll".to_owned(),
            Reach::AtMost(most) => format!("Pick up to {most}"),
            Reach::OnlyItsUser | Reach::AnyNumber => "Pick the targets".to_owned(),
        }
    }
}

#[component]
pub fn PickButtons(aiming: Aiming) -> impl IntoView {
    let Aiming { picks, reach, roll } = aiming;
    let picked = move || picks.read().targets().len();
    let toggle = move || {
        picks.set(if aiming.is_picking() { Picks::None } else { Picks::Several(Vec::new()) })
    };
    let roll_picked = move || {
        let targets = picks.write().take(reach.get());
        roll.run(targets);
    };
    view! {
        <Show when=move || reach.get() == Reach::AnyNumber>
            <Chip text="Several" pressed=move || aiming.is_picking() on_press=toggle />
        </Show>
        <Show when=move || aiming.is_picking()>
            <Button class="button primary" idle=move || picked() == 0 on_press=roll_picked>
                {move || format!("Roll on {}", picked())}
            </Button>
        </Show>
    }
}
