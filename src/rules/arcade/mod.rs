//! Tabletop Arcade.

mod attributes;
mod call;
pub mod catalogue;
mod concept;
mod facts;
mod feat;
mod language;
mod npc;
mod problems;
mod settings;
mod sheet;
mod skill;
pub mod suggestions;
mod vitals;
mod weapon;
mod wielding;

pub use call::{Call, DCS};
pub use catalogue::Category;
pub use concept::{CONCEPTS, Concept};
pub use feat::Feat;
pub use language::{FLUENT, Language, fluency};
pub use npc::NpcBonus;
pub use settings::Settings;
pub use sheet::{Attribute, Sheet};
pub use skill::Skill;
pub use vitals::{Defence, PlayState};
pub use weapon::{Grip, Weapon};
