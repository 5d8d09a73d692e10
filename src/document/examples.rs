//! Ready-made characters, kept as an ordinary file.

use super::{Record, file::File};

pub fn all() -> Vec<Record> {
    File::read(include_bytes!("examples.json")).unwrap_or_default().records
}
