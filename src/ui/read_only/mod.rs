//! A character of either game with nothing that rolls or edits: for a link, a GM and paper.

mod print;
mod sheet;

pub use print::PrintedSheet;
pub use sheet::ReadOnlySheet;
