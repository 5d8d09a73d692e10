//! The names of a character's Basic Attacks.

use super::open::OpenSheet;
use crate::{
    rules::atomic::{Archetype, BasicAttacks},
    ui::prelude::*,
};

#[component]
pub fn BasicAttackNames() -> impl IntoView {
    view! {
        <Card title="Basic Attacks">
            <p class="hint">"Everyone has these two. Name them after your weapon or your trick."</p>
            <div class="fields">
                {BasicAttacks::KINDS.map(|kind| view! { <BasicAttackName kind /> })}
            </div>
        </Card>
    }
}

#[component]
fn BasicAttackName(kind: Archetype) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    view! {
        <TextField
            label=format!("{} attack's name", kind.name())
            value=move || open.sheet.read().basic_attacks.name(kind).to_owned()
            on_change=move |name| {
                open.edit("a Basic Attack's name", |sheet| sheet.basic_attacks.rename(kind, name))
            }
        />
    }
}
