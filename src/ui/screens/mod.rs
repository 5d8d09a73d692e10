//! The screens that belong to no one character or table.

mod backup;
mod bin;
mod called_check;
mod challenge;
mod chooser;
mod concepts;
mod dead_end;
mod demo;
mod gift;
mod invitation;
mod link;
mod rules;
mod start;
mod tables;
mod unreadable;

pub use backup::BackupScreen;
pub use concepts::NewCharacterScreen;
pub use dead_end::DeadEnd;
pub use link::LinkScreen;
pub use rules::RulesScreen;
pub use start::{FirstExample, StartScreen};
pub use tables::TablesScreen;
pub use unreadable::UnreadableRecords;
