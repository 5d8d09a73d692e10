//! One edit, and a set of edits.

use crate::{
    model::digest::digest,
    rules::id::{Id, WriterId},
};
use serde::{Serialize, Serializer};
use std::{collections::BTreeMap, fmt};

/// Twice as long as any that the app makes.
const LONGEST_WRITER: usize = 16;

/// One edit. A writer's edits form an unbroken line, so whoever has seen this one has seen all that
/// went before it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dot {
    pub writer: WriterId,
    /// Counts from 1. See [`Dot::start`] for 0.
    pub count: i32,
}

impl Dot {
    pub fn first(writer: WriterId) -> Self {
        Self { writer, count: 1 }
    }

    pub fn next(&self) -> Self {
        Self { count: self.count.saturating_add(1), ..self.clone() }
    }

    /// A made-up first edit for `content` that has no history. Identical copies get the same one.
    pub fn start(content: &impl Serialize) -> Self {
        Self { writer: digest(content).as_str().into(), count: 0 }
    }

    pub fn is_start(&self) -> bool {
        self.count == 0
    }

    /// Reads "k3x9qa:12".
    pub fn parse(text: &str) -> Option<Self> {
        let (writer, count) = text.split_once(':')?;
        let is_plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
        let count = count.parse().ok().filter(|count| *count >= 0)?;
        ((1..=LONGEST_WRITER).contains(&writer.len()) && writer.bytes().all(is_plain))
            .then(|| Self { writer: writer.into(), count })
    }
}

impl fmt::Display for Dot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.writer.as_str(), self.count)
    }
}

impl Serialize for Dot {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

/// How an incoming version compares with the one that is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum VersionOrder {
    Same,
    Newer,
    Older,
    /// Each may hold work that the other lacks. This is also the answer when in doubt.
    BothChanged,
}

impl VersionOrder {
    /// The order of a record that has these two parts.
    pub fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Same, only) | (only, Self::Same) => only,
            _ if self == other => self,
            _ => Self::BothChanged,
        }
    }
}

/// A set of edits, as the latest of each writer.
///
/// ```
/// # use skillwright::model::versions::{Dot, VersionVector};
/// let first = Dot::first("phone".into());
/// let seen = VersionVector::from_iter([first.next()]);
/// assert!(seen.contains(&first) && !seen.contains(&Dot::first("tablet".into())));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VersionVector(BTreeMap<WriterId, i32>);

impl VersionVector {
    pub fn dots(&self) -> impl Iterator<Item = Dot> {
        self.0.iter().map(|(writer, &count)| Dot { writer: writer.clone(), count })
    }

    pub fn count_of(&self, writer: &WriterId) -> Option<i32> {
        self.0.get(writer).copied()
    }

    pub fn contains(&self, dot: &Dot) -> bool {
        self.count_of(&dot.writer) >= Some(dot.count)
    }

    pub fn includes(&self, other: &Self) -> bool {
        other.dots().all(|dot| self.contains(&dot))
    }

    pub fn add(&mut self, dot: Dot) {
        let count = self.0.entry(dot.writer).or_insert(dot.count);
        *count = dot.count.max(*count);
    }

    pub fn joined(&self, other: &Self) -> Self {
        self.dots().chain(other.dots()).collect()
    }

    /// The edits that are in both.
    pub fn shared_with(&self, other: &Self) -> Self {
        let shared =
            |dot: Dot| Some(Dot { count: dot.count.min(other.count_of(&dot.writer)?), ..dot });
        self.dots().filter_map(shared).collect()
    }

    /// Whether it goes back to where a history starts. If not, it has seen none of what was there then.
    pub fn has_start(&self) -> bool {
        self.dots().any(|dot| dot.is_start())
    }

    /// Whether the two have a common start, and this has seen every edit since that `other` has.
    pub fn descends_from(&self, other: &Self) -> bool {
        other.dots().any(|dot| dot.is_start() && self.contains(&dot))
            && other.dots().all(|dot| dot.is_start() || self.contains(&dot))
    }
}

impl FromIterator<Dot> for VersionVector {
    fn from_iter<I: IntoIterator<Item = Dot>>(dots: I) -> Self {
        let mut vector = Self::default();
        for dot in dots {
            vector.add(dot);
        }
        vector
    }
}

impl Serialize for VersionVector {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.dots())
    }
}
