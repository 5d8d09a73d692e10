//! A character's screen, and the parts of it that both games share.

mod defence;
mod header;
mod health;
mod item;
mod kit;
mod live;
mod open;
mod play;
mod print;
mod read_only;
mod screen;
mod sheet;
mod story;

pub use defence::TargetDefence;
pub use header::CharacterHeading;
pub use health::{AmountButton, HealthCard, PoolBar, Regained, Tags};
pub use item::{DescribeOrRemove, SwitchedRow};
pub use live::WhatTheTableSees;
pub use open::OpenCharacter;
pub use play::PlayLayout;
pub use print::{PrintedSheet, Printer};
pub use read_only::{Findings, ReadOnlySheet, finding_look};
pub use screen::CharacterScreen;
pub use sheet::OpenSheet;
pub use story::CharacterNotes;
