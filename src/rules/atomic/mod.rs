//! The Atomic RPG System.

pub mod aid;
mod battle;
mod bonus;
mod call;
mod concept;
mod condition;
mod facts;
pub mod modifier;
pub mod plan;
mod play_state;
mod power;
mod problems;
mod rank;
pub mod roll_off;
mod settings;
mod sheet;
mod skill;
mod stat;
mod target;

pub use bonus::{Bonus, BonusKind, Effect};
pub use call::{Call, SITUATIONS, Situation, either};
pub use concept::{CONCEPTS, Concept};
pub use condition::Condition;
pub use play_state::PlayState;
pub use power::{Deed, Power, Recharge, Rest};
pub use rank::Rank;
pub use settings::{HouseRule, Settings};
pub use sheet::{COMMON_TONGUE, Sheet, Style, TOP_LEVEL};
pub use skill::{CRAFTING_TYPES, LANGUAGES, Points, Skill, Trait, Traits};
pub use stat::{Archetype, Stat};
pub use target::{Aim, Difficulty, LadderStep};
