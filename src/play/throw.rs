//! One d20, and what is added to it.

use crate::rules::{
    breakdown::{Breakdown, plain},
    dice,
    dice::{D20, Source},
    names::is_default,
};
use serde::Serialize;

/// What a d20 showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Die {
    #[serde(rename = "die")]
    pub face: i32,
    /// It was a physical one.
    #[serde(skip_serializing_if = "is_default")]
    pub entered: bool,
}

impl Die {
    pub fn thrown(source: &mut dyn Source) -> Self {
        Self { face: dice::roll(source, *D20.end()), entered: false }
    }

    pub fn entered(face: i32) -> Self {
        Self { face, entered: true }
    }
}

/// One d20 and what was added to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Throw {
    pub who: String,
    pub what: String,
    /// `None` for a result that was only told, and for a roll of other dice alone, which are then
    /// in [`Roll::damage`].
    #[serde(flatten)]
    pub die: Option<Die>,
    pub terms: Breakdown,
}

impl Throw {
    /// 0 where no d20 was thrown.
    pub fn face(&self) -> i32 {
        self.die.map_or(0, |die| die.face)
    }

    pub fn total(&self) -> i32 {
        self.face() + self.terms.total()
    }

    /// "13 + 3 Spirit + 7 points = 23".
    pub fn arithmetic(&self) -> String {
        if self.die.is_none() {
            return "Rolled elsewhere".to_owned();
        }
        let real = if self.die.is_some_and(|die| die.entered) { " (real die)" } else { "" };
        format!("{}{} = {}{real}", self.face(), self.terms.arithmetic(), plain(self.total()))
    }
}
