//! The one way to merge two copies of a character or a table. Links, files, backups, tabs and live
//! tables all use it, and differ only in how they settle each [`Difference`].

mod comparison;
mod difference;
mod gifts;
mod going_back;
mod items;
mod keep_both;
mod overview;
mod pools;
mod result;
mod side;

pub use comparison::Merge;
pub use difference::{Conflict, Difference, DifferenceKind, PartPath, Resolution};
pub use result::Merged;
