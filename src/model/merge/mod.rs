//! Two versions of a character or a table: how they stand, and what comes of one meeting the other.

mod version_vector;

pub use version_vector::{Ancestry, Kinship, Lineage, Pen};

use super::{Authored, limits};
use crate::rules::{game::Sheet, names::joined};
use std::{collections::BTreeSet, sync::Arc};

/// How each part of one version stands to that of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relation {
    pub build: Kinship,
    /// `Same` for notes that were left out.
    pub notes: Kinship,
    /// It has text that the other, being abridged, lacks.
    pub fills_in: bool,
}

impl Relation {
    pub fn overall(self) -> Kinship {
        match (self.build, self.notes) {
            (Kinship::Older, _) if self.fills_in => Kinship::BothChanged,
            (Kinship::Same, only) | (only, Kinship::Same) => only,
            (build, notes) if build == notes => build,
            _ => Kinship::BothChanged,
        }
    }
}

impl Authored {
    /// Its histories, each starting from the content where none is known.
    pub fn known_lineage(&self) -> Lineage {
        let mut lineage = self.lineage().clone();
        if lineage.build.is_unknown() {
            // Format 1's links left out the usual attributes, so a sheet descends from its link.
            let build = self.build();
            lineage.build =
                Ancestry::default().starting_at(&without_habits(build.clone())).starting_at(&build);
        }
        if lineage.notes.is_unknown() && !self.notes().is_empty() {
            lineage.notes = lineage.notes.starting_at(&self.notes());
        }
        lineage
    }

    pub fn relation_to(&self, held: &Self) -> Relation {
        let (own, theirs) = (self.known_lineage(), held.known_lineage());
        let kinship = |same: bool, own: &Ancestry, theirs| {
            if same { Kinship::Same } else { own.compared_to(theirs) }
        };
        let is_same = self.clone().filled_from(held).build() == held.build();
        // A fuller copy of the very version that is held abridged.
        let is_fuller = held.is_abridged() && !is_same && own.build.includes(&theirs.build);
        Relation {
            fills_in: held.is_abridged() && held.clone().filled_from(self).build() != held.build(),
            build: if is_fuller {
                Kinship::Newer
            } else {
                kinship(is_same, &own.build, &theirs.build)
            },
            notes: kinship(
                own.notes.is_unknown() || self.notes() == held.notes(),
                &own.notes,
                &theirs.notes,
            ),
        }
    }

    /// Whether an edit lies between the two, as opposed to play alone.
    pub fn differs_from(&self, other: &Self) -> bool {
        self.notes() != other.notes() || self.build() != other.build()
    }

    /// This content as an edit of `before`, made with `pen`.
    pub fn as_edit_of(mut self, before: &Self, pen: &Pen) -> Self {
        let mut lineage = before.known_lineage();
        if self.build() != before.build() {
            lineage.build = lineage.build.edited(pen.clone());
        }
        if self.notes() != before.notes() {
            lineage.notes = lineage.notes.edited(pen.clone());
        }
        *self.common().lineage = lineage;
        self
    }

    /// All the work of this version and of `held`, unless that would take a choice between them.
    pub fn merged_with(&self, held: &Self, pen: &Pen) -> Option<Self> {
        let relation = self.relation_to(held);
        let (own, theirs) = (self.known_lineage(), held.known_lineage());
        let takes_own = match relation.build {
            Kinship::BothChanged => return None,
            Kinship::Same => own.build.includes(&theirs.build),
            kinship => kinship == Kinship::Newer,
        };
        let base = match (takes_own, self.is_abridged()) {
            (true, _) => self.clone().filled_from(held),
            (false, true) => held.clone().filled_from(self),
            (false, false) => held.clone().filled_from(self).completed(),
        };
        base.in_place_of(held).with_notes_of(self, held, relation.notes, pen)
    }

    /// This version's build in place of that of `held`, whatever is lost. Notes are still merged
    /// where they fit, and going back to an older version brings its notes back too.
    pub fn replacing(&self, held: &Self, pen: &Pen) -> Self {
        let relation = self.relation_to(held);
        let notes = if relation.overall() == Kinship::Older && relation.notes == Kinship::Older {
            Kinship::Newer
        } else {
            relation.notes
        };
        let placed = self.clone().filled_from(held).in_place_of(held);
        placed.clone().with_notes_of(self, held, notes, pen).unwrap_or(placed)
    }

    /// This version just as it was sent, in place of `held`, whose notes stay if it has none.
    pub fn mirroring(&self, held: &Self, pen: &Pen) -> Self {
        let notes =
            if self.known_lineage().notes.is_unknown() { Kinship::Same } else { Kinship::Newer };
        let placed = self.clone().filled_from(held).in_place_of(held);
        placed.clone().with_notes_of(self, held, notes, pen).unwrap_or(placed)
    }

    /// Takes the notes that hold the work of both, unless together they are too long.
    fn with_notes_of(
        mut self,
        incoming: &Self,
        held: &Self,
        kinship: Kinship,
        pen: &Pen,
    ) -> Option<Self> {
        let [new, old] = [incoming, held].map(|version| version.known_lineage().notes);
        let (text, ancestry) = match kinship {
            Kinship::Newer => (incoming.notes().to_owned(), new),
            Kinship::Same if new.includes(&old) && !new.is_unknown() => {
                (held.notes().to_owned(), new)
            }
            Kinship::Same | Kinship::Older => (held.notes().to_owned(), old),
            Kinship::BothChanged => {
                (both(held.notes(), incoming.notes())?, old.joined(&new, pen.clone()))
            }
        };
        let build = self.known_lineage().build;
        let common = self.common();
        (*common.notes, *common.lineage) = (text, Lineage { build, notes: ancestry, seal: None });
        Some(self)
    }
}

/// `mine`, and then the lines of `theirs` that it lacks. A line that the other side has only
/// carried on gives way to the longer one, so that swapping notes again and again adds no copies.
fn both(mine: &str, theirs: &str) -> Option<String> {
    let [own, other] =
        [mine, theirs].map(|text| text.lines().map(str::trim).collect::<BTreeSet<_>>());
    let carries_on = |lines: &BTreeSet<&str>, line: &str| {
        let start = format!("{} ", line.trim());
        !lines.contains(line.trim())
            && lines.range(start.as_str()..).next().is_some_and(|next| next.starts_with(&start))
    };
    let kept: Vec<_> = mine.lines().filter(|line| !carries_on(&other, line)).collect();
    let is_new = |line: &&str| !own.contains(line.trim()) && !carries_on(&own, line);
    let new: Vec<_> = theirs.lines().filter(is_new).collect();
    let text = match kept.concat().trim() {
        "" => theirs.to_owned(),
        _ => joined(&[kept.join("\n").trim_end(), &new.join("\n")], "\n\n"),
    };
    (text.chars().count() <= limits::NOTES).then_some(text)
}

fn without_habits(mut build: Authored) -> Authored {
    if let Authored::Character(character) = &mut build
        && let Sheet::Arcade(sheet) = &mut Arc::make_mut(character).sheet
    {
        sheet.skills.iter_mut().for_each(|skill| skill.attributes.clear());
    }
    build
}
