//! The GM's battle on a player's sheet: whose turn it is, and whom the next attack is aimed at.

use crate::{
    model::live::{PublicBattle, PublicFighter},
    ui::{character::LiveSeat, prelude::*},
};

#[component]
pub fn FightTargets() -> impl IntoView {
    let table = expect_context::<LiveSeat>().view;
    view! {
        <IfSome value=move || table.get()?.battle.clone() let:battle>
            <h2>{move || round_and_turn(&battle.read())}</h2>
            <Fieldset legend="Choose a target">
                <For each=move || battle.get().order key=Clone::clone let:fighter>
                    <TargetChip fighter />
                </For>
            </Fieldset>
        </IfSome>
    }
}

fn round_and_turn(battle: &PublicBattle) -> String {
    match battle.order.iter().find(|fighter| Some(&fighter.character) == battle.turn.as_ref()) {
        Some(fighter) => format!("Round {} · {}'s turn", battle.round, fighter.name),
        None => format!("Round {}", battle.round),
    }
}

#[component]
fn TargetChip(fighter: PublicFighter) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let id = StoredValue::new(fighter.character);
    view! {
        <Chip
            text=joined(&[&fighter.name, if fighter.down { "(down)" } else { "" }], " ")
            pressed=move || play.setup.read().attack.targets.contains(&id.read_value())
            on_press=move || play.set_up(|setup| setup.toggle_target(id.get_value()))
        />
    }
}
