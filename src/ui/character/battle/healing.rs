//! Choosing whom a Power or a spell heals, where there is no battle to pick them from.

use crate::{
    model::setup::RollButton,
    play::{Actor, Defender},
    rules::game::{Move, Reach},
    ui::{character::OpenCharacter, prelude::*, roller::DiceRoller},
};

/// Each choice rolls it.
#[component]
pub fn HealingTargets(
    #[prop(into)] healing: Signal<Option<Move>>,
    /// That of a dialog around it, which closes.
    #[prop(optional)]
    open: RwSignal<bool>,
) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let roller = expect_context::<DiceRoller>();
    let actor = expect_context::<OpenCharacter>().actor;
    let reach = move || Some(actor.read().sheet.move_roll(&healing.get()?)?.reach());
    let heal = move |healed: Vec<Defender>| {
        let request =
            play.with_requests(&actor.read(), |requests| requests.of_move(&healing.get()?, healed));
        open.set(false);
        if let Some(request) = request {
            roller.roll(RollButton::Move, request);
        }
    };
    let myself = move || {
        let Actor { id, name, .. } = actor.get();
        Defender { character: id, who: name, defence: None }
    };
    view! {
        <div class="choices slots">
            <Button class="choice" on_press=move || heal(vec![myself()])>
                <Titled title="Heal myself" detail="You are healed at once." />
            </Button>
            <Show when=move || reach() != Some(Reach::OnlyItsUser)>
                <Button class="choice" on_press=move || heal(Vec::new())>
                    <Titled title="Heal someone else" detail="You tell them the total." />
                </Button>
            </Show>
        </div>
    }
}
