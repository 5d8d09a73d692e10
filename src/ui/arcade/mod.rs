//! The screens that are Arcade's own.

mod attributes;
mod battle;
mod build;
mod call;
mod feats;
mod languages;
mod narrator;
mod npc;
mod open;
mod picker;
mod play;
mod row;
mod settings;
mod skills;
mod summary;
mod table_lists;
mod targets;
mod weapons;

pub use battle::ArcadeVitals;
pub use narrator::ArcadeCall;
pub use npc::{ArcadeNpc, ArcadeNpcEditor};
pub use settings::ArcadeSettings;
pub use summary::ArcadeSummary;
pub use table_lists::TableLists;

use super::{character::OpenCharacter, prelude::*};
use crate::rules::arcade::Sheet;
use build::ArcadeBuilder;
use open::OpenSheet;
use play::ArcadePlay;

#[component]
pub fn ArcadeCharacter(first: Sheet) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    provide_context(OpenSheet::new(open, first));
    view! {
        <Show when=move || open.step().is_some() fallback=ArcadePlay>
            <ArcadeBuilder />
        </Show>
    }
}
