//! The screens that are Arcade's own.

mod attributes;
mod battle;
mod build;
mod call;
mod feats;
mod languages;
mod level_up;
mod narrator;
mod npc;
mod open;
mod picker;
mod play;
mod row;
mod screen;
mod settings;
mod skills;
mod summary;
mod table_lists;
mod targets;
mod tiles;
mod weapons;

pub use battle::{ArcadeConditions, ArcadeVitals};
pub use narrator::ArcadeCall;
pub use npc::{ArcadeNpc, ArcadeNpcEditor};
pub use screen::{ArcadeCharacter, ArcadePages};
pub use settings::ArcadeSettings;
pub use summary::ArcadeSummary;
pub use table_lists::TableLists;
