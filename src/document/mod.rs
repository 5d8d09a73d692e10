//! What is saved, exported and linked. Storage, files and links all come in through `read`. Pure.

mod attempt;
mod challenge;
mod character;
pub mod entry;
pub mod examples;
pub mod file;
mod json;
pub mod limits;
pub mod link;
pub mod paste;
mod read;
mod record;
mod roll;
pub mod stored;
mod table;

pub use attempt::Attempt;
pub use challenge::{Challenge, Mark, NamedCall, Tallied};
pub use character::{Character, Finding, TableRef};
pub use record::{Binned, Kind, Record};
pub use roll::{Aiding, Roll, Throw};
pub use table::{Invite, Member, Table};

/// The version of all three formats. Once released, any new field raises it.
pub const VERSION: i32 = 1;

/// Milliseconds since 1970, or 0 when unknown.
pub type Time = i64;
