//! The GM's battle on a player's sheet: whose turn it is, and whom the next attack is aimed at.

use super::LiveSeat;
use crate::{
    model::live::{PublicBattle, PublicFighter},
    ui::prelude::*,
};

#[component]
pub fn FightTargets() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let table = expect_context::<LiveSeat>().view;
    let fight = Memo::new(move |_| table.get()?.fight.clone());
    let heading = move || {
        let PublicBattle { round, turn, order } = fight.get()?;
        let whose = order.into_iter().find(|each| Some(&each.character) == turn.as_ref());
        Some(joined(
            &[
                &format!("Round {round}"),
                &whose.map(|each| format!("{}'s turn", each.name)).unwrap_or_default(),
            ],
            " · ",
        ))
    };
    let chip = move |PublicFighter { character, name, down }| {
        let id = StoredValue::new(character);
        view! {
            <Chip
                text=joined(&[&name, if down { "(down)" } else { "" }], " ")
                pressed=move || play.setup.read().attack.targets.contains(&id.get_value())
                on_press=move || _ = play.set_up(|setup| setup.toggle_target(id.get_value()))
            />
        }
    };
    view! {
        <Show when=move || fight.read().is_some()>
            <h2>{heading}</h2>
            <Fieldset legend="Targets: the GM's device judges the hit">
                <For
                    each=move || fight.get().into_iter().flat_map(|fight| fight.order)
                    key=Clone::clone
                    children=chip
                />
            </Fieldset>
        </Show>
    }
}
