//! The reader of the format that a file, a link or a stored record is in.

use super::{Fields, Read};
use crate::{
    format::{Cause, VERSION, json::Json},
    model::limits,
};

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
