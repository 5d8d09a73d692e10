//! Ready-made characters, kept as an ordinary file.

use super::{Authored, file::File};

pub fn all() -> Vec<Authored> {
    File::read(include_bytes!("examples.json")).unwrap_or_default().authored().cloned().collect()
}
