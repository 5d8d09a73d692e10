//! The wounds and conditions of someone at the table, with the controls of a player's own sheet.

use crate::{
    rules::{game::Sheet, id::CharacterId},
    ui::{
        arcade::ArcadeVitals,
        atomic::AtomicVitals,
        prelude::*,
        table::{live::PhoneStatus, open::OpenTable},
    },
};

#[component]
pub fn Vitals(id: CharacterId) -> impl IntoView {
    let open = expect_context::<OpenTable>().provide_character(id.clone())?;
    let controls = match open.character.get_untracked().sheet.clone() {
        Sheet::Atomic(first) => view! { <AtomicVitals first /> }.into_any(),
        Sheet::Arcade(first) => view! { <ArcadeVitals first /> }.into_any(),
    };
    Some(view! {
        <PhoneStatus id />
        {controls}
    })
}
