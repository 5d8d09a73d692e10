//! Tabletop Arcade.

mod call;
pub mod catalogue;
pub mod damage;
mod facts;
mod language;
mod problems;
pub mod reference;
mod settings;
mod sheet;
mod skill;
mod weapon;

pub use call::{Call, DCS};
pub use language::{FLUENT, Language, fluency};
pub use settings::Settings;
pub use sheet::{Attribute, Sheet};
pub use skill::{Category, Skill};
pub use weapon::{Grip, Weapon};
