//! Files, links and stored records. All of them are parsed by `read`. Nothing here does any I/O.

mod checksum;
mod error;
pub mod examples;
pub mod file;
pub(crate) mod json;
pub mod link;
pub mod markdown;
mod migrate;
pub mod paste;
pub mod qr;
pub(crate) mod read;
mod record;
mod short_versions;
pub mod stored;
mod stored_part;

pub use crate::model::limits::VERSION;
pub use error::{Cause, ReadError};
pub use record::{Binned, FormerSeat, Kind, Record};
