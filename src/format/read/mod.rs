//! The one way in. It forgives letter case and spacing, enforces the limits, and names the cause
//! and the place of anything else.

mod arcade;
mod atomic;
pub mod character;
mod fields;
mod known;
pub mod label;
mod live;
pub mod message;
pub mod play;
pub mod records;
pub mod scene;
mod setup;
pub mod table;
pub mod value;
pub mod versions;

pub use fields::{Fields, object, reference};
pub use known::Known;

use super::{Cause, ReadError, VERSION, json::Json};
use crate::model::limits;

pub type Read<T> = Result<T, ReadError>;

/// Refuses a version that this release does not know.
pub fn version(version: i32) -> Result<i32, Cause> {
    match version {
        1..=VERSION => Ok(version),
        ..1 => Err(Cause::NoSuchVersion(version)),
        _ => Err(Cause::NewerVersion(version)),
    }
}

/// The version of a file or a stored record.
pub fn version_of(json: &Json) -> Read<i32> {
    Ok(version(Fields::of(json)?.needed_number("version", limits::COUNTER)?)?)
}
