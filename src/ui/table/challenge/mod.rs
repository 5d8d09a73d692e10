//! Turn Time challenges: those that are prepared, and the one that is running.

mod draft;
mod editor;
mod panel;
mod running;
mod steps;

pub use editor::ChallengeEditor;
pub use panel::ChallengePanel;
