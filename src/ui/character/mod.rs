//! The parts of a character's screen that both games share. The games' folders build on these, and
//! nothing here imports from them.

mod battle;
mod defence;
mod findings;
mod gains;
mod gear;
mod handouts;
mod header;

mod health;
mod item;

mod live;
mod open;
mod play;
mod portrait;
mod sheet;
mod shelf;
mod story;

pub use battle::{
    Aiming, BattleLayout, ConditionBadges, HealingTargets, MoveCost, MovePicker, PickButtons,
    TimedConditions,
};
pub use defence::TargetDefence;
pub use findings::{FindingStyle, Findings};
pub use gains::GainsNote;
pub use gear::{GearList, GearSummary, LeftOutNote};
pub use header::{CharacterHeader, CharacterHeading};

pub use health::{AmountButton, HealthCard, PoolBar, Regained, Tags, UndoPlayButton};
pub use item::{DescribeOrRemove, SwitchedRow};
pub use live::{LiveSeat, LiveStrip, WhatTheTableSees};
pub use open::OpenCharacter;
pub use play::{OtherPage, PlayLayout};
pub use portrait::PortraitButtons;
pub use sheet::OpenSheet;
pub use shelf::{OurSuggestion, ShelfButton, ShelfChoice};
pub use story::{CharacterNotes, Story, played_by};
