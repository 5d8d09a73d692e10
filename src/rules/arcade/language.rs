//! Languages, whose bonus is a level of fluency and never adds to a roll.

use serde::Serialize;

pub const FLUENT: i32 = 4;

/// ```
/// # use skillwright::rules::arcade::{Language, fluency};
/// let elven = Language { name: "Elven".to_owned(), bonus: 3 };
/// assert_eq!(fluency(elven.bonus).0, "Conversational");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Language {
    pub name: String,
    pub bonus: i32,
}

/// A name for the level, and what it lets a speaker do.
pub fn fluency(bonus: i32) -> (&'static str, &'static str) {
    match bonus {
        ..=0 => ("None yet", "Not a word."),
        1 => ("A few words", "Enough to point and be misunderstood."),
        2 => ("Simple sentences", "Enough to ask the way or the hour, and little more."),
        3 => ("Conversational", "Everyday talk goes well, and fine detail does not."),
        FLUENT.. => ("Fluent", "As good as a native."),
    }
}
