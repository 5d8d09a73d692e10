//! The dice tray: odds beforehand, the roll, its result and the log. Both games and the GM use it.

mod attempts;
mod dice_roller;
mod free;
mod group_result;
mod log;
mod odds;
mod options;
mod result;
mod tile;
mod tray;

pub use attempts::{Attempts, Marks, Reopened};
pub use dice_roller::{DiceRoller, RealDiePad};
pub use free::FreeRoller;
pub use log::{RollList, RollLog};
pub use odds::{ChanceBar, Odds, Strip, tone, tone_for_players};
pub use options::{AidOption, AttemptField, ModifierOption, Setting};
pub use tile::RollTile;
pub use tray::Roller;
