//! The Battle tab: turn order, everyone's wounds, and attacks against real defences.

mod active;
mod drag;
mod ending;
mod fight;
mod fighter_sheet;
mod order;
mod outlook;
mod pick_fighters;
mod rest;
mod row;
mod several;
mod tab;
mod vitals;

pub use tab::{BattleTab, ConfirmDamage};
pub use vitals::Vitals;
