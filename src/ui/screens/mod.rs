//! A screen for each address. A table's has a folder of its own, in `ui/table`.

mod backup;
mod bin;
mod called_check;
mod challenge;
mod character;
mod chooser;
mod concepts;
mod demo;
mod error;
mod gift;
mod handout;
mod invitation;
mod link;
mod returning;
mod rules;
mod start;
mod tables;
mod unreadable;

pub use backup::BackupScreen;
pub use character::CharacterScreen;
pub use concepts::NewCharacterScreen;
pub use error::ErrorScreen;
pub use link::LinkScreen;
pub use rules::RulesScreen;
pub use start::{FirstExample, StartScreen};
pub use tables::TablesScreen;
pub use unreadable::UnreadableRecords;
