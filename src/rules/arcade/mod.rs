//! Tabletop Arcade.

mod attributes;
mod call;
pub mod catalogue;
mod concept;
mod defence;
mod facts;
mod feat;
mod feat_use;
mod language;
mod no_skill;
mod npc;
mod play_state;
mod problems;
mod settings;
mod sheet;
mod skill;
pub mod suggestions;
mod vitals;
mod weapon;
mod weapon_use;

pub use call::{Call, DCS};
pub use catalogue::Category;
pub use concept::{CONCEPTS, Concept};
pub use defence::Defence;
pub use feat::Feat;
pub use language::{FLUENT, Language, fluency};
pub use no_skill::NoSkill;
pub use npc::NpcBonus;
pub use play_state::PlayState;
pub use settings::Settings;
pub use sheet::{Attribute, Sheet};
pub use skill::Skill;
pub use weapon::{Grip, Weapon};
