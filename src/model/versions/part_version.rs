//! The version of one part: the edit that gave it its value.

use super::{
    quantity_history::QuantityHistory,
    version_vector::{Dot, VersionVector},
};
use crate::model::limits;
use std::{collections::BTreeSet, fmt};

/// What an edit took back, by giving a part a value that it had before.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reversal {
    /// The first of the edits that it undid.
    pub first: Dot,
    /// The edits whose value is back. Usually there is one.
    pub restored: Vec<Dot>,
}

impl Reversal {
    /// Whether a copy has `seen` the value that is back, and none of the edits that were undone.
    fn is_no_change_to(&self, seen: &VersionVector) -> bool {
        !seen.contains(&self.first) && self.restored.iter().all(|dot| seen.contains(dot))
    }

    /// Reads `first~restored`, with a `~` before each further restored edit.
    fn parse(text: &str) -> Option<Self> {
        let (first, restored) = text.split_once('~')?;
        let restored = restored.split('~').map(Dot::parse).collect::<Option<_>>()?;
        Some(Self { first: Dot::parse(first)?, restored })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PartEdit {
    pub dot: Dot,
    /// The edit that added the part. `None` if it was there when the history started.
    pub added: Option<Dot>,
    /// One for each earlier time that the part had this value, since a copy may be from any of them.
    pub reversals: Vec<Reversal>,
    /// If it changed only an item's quantity, the edits that made the rest of the item.
    pub described_by: Vec<Dot>,
}

impl PartEdit {
    pub fn adding(dot: Dot) -> Self {
        Self { added: (!dot.is_start()).then(|| dot.clone()), ..Self::changing(dot) }
    }

    /// For a part that was there when the history started.
    pub fn changing(dot: Dot) -> Self {
        Self { dot, added: None, reversals: Vec::new(), described_by: Vec::new() }
    }

    /// Whether a copy that has `seen` these edits would learn anything from this one. An edit and its
    /// undo are no news to a copy that saw neither.
    pub fn is_unseen_by(&self, seen: &VersionVector) -> bool {
        !seen.contains(&self.dot)
            && !self.reversals.iter().any(|reversal| reversal.is_no_change_to(seen))
    }

    /// Reads `dot`, then `^added` unless the edit itself added the part, then any `~first~restored`, with
    /// a `+` before each further one, then any `!described_by`, where `!` alone means `added`.
    fn parse(text: &str) -> Option<Self> {
        let mut sections = text.split('!');
        let text = sections.next()?;
        let (text, reversals) = match text.split_once('~') {
            Some((text, reversals)) => {
                (text, reversals.split('+').map(Reversal::parse).collect::<Option<_>>()?)
            }
            None => (text, Vec::new()),
        };
        let edit = match text.split_once('^') {
            None => Self::adding(Dot::parse(text)?),
            Some((dot, "")) => Self::changing(Dot::parse(dot)?),
            Some((dot, added)) => {
                Self { added: Some(Dot::parse(added)?), ..Self::changing(Dot::parse(dot)?) }
            }
        };
        let dot = |text: &str| if text.is_empty() { edit.added.clone() } else { Dot::parse(text) };
        let described_by = sections.map(dot).collect::<Option<_>>()?;
        Some(Self { reversals, described_by, ..edit })
    }
}

impl fmt::Display for PartEdit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.dot)?;
        match &self.added {
            Some(added) if *added != self.dot => write!(f, "^{added}")?,
            None if !self.dot.is_start() => f.write_str("^")?,
            _ => {}
        }
        for (index, Reversal { first, restored }) in self.reversals.iter().enumerate() {
            write!(f, "{}{first}", if index == 0 { '~' } else { '+' })?;
            for dot in restored {
                write!(f, "~{dot}")?;
            }
        }
        for dot in &self.described_by {
            f.write_str("!")?;
            if self.added.as_ref() != Some(dot) {
                write!(f, "{dot}")?;
            }
        }
        Ok(())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PartVersion {
    /// Usually one. There are more where several devices gave the part the same value.
    edits: Vec<PartEdit>,
    pub quantity: QuantityHistory,
}

impl From<PartEdit> for PartVersion {
    fn from(edit: PartEdit) -> Self {
        Self { edits: vec![edit], quantity: QuantityHistory::default() }
    }
}

impl PartVersion {
    pub fn edits(&self) -> &[PartEdit] {
        &self.edits
    }

    pub fn is_unseen_by(&self, seen: &VersionVector) -> bool {
        self.edits.iter().any(|edit| edit.is_unseen_by(seen))
    }

    /// The edit `dot`, made to a part that had this version. An empty one means that it was absent.
    pub fn next_edit(&self, dot: Dot) -> PartEdit {
        match self.edits.iter().map(|edit| &edit.added).min() {
            Some(added) => PartEdit { added: added.clone(), ..PartEdit::changing(dot) },
            None => PartEdit::adding(dot),
        }
    }

    pub fn is_undo(&self) -> bool {
        self.edits.iter().all(|edit| !edit.reversals.is_empty())
    }

    /// The edits that made all of an item but its quantity.
    pub fn described_by(&self) -> Vec<Dot> {
        let mut dots = BTreeSet::new();
        for edit in &self.edits {
            match &edit.described_by[..] {
                [] => _ = dots.insert(&edit.dot),
                earlier => dots.extend(earlier),
            }
        }
        dots.into_iter().cloned().collect()
    }

    /// The earlier times that the part had this value, each with the other edits that a copy from
    /// then must have seen as well.
    pub fn reversals_so_far(&self) -> Vec<Reversal> {
        let mut all = Vec::new();
        for edit in &self.edits {
            let others = self.edits.iter().map(|it| it.dot.clone()).filter(|dot| *dot != edit.dot);
            for mut reversals in edit.reversals.iter().cloned() {
                reversals.restored.extend(others.clone());
                all.push(reversals);
            }
        }
        all
    }

    /// Without the edits that another copy has replaced: it has `seen` them, and holds `other`.
    pub fn not_replaced_by(&self, other: &Self, seen: &VersionVector) -> Self {
        let stands = |edit: &&PartEdit| {
            !seen.contains(&edit.dot) || other.edits.iter().any(|it| it.dot == edit.dot)
        };
        Self {
            edits: self.edits.iter().filter(stands).cloned().collect(),
            quantity: self.quantity.clone(),
        }
    }

    /// The edits of both. Made-up first edits are dropped if a real edit gave the same value.
    pub fn joined(&self, other: &Self) -> Self {
        let mut edits = [self.edits(), other.edits()].concat();
        if edits.iter().any(|edit| !edit.dot.is_start()) {
            edits.retain(|edit| !edit.dot.is_start());
        }
        edits.sort();
        edits.dedup_by(|later, earlier| later.dot == earlier.dot);
        Self { edits, quantity: self.quantity.joined(&other.quantity) }
    }

    pub fn parse(text: &str) -> Option<Self> {
        if text.split([',', '~', '!', '=']).count() > limits::LONG_LIST {
            return None;
        }
        let (edits, quantity) = text.split_at(text.find('=').unwrap_or(text.len()));
        let edits = edits.split_terminator(',').map(PartEdit::parse).collect::<Option<_>>()?;
        Some(Self { edits, quantity: QuantityHistory::parse(quantity)? })
    }
}

impl fmt::Display for PartVersion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, edit) in self.edits.iter().enumerate() {
            write!(f, "{}{edit}", if index == 0 { "" } else { "," })?;
        }
        write!(f, "{}", self.quantity)
    }
}
