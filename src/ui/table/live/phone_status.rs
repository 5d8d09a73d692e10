//! What a GM should know of a player's phone, wherever that player's health is shown.

use super::LiveTable;
use crate::{
    rules::id::CharacterId,
    ui::{prelude::*, table::open::OpenTable},
    wording,
};

/// What stands between a player's sheet and the table's copy. Empty if nothing does.
pub fn waiting_for_phone(id: CharacterId) -> Memo<String> {
    let table = expect_context::<OpenTable>().table;
    let live_table = expect_context::<LiveTable>();
    Memo::new(move |_| {
        let live = live_table.live.get();
        let Some(seat) = live.as_ref().and_then(|live| live.host()?.seat_of(&id)) else {
            return String::new();
        };
        let table = table.read();
        match table.member(&id) {
            Some(member) if seat.question.is_some() => {
                wording::live::question_for_gm(&member.character)
            }
            _ if live_table.is_here(&id) != Some(true) && seat.has_something_waiting(&table) => {
                "Changes waiting".to_owned()
            }
            _ => String::new(),
        }
    })
}

#[component]
pub fn PhoneStatus(id: CharacterId) -> impl IntoView {
    let live_table = expect_context::<LiveTable>();
    let waiting = waiting_for_phone(id.clone());
    let text = Memo::new(move |_| {
        let away = if live_table.is_here(&id) == Some(false) { "Away" } else { "" };
        joined(&[away, &waiting.get()], " · ")
    });
    view! { <Badge text tone="bad" /> }
}
