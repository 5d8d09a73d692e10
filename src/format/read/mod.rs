//! The reader that every file, link, stored record and message goes through. It ignores letter case
//! and spacing, enforces the limits, and names the cause and the place of each error.

pub mod access;
mod arcade;
mod atomic;
mod battle;
pub mod character;
mod fields;
mod format_version;
mod known;
pub mod label;
pub mod live;
pub mod outbox;
pub mod pair;
pub mod play;
pub mod prep;
pub mod records;
mod roll;
mod setup;
pub mod table;
pub mod table_play;
pub mod value;
pub mod versions;
pub mod view;

pub use super::error::Read;
pub use fields::{Fields, object, reference};
pub use format_version::{version, version_of};
pub use known::Known;
