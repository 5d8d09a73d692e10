//! What people make: characters and tables, and how two versions of one merge. Pure.

mod character;
pub mod digest;
mod document;
pub mod entry;
pub mod limits;
pub mod live;
mod merge;
mod table;

pub use character::{Character, Finding, Invite, Kit, Look, Stock, TableRef};
pub use document::Authored;
pub use merge::{Ancestry, Kinship, Lineage, Pen, Relation};
pub use table::{Event, Gift, Happening, Member, Present, Seat, Sitting, Table, counted_name};
