//! JSON of an earlier format, rewritten as the present one. Each step has a file of its own.
//!
//! A step is handed one [`Shape`] at a time, and changes only that shape's own fields, because
//! storage keeps a table's members and challenges apart from it. Whatever is malformed is left as
//! it is, so that the reader can name the mistake.

mod checksum;
mod shape;
mod to_2;
mod to_3;

pub use shape::Shape;

use super::{VERSION, json::Json};

type Migration = fn(Shape, &mut Json);

/// The one from format 1 comes first.
const MIGRATIONS: [Migration; VERSION as usize - 1] = [to_2::migrate, to_3::migrate];

/// Brings `json`, and all that is nested in it, from the format `version` up to the present one.
pub fn migrate(shape: Shape, json: &mut Json, version: i32) {
    if version >= VERSION {
        return;
    }
    let was_intact = checksum::is_intact(shape, json);
    for (from, step) in (1..).zip(MIGRATIONS) {
        if from >= version {
            step(shape, json);
        }
    }
    shape.visit_nested(json, &mut |shape, nested| migrate(shape, nested, version));
    // A table's checksum covers those of its members, so it is renewed after them.
    if was_intact {
        checksum::renew(shape, json);
    }
}
