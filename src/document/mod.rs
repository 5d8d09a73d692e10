//! What is saved, exported and linked. Storage, files and links all come in through `read`. Pure.

mod abridge;
mod ancestry;
mod authored;
mod character;
mod chronicle;
pub mod entry;
pub mod examples;
mod fault;
pub mod file;
mod following;
mod gift;
mod happening;
mod json;
mod kit;
pub mod limits;
pub mod link;
pub mod live;
mod look;
mod migrate;
pub mod paste;
mod persona;
mod read;
mod recap;
mod record;
mod roster;
mod seal;
pub mod stored;
mod table;
mod versions;

pub use ancestry::{Ancestry, Kinship, Lineage, Pen};
pub use authored::Authored;
pub use character::{Character, Finding, Invite, TableRef};
pub use fault::{Cause, Fault};
pub use gift::{Gift, Present};
pub use happening::{Event, Happening};
pub use kit::{Kit, Stock};
pub use look::Look;
pub use recap::Sitting;
pub use record::{Binned, FormerSeat, Kind, Record};
pub use roster::counted_name;
pub use table::{Member, Seat, Table};
pub use versions::Relation;

pub(crate) use json::digest;
pub use limits::VERSION;
