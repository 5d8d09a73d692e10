//! The Battle tab: turn order, everyone's wounds, and attacks against real defences.

mod attack;
mod order;
mod pick_fighters;
mod tab;
mod vitals;

pub use tab::BattleTab;
pub use vitals::Vitals;
