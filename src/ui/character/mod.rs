//! A character's screen, and the parts of it that both games share.

mod defence;
mod header;
mod health;
mod item;
mod kit;
mod live;
mod open;
mod paper;
mod play;
mod reading;
mod screen;
mod sheet;
mod story;

pub use defence::TargetDefence;
pub use header::CharacterHeading;
pub use health::{AmountButton, HealthCard, PoolBar, Regained, Tags};
pub use item::{DescribeOrRemove, SwitchedRow};
pub use live::WhatTheTableSees;
pub use open::OpenCharacter;
pub use paper::{Paper, Printer};
pub use play::PlayLayout;
pub use reading::{Findings, ReadOnlySheet, finding_look};
pub use screen::CharacterScreen;
pub use sheet::OpenSheet;
pub use story::CharacterNotes;
