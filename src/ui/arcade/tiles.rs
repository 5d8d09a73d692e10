//! The tiles that roll a sheet's skills and weapons.

use super::{open::OpenSheet, row::SubjectTile, targets::Defence};
use crate::{model::setup::Subject, ui::prelude::*};

#[component]
pub fn SubjectTiles(label: &'static str, weapons: bool) -> impl IntoView {
    let sheet = expect_context::<OpenSheet>().sheet;
    let subjects = move || {
        Subject::all(&sheet.read())
            .into_iter()
            .filter(move |subject| subject.is_weapon() == weapons)
    };
    view! {
        <ul class="roll-tiles" aria-label=label>
            <For each=subjects key=Subject::clone let:subject>
                <SubjectTile subject />
            </For>
        </ul>
    }
}

#[component]
pub fn WeaponTiles() -> impl IntoView {
    let sheet = expect_context::<OpenSheet>().sheet;
    view! {
        <Show when=move || !sheet.read().weapons.is_empty()>
            <Defence />
            <SubjectTiles label="Weapons" weapons=true />
        </Show>
    }
}
