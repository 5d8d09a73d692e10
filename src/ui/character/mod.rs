//! The parts of a character's screen that both games share. The games' folders build on these, and
//! nothing here imports from them.

mod defence;
mod findings;
mod header;
mod health;
mod item;
mod kit;
mod live;
mod open;
mod play;
mod sheet;
mod story;

pub use defence::TargetDefence;
pub use findings::{FindingStyle, Findings};
pub use header::{CharacterHeader, CharacterHeading};
pub use health::{AmountButton, HealthCard, PoolBar, Regained, Tags, UndoPlayButton};
pub use item::{DescribeOrRemove, SwitchedRow};
pub use kit::KitSummary;
pub use live::{LiveSeat, LiveStrip, WhatTheTableSees};
pub use open::OpenCharacter;
pub use play::PlayLayout;
pub use sheet::OpenSheet;
pub use story::{CharacterNotes, played_by};
