//! The Atomic RPG System.

pub mod aid;
mod battle;
mod bonus;
mod condition;
mod power;
mod stat;
mod call;
mod concept;
mod facts;
pub mod modifier;
pub mod plan;
mod play_state;
mod problems;
pub mod roll_off;
mod settings;
mod sheet;
mod skill;
mod target;

pub use bonus::{Bonus, BonusKind, Effect};
pub use condition::Condition;
pub use power::{Deed, Power, Recharge, Rest};
pub use stat::{Archetype, Stat};
pub use call::{Call, SITUATIONS, Situation, either};
pub use concept::{CONCEPTS, Concept};
pub use play_state::PlayState;
pub use settings::{HouseRule, Settings};
pub use sheet::{COMMON_TONGUE, Sheet, Style, TOP_LEVEL};
pub use skill::{CRAFTING_TYPES, LANGUAGES, Points, Skill, Trait, Traits};
pub use target::{Aim, Difficulty, LadderStep};
