//! One of the two copies in a merge.

use crate::model::{
    Document,
    parts::{Part, Parts},
    versions::{Dot, PartEdit, PartId, PartVersion, Versions},
};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    pub document: Document,
    pub versions: Arc<Versions>,
    pub parts: Parts,
}

impl Side {
    pub fn new(document: &Document) -> Self {
        let (mut versions, parts) = (document.versions(), document.parts());
        // Without a version, a part would pass for one that the other side has removed.
        for (id, value) in parts.iter() {
            if versions.parts.get(id).is_none_or(|version| version.edits().is_empty()) {
                let start = PartEdit::changing(Dot::start(value));
                Arc::make_mut(&mut versions).parts.insert(id.clone(), start.into());
            }
        }
        Self { document: document.clone(), versions, parts }
    }

    pub fn value(&self, id: &PartId) -> Option<&Part> {
        self.parts.get(id)
    }

    /// Whether its value of a part comes from an edit that `other` has not seen.
    pub fn has_change_unseen_by(&self, other: &Self, id: &PartId) -> bool {
        self.versions.of(id).is_unseen_by(other.versions.seen_for(id))
    }

    /// Whether `other`, which lacks a part that this has changed, has had it and removed it.
    pub fn may_be_removed_by(&self, other: &Self, id: &PartId) -> bool {
        let (own_seen, others_seen) = (self.versions.seen_for(id), other.versions.seen_for(id));
        self.versions.of(id).edits().iter().any(|edit| match &edit.added {
            // It saw the part being added.
            Some(added) => others_seen.contains(added),
            // The part is as old as my history, which is not the one that it started from.
            None if edit.dot.is_start() => others_seen.has_start(),
            // The part may be as old as both, so any edit of its that I lack may be the removal.
            None => others_seen.has_start() && !own_seen.descends_from(others_seen),
        })
    }

    /// Whether it lacks a part only because it has never had that section.
    pub fn leaves_out(&self, id: &PartId) -> bool {
        id.kind.section().is_some() && !self.versions.seen_for(id).has_start()
    }

    /// Those of a part's edits that `other` has not replaced.
    pub fn unreplaced_version(&self, other: &Self, id: &PartId) -> PartVersion {
        self.versions.of(id).not_replaced_by(&other.versions.of(id), other.versions.seen_for(id))
    }
}
