//! A battle on a player's own sheet, and the parts of it that the GM's screen shares.

mod aiming;
mod conditions;
mod feed;
mod healing;
mod layout;
mod moves;
mod off_turn;
mod own_turn;
mod targets;

pub use aiming::{Aiming, PickButtons};
pub use conditions::{ConditionBadges, TimedConditions};
pub use healing::HealingTargets;
pub use layout::BattleLayout;
pub use moves::{MoveCost, MovePicker};
