//! Two versions of a character or a table: comparing them, and merging one into the other.

mod version_vector;
mod versions;

pub use version_vector::{Dot, VersionOrder, VersionVector};
pub use versions::Versions;

use super::{Document, limits};
use crate::rules::{game::Sheet, names::joined};
use std::{collections::BTreeSet, sync::Arc};

/// How each part of one version compares with that of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relation {
    pub build: VersionOrder,
    /// `Same` for notes that were left out.
    pub notes: VersionOrder,
    /// It has text that the other, being abridged, lacks.
    pub fills_in: bool,
}

impl Relation {
    pub fn overall(self) -> VersionOrder {
        match (self.build, self.notes) {
            (VersionOrder::Older, _) if self.fills_in => VersionOrder::BothChanged,
            (VersionOrder::Same, only) | (only, VersionOrder::Same) => only,
            (build, notes) if build == notes => build,
            _ => VersionOrder::BothChanged,
        }
    }
}

impl Document {
    /// Its histories, each starting from the content where none is known.
    pub fn known_versions(&self) -> Versions {
        let mut versions = self.versions().clone();
        if versions.build.is_unknown() {
            // Format 1's links left out the usual attributes, so a sheet with no history
            // counts as an edit of such a link.
            let build = self.build();
            versions.build = VersionVector::default()
                .starting_at(&without_usual_attributes(build.clone()))
                .starting_at(&build);
        }
        if versions.notes.is_unknown() && !self.notes().is_empty() {
            versions.notes = versions.notes.starting_at(&self.notes());
        }
        versions
    }

    pub fn relation_to(&self, held: &Self) -> Relation {
        let (own, theirs) = (self.known_versions(), held.known_versions());
        let version_order = |same: bool, own: &VersionVector, theirs| {
            if same { VersionOrder::Same } else { own.compared_to(theirs) }
        };
        let is_same = if self.is_abridged() {
            self.clone().filled_from(held).has_same_build(held)
        } else {
            self.has_same_build(held)
        };
        // A full copy of the version that is held abridged counts as newer.
        let is_fuller = held.is_abridged() && !is_same && own.build.includes(&theirs.build);
        Relation {
            fills_in: held.is_abridged() && !held.clone().filled_from(self).has_same_build(held),
            build: if is_fuller {
                VersionOrder::Newer
            } else {
                version_order(is_same, &own.build, &theirs.build)
            },
            notes: version_order(
                own.notes.is_unknown() || self.notes() == held.notes(),
                &own.notes,
                &theirs.notes,
            ),
        }
    }

    /// Whether the build or the notes differ. The state of play does not count.
    pub fn differs_from(&self, other: &Self) -> bool {
        self.notes() != other.notes() || !self.has_same_build(other)
    }

    /// This content as an edit of `before`, made with `dot`.
    pub fn as_edit_of(mut self, before: &Self, dot: &Dot) -> Self {
        let mut versions = before.known_versions();
        if !self.has_same_build(before) {
            versions.build = versions.build.edited(dot.clone());
        }
        if self.notes() != before.notes() {
            versions.notes = versions.notes.edited(dot.clone());
        }
        *self.common().versions = versions;
        self
    }

    /// This version merged with `held`. `None` if the merge would lose work from either.
    pub fn merged_with(&self, held: &Self, dot: &Dot) -> Option<Self> {
        let relation = self.relation_to(held);
        let (own, theirs) = (self.known_versions(), held.known_versions());
        let takes_own = match relation.build {
            VersionOrder::BothChanged => return None,
            VersionOrder::Same => own.build.includes(&theirs.build),
            VersionOrder::Newer => true,
            VersionOrder::Older => false,
        };
        let base = if takes_own {
            self.clone().filled_from(held)
        } else if self.is_abridged() {
            held.clone().filled_from(self)
        } else {
            held.clone().filled_from(self).marked_unabridged()
        };
        base.in_place_of(held).with_notes_of(self, held, relation.notes, dot)
    }

    /// This version's build in place of that of `held`, whatever is lost. Notes are still merged
    /// where they fit, and going back to an older version brings its notes back too.
    pub fn replacing(&self, held: &Self, dot: &Dot) -> Self {
        let relation = self.relation_to(held);
        let notes =
            if relation.overall() == VersionOrder::Older && relation.notes == VersionOrder::Older {
                VersionOrder::Newer
            } else {
                relation.notes
            };
        let placed = self.clone().filled_from(held).in_place_of(held);
        placed.clone().with_notes_of(self, held, notes, dot).unwrap_or(placed)
    }

    /// This version just as it was sent, in place of `held`, whose notes stay if it has none.
    pub fn mirroring(&self, held: &Self, dot: &Dot) -> Self {
        let notes = if self.known_versions().notes.is_unknown() {
            VersionOrder::Same
        } else {
            VersionOrder::Newer
        };
        let placed = self.clone().filled_from(held).in_place_of(held);
        placed.clone().with_notes_of(self, held, notes, dot).unwrap_or(placed)
    }

    /// Takes the notes that hold the work of both, unless together they are too long.
    fn with_notes_of(
        mut self,
        incoming: &Self,
        held: &Self,
        order: VersionOrder,
        dot: &Dot,
    ) -> Option<Self> {
        let [new, old] = [incoming, held].map(|version| version.known_versions().notes);
        let (text, history) = match order {
            VersionOrder::Newer => (incoming.notes().to_owned(), new),
            VersionOrder::Same if new.includes(&old) && !new.is_unknown() => {
                (held.notes().to_owned(), new)
            }
            VersionOrder::Same | VersionOrder::Older => (held.notes().to_owned(), old),
            VersionOrder::BothChanged => {
                (merge_notes(held.notes(), incoming.notes())?, old.joined(&new, dot.clone()))
            }
        };
        let build = self.known_versions().build;
        let common = self.common();
        *common.notes = text;
        *common.versions = Versions { build, notes: history, checksum: None };
        Some(self)
    }
}

/// `mine`, and then the lines of `theirs` that it lacks. `None` if that is too long. Where one side
/// has only added to the end of a line, the longer line alone is kept, so that repeated exchanges
/// make no duplicates.
fn merge_notes(mine: &str, theirs: &str) -> Option<String> {
    let [own, other] =
        [mine, theirs].map(|text| text.lines().map(str::trim).collect::<BTreeSet<_>>());
    let has_longer = |lines: &BTreeSet<&str>, line: &str| {
        let start = format!("{} ", line.trim());
        !lines.contains(line.trim())
            && lines.range(start.as_str()..).next().is_some_and(|next| next.starts_with(&start))
    };
    let kept: Vec<_> = mine.lines().filter(|line| !has_longer(&other, line)).collect();
    let is_new = |line: &&str| !own.contains(line.trim()) && !has_longer(&own, line);
    let new: Vec<_> = theirs.lines().filter(is_new).collect();
    let text = match kept.concat().trim() {
        "" => theirs.to_owned(),
        _ => joined(&[kept.join("\n").trim_end(), &new.join("\n")], "\n\n"),
    };
    (text.chars().count() <= limits::NOTES).then_some(text)
}

fn without_usual_attributes(mut build: Document) -> Document {
    if let Document::Character(character) = &mut build
        && let Sheet::Arcade(sheet) = &mut Arc::make_mut(character).sheet
    {
        for skill in &mut sheet.skills {
            skill.attributes.clear();
        }
    }
    build
}
