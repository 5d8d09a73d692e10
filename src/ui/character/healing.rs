//! Choosing whom a Power or a spell heals.

use super::OpenCharacter;
use crate::{
    model::setup::RollButton,
    play::{Actor, Defender},
    rules::game::{Move, Reach},
    ui::{prelude::*, roller::DiceRoller},
};

/// Each choice rolls it.
#[component]
pub fn HealingTargets(power: Move, open: RwSignal<bool>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let roller = expect_context::<DiceRoller>();
    let actor = expect_context::<OpenCharacter>().actor;
    let reach = actor.read_untracked().sheet.move_roll(&power).map(|roll| roll.reach());
    let power = StoredValue::new(power);
    let heal = move |healed: Vec<Defender>| {
        open.set(false);
        let request = play
            .with_requests(&actor.read(), |requests| requests.healing(&power.read_value(), healed));
        if let Some(request) = request {
            roller.roll(RollButton::Move, request);
        }
    };
    let myself = move || {
        let Actor { id, name, .. } = actor.get();
        Defender { character: id, who: name, defence: None }
    };
    let guest = move || play.live.get()?.guest().cloned();
    let others = move || {
        let mut fighters = guest().map(|guest| guest.fighters()).unwrap_or_default();
        fighters.retain(|fighter| fighter.character != actor.read().id);
        fighters
    };
    let chosen = move || {
        guest().map(|guest| guest.defenders(&play.setup.read().attack.targets)).unwrap_or_default()
    };
    let chosen_names =
        move || chosen().into_iter().map(|target| target.who).collect::<Vec<_>>().join(", ");
    let fighter_button = move |fighter: Defender| {
        let title = format!("Heal {}", fighter.who);
        view! {
            <Button class="choice" on_press=move || heal(vec![fighter.clone()])>
                <Titled title />
            </Button>
        }
    };
    view! {
        <Button class="choice" on_press=move || heal(vec![myself()])>
            <Titled title="Heal myself" detail="You are healed at once." />
        </Button>
        <Show when=reach != Some(Reach::OnlyItsUser)>
            <Show when=move || { chosen().len() > 1 }>
                <Button class="choice" on_press=move || heal(chosen())>
                    <Titled title="Heal my targets" detail=chosen_names />
                </Button>
            </Show>
            <For each=others key=|fighter| fighter.character.clone() children=fighter_button />
            <Button class="choice" on_press=move || heal(Vec::new())>
                <Titled title="Heal someone else" detail="You tell them the total." />
            </Button>
        </Show>
    }
}
