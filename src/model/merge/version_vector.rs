//! Which edits a version holds: a version vector whose first entry is the edit that made it.

use crate::{
    model::{digest::digest, limits},
    rules::id::WriterId,
};
use serde::{Serialize, Serializer};

/// The latest of one writer's edits. A writer's edits form one unbroken line, so whatever holds
/// this one holds all that went before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dot {
    pub writer: WriterId,
    pub edits: i32,
}

impl Dot {
    pub fn new(writer: WriterId) -> Self {
        Self { writer, edits: 0 }
    }

    pub fn next(&self) -> Self {
        Self { edits: self.edits.saturating_add(1), ..self.clone() }
    }

    /// Stands for content whose history is unknown. Identical copies get the same one.
    fn of_content(content: &impl Serialize) -> Self {
        Self::new(digest(content).as_str().into())
    }
}

impl Serialize for Dot {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&format_args!("{}:{}", self.writer, self.edits))
    }
}

/// How one version compares with another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum VersionOrder {
    Same,
    Newer,
    Older,
    /// Each may hold work that the other lacks. This is also the answer when in doubt.
    BothChanged,
}

/// The latest writer first. Empty while the history is unknown.
///
/// ```
/// # use skillwright::model::{VersionVector, VersionOrder, Dot};
/// let start = VersionVector::default().starting_at(&"level 4");
/// let [phone, tablet] = ["phone", "tablet"].map(|id| start.edited(Dot::new(id.into()).next()));
/// assert_eq!(phone.compared_to(&start), VersionOrder::Newer);
/// assert_eq!(phone.compared_to(&tablet), VersionOrder::BothChanged);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct VersionVector(pub(crate) Vec<Dot>);

impl VersionVector {
    pub fn is_unknown(&self) -> bool {
        self.0.is_empty()
    }

    /// This history, followed by an edit of unknown origin that resulted in `content`.
    pub fn starting_at(&self, content: &impl Serialize) -> Self {
        self.edited(Dot::of_content(content))
    }

    pub fn edited(&self, dot: Dot) -> Self {
        self.joined(&Self::default(), dot)
    }

    /// Both histories, followed by `dot`. The writers that no longer fit are forgotten, which can
    /// turn a "newer" into a "both changed" and never the reverse.
    pub fn joined(&self, other: &Self, dot: Dot) -> Self {
        let mut all = vec![dot];
        for dot in self.0.iter().chain(&other.0) {
            match all.iter_mut().find(|held| held.writer == dot.writer) {
                Some(held) => held.edits = held.edits.max(dot.edits),
                None => all.push(dot.clone()),
            }
        }
        all.truncate(limits::WRITERS);
        Self(all)
    }

    /// Whether this holds the edit that made `other`, and so all of `other`.
    pub fn includes(&self, other: &Self) -> bool {
        let holds = |last: &Dot| {
            self.0.iter().any(|dot| dot.writer == last.writer && dot.edits >= last.edits)
        };
        other.0.first().is_none_or(holds)
    }

    /// For two versions whose contents differ.
    pub fn compared_to(&self, other: &Self) -> VersionOrder {
        match (self.includes(other), other.includes(self)) {
            (true, false) => VersionOrder::Newer,
            (false, true) => VersionOrder::Older,
            _ => VersionOrder::BothChanged,
        }
    }
}
