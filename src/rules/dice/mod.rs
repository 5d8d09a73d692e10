//! Fair dice from any source of random numbers.

mod error;
mod expression;
mod group;
mod instruction;
mod limits;
mod parse;
mod typed;

pub use error::DiceError;
pub use expression::Dice;
pub use group::{Group, Keep};
pub use limits::{MOST_DICE, MOST_SIDES, MOST_TIMES};

use std::ops::RangeInclusive;

/// The faces of a d20.
pub const D20: RangeInclusive<i32> = 1..=20;

/// Uniformly random 32-bit words: the browser's in the app, a script in tests.
///
/// ```
/// # use skillwright::rules::dice::roll;
/// let (mut lowest, mut middle) = (|| 0, || u32::MAX / 2);
/// assert_eq!([roll(&mut lowest, 20), roll(&mut middle, 20)], [1, 11]);
/// ```
pub trait Source {
    fn word(&mut self) -> u32;
}

impl<F: FnMut() -> u32> Source for F {
    fn word(&mut self) -> u32 {
        self()
    }
}

/// The face that `word` stands for, or `None` for the few top words that would favour some faces.
pub fn face(word: u32, sides: i32) -> Option<i32> {
    let sides = sides.max(1).unsigned_abs();
    let words_per_face = u32::MAX / sides;
    let face = word / words_per_face;
    (face < sides).then(|| face.cast_signed() + 1)
}

pub fn roll(source: &mut dyn Source, sides: i32) -> i32 {
    loop {
        if let Some(face) = face(source.word(), sides) {
            return face;
        }
    }
}

/// Any one of `all`, which must not be empty.
pub fn pick<T: Copy>(source: &mut dyn Source, all: &[T]) -> T {
    all[roll(source, all.len() as i32) as usize - 1]
}
