//! The screens that are Atomic's own.

mod battle;
mod bonuses;
mod build;
mod call;
mod disciplines;
mod effects;
mod extras;
mod level;
mod level_up;
mod moves;
mod npc;
mod on_hit;
mod open;
mod planner;
mod play;
mod power_editor;
mod powers;
mod screen;
mod settings;
mod skills;
mod stats;
mod summary;
mod targets;
mod traits;

pub use battle::{AtomicConditions, AtomicVitals};
pub use call::AtomicCall;
pub use npc::{AtomicNpc, AtomicNpcEditor};
pub use power_editor::PowerNumbers;
pub use screen::{AtomicCharacter, AtomicPages};
pub use settings::AtomicSettings;
pub use summary::{AtomicSummary, SkillTerms};
