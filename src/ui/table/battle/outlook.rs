//! What only the GM sees of a running battle: its odds, and the notes of its encounter.

use super::fight::Fight;
use crate::{
    play::battle::odds::{BattlePlan, TurnOrder},
    ui::{
        prelude::*,
        table::{
            battle_odds::{AT_LEISURE, Odds, OddsCard},
            open::OpenTable,
        },
    },
    wording,
};

#[component]
pub fn Outlook() -> impl IntoView {
    let fight = expect_context::<Fight>();
    let table = expect_context::<OpenTable>().table;
    let track = move || {
        fight.battle.track();
        fight.fighters.track();
    };
    let odds = Odds::watch(track, AT_LEISURE, move || {
        let plan =
            BattlePlan::new(&fight.battle.read(), &fight.fighters.read(), TurnOrder::AsItStands);
        plan.map_err(|reason| reason.to_string())
    });
    let text = move || {
        odds.found()
            .map_or("Odds".to_owned(), |it| format!("{} to win", wording::prep::percent(it.win)))
    };
    let notes = move || {
        let id = fight.battle.read().encounter.clone()?;
        Some(table.read().prep_item(&id)?.content.text.clone())
    };
    let content = move || {
        view! {
            <OddsCard odds />
            <Markdown text=move || notes().unwrap_or_default() />
        }
    };
    view! {
        <DialogButton class="button outlook" title="How it stands" content>
            {text}
        </DialogButton>
    }
}
