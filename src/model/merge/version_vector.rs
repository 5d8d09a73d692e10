//! Which edits a version holds: a version vector whose first entry is the edit that made it.

use crate::{
    model::{digest::digest, limits},
    rules::{id::WriterId, names::is_default},
};
use serde::{Serialize, Serializer};

/// The latest of one writer's edits. A writer's edits form one unbroken line, so whatever holds
/// this one holds all that went before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pen {
    pub writer: WriterId,
    pub edits: i32,
}

impl Pen {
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

impl Serialize for Pen {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&format_args!("{}:{}", self.writer, self.edits))
    }
}

/// How one version stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kinship {
    Same,
    Newer,
    Older,
    /// Each may hold work that the other lacks. Any doubt comes to this.
    BothChanged,
}

/// The latest writer first. Empty while the history is unknown.
///
/// ```
/// # use skillwright::model::{Ancestry, Kinship, Pen};
/// let start = Ancestry::default().starting_at(&"level 4");
/// let [phone, tablet] = ["phone", "tablet"].map(|id| start.edited(Pen::new(id.into()).next()));
/// assert_eq!(phone.compared_to(&start), Kinship::Newer);
/// assert_eq!(phone.compared_to(&tablet), Kinship::BothChanged);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Ancestry(pub(crate) Vec<Pen>);

impl Ancestry {
    pub fn is_unknown(&self) -> bool {
        self.0.is_empty()
    }

    /// This history, and then `content` by an unknown hand.
    pub fn starting_at(&self, content: &impl Serialize) -> Self {
        self.edited(Pen::of_content(content))
    }

    pub fn edited(&self, pen: Pen) -> Self {
        self.joined(&Self::default(), pen)
    }

    /// An edit that holds both histories. The writers that no longer fit are forgotten, which can
    /// turn a "newer" into a "both changed" and never the reverse.
    pub fn joined(&self, other: &Self, pen: Pen) -> Self {
        let mut all = vec![pen];
        for pen in self.0.iter().chain(&other.0) {
            match all.iter_mut().find(|held| held.writer == pen.writer) {
                Some(held) => held.edits = held.edits.max(pen.edits),
                None => all.push(pen.clone()),
            }
        }
        all.truncate(limits::WRITERS);
        Self(all)
    }

    /// Whether this holds the edit that made `other`, and so all of `other`.
    pub fn includes(&self, other: &Self) -> bool {
        let holds = |last: &Pen| {
            self.0.iter().any(|pen| pen.writer == last.writer && pen.edits >= last.edits)
        };
        other.0.first().is_none_or(holds)
    }

    /// For two versions whose contents differ.
    pub fn compared_to(&self, other: &Self) -> Kinship {
        match (self.includes(other), other.includes(self)) {
            (true, false) => Kinship::Newer,
            (false, true) => Kinship::Older,
            _ => Kinship::BothChanged,
        }
    }
}

/// The histories of a character or a table. Notes have their own, since a link may leave them out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Lineage {
    #[serde(skip_serializing_if = "is_default")]
    pub build: Ancestry,
    #[serde(skip_serializing_if = "is_default")]
    pub notes: Ancestry,
    /// In a file or a link, a digest of the record that shows whether it was edited by hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) seal: Option<String>,
}

impl Lineage {
    pub fn includes(&self, other: &Self) -> bool {
        self.build.includes(&other.build) && self.notes.includes(&other.notes)
    }
}
