//! The screens that are Atomic's own.

mod battle;
mod bonuses;
mod build;
mod call;
mod extras;
mod level;
mod npc;
mod planner;
mod play;
mod powers;
mod settings;
mod skills;
mod stats;
mod summary;
mod targets;
mod traits;

pub use battle::AtomicVitals;
pub use call::AtomicCall;
pub use npc::{AtomicNpc, AtomicNpcEditor};
pub use settings::AtomicSettings;
pub use summary::{AtomicSummary, SkillTerms};

use super::{character::OpenCharacter, prelude::*};
use crate::rules::atomic::Sheet;
use build::AtomicBuilder;
use play::AtomicPlay;

type OpenSheet = super::character::OpenSheet<Sheet>;

#[component]
pub fn AtomicCharacter(first: Sheet) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    provide_context(OpenSheet::new(open, first));
    view! {
        <Show when=move || open.step().is_some() fallback=AtomicPlay>
            <AtomicBuilder />
        </Show>
    }
}
