//! The one place where the games meet. A sheet, its settings and a call each have an enum arm for
//! each game, and [`GameRules`] lists what a game's sheet must be able to do.

mod arcade;
mod atomic;
mod call;
mod list;
mod moves;
mod rules;
mod settings;
mod sheet;

pub use call::Call;
pub use list::Game;
pub use moves::{DefenceKind, Move, MoveEntry, MoveRoll, Reach};
pub use rules::{GameRules, TriedSkill};
pub use settings::Settings;
pub use sheet::Sheet;
