//! A library's part in a sync: what it holds, what the other lacks, and what was deleted.

use super::{
    Choice, Destination, Import, ImportCandidate, ImportSummary, Library, LibraryError,
    store::WhenFull,
};
use crate::{
    format::{Kind, Record, file::File},
    model::{
        Document,
        digest::digest,
        merge::{Merge, Resolution},
        pair::LastSync,
        versions::VersionOrder,
    },
    play::Place,
};
use serde::Serialize;
use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    sync::Arc,
};

/// The fingerprints of characters or tables, by their keys.
pub type Fingerprints = BTreeMap<String, String>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Inventory {
    pub documents: Fingerprints,
    /// The revision of each roll, failed attempt and handout, by its key.
    pub log: BTreeMap<String, i64>,
}

/// What the other device's changes would do here.
#[derive(Clone, Debug, PartialEq)]
pub struct SyncPlan {
    pub import: Import,
    /// What it sent that was deleted here. That is left out, and the other device is to delete it too.
    pub deleted: Fingerprints,
}

impl SyncPlan {
    /// The titles of the candidates with a question that is left for later.
    pub fn undecided(&self) -> Vec<String> {
        let is_undecided = |it: &&ImportCandidate| {
            it.conflicts().iter().any(|question| it.resolution(question) == Resolution::Later)
        };
        self.import
            .candidates
            .iter()
            .filter(is_undecided)
            .map(|it| it.incoming.title().to_owned())
            .collect()
    }

    /// The indexes of the candidates in which both devices have changed one part.
    pub fn questions(&self) -> Vec<usize> {
        let candidates = self.import.candidates.iter().enumerate();
        candidates.filter(|(_, it)| !it.conflicts().is_empty()).map(|(index, _)| index).collect()
    }
}

/// The same on any two devices that have seen the same edits.
fn fingerprint(document: &Document) -> String {
    let members = document.table().into_iter().flat_map(|table| table.everyone());
    let sheets: BTreeSet<_> = members.map(|member| digest(&member.character.versions())).collect();
    digest(&(document.versions(), sheets))
}

impl Library {
    fn documents(&self) -> impl Iterator<Item = &Document> {
        [Kind::Character, Kind::Table]
            .into_iter()
            .flat_map(|kind| self.store.of_kind(kind))
            .filter_map(Record::document)
    }

    fn document_fingerprints(&self) -> Fingerprints {
        self.documents().map(|document| (document.place().key(), fingerprint(document))).collect()
    }

    fn log_entries(&self) -> impl Iterator<Item = &Record> {
        [Kind::Roll, Kind::Attempt, Kind::Handout]
            .into_iter()
            .flat_map(|kind| self.store.of_kind(kind))
    }

    pub fn inventory(&mut self) -> Inventory {
        self.refresh_all();
        Inventory {
            documents: self.document_fingerprints(),
            log: self.log_entries().map(|entry| (entry.key(), entry.revision())).collect(),
        }
    }

    /// All that a library with `theirs` lacks. The versions of one record go together, since an import
    /// that got only one could match it with the wrong one.
    pub fn changes_for(&mut self, theirs: &Inventory) -> File {
        self.refresh_all();
        let differs =
            |it: &&Document| theirs.documents.get(&it.place().key()) != Some(&fingerprint(it));
        let families: HashSet<_> =
            self.documents().filter(differs).map(Document::original_id).collect();
        let documents = self.documents().filter(|it| families.contains(&it.original_id()));
        let is_news = |entry: &&Record| {
            theirs.log.get(&entry.key()).is_none_or(|revision| *revision < entry.revision())
                && (self.document(&entry.place()).is_some()
                    || theirs.documents.contains_key(&entry.place().key()))
        };
        let entries = self.log_entries().filter(is_news).cloned();
        File {
            records: documents.cloned().map(Record::Document).chain(entries).collect(),
            ..File::default()
        }
    }

    pub fn plan_sync(
        &mut self,
        changes: Arc<File>,
        last: &LastSync,
    ) -> Result<SyncPlan, LibraryError> {
        let mut import = self.preview(&Destination::Library, changes)?;
        let mut deleted = Fingerprints::new();
        import.candidates.retain(|candidate| {
            let incoming = &candidate.incoming;
            let is_deleted = candidate.choice == Choice::Add && self.has_deleted(incoming, last);
            if is_deleted {
                deleted.insert(incoming.place().key(), fingerprint(incoming));
            }
            !is_deleted
        });
        let arriving: HashSet<_> = import.candidates.iter().map(|it| it.incoming.place()).collect();
        let has_owner = |place: &Place| arriving.contains(place) || self.document(place).is_some();
        import.extras.retain(|entry| has_owner(&entry.place()));
        Ok(SyncPlan { import, deleted })
    }

    /// Whether this library has deleted `incoming` since the `last` sync, with all its edits. One that
    /// the other device has changed meanwhile is kept.
    fn has_deleted(&self, incoming: &Document, last: &LastSync) -> bool {
        let key = incoming.place().key();
        if last.deleted.contains(&key) {
            return false;
        }
        // This holds even after the bin has been emptied.
        if !self.store.is_taken(&key) && last.held.get(&key) == Some(&fingerprint(incoming)) {
            return true;
        }
        self.deleted_documents().filter(|it| it.original_id() == incoming.original_id()).any(|it| {
            matches!(Merge::new(it, incoming).order(), VersionOrder::Same | VersionOrder::Older)
        })
    }

    fn deleted_documents(&self) -> impl Iterator<Item = &Document> {
        let bin = self.store.of_kind(Kind::Binned).filter_map(Record::binned);
        bin.filter(|binned| !binned.replaced && binned.seat.is_none()).map(|binned| &binned.item)
    }

    /// Saves all the characters and tables of `plan` or none, and drops nothing to make room.
    pub fn apply_sync(&mut self, plan: &SyncPlan) -> Result<ImportSummary, LibraryError> {
        self.import_with(&plan.import, WhenFull::DropNothing)
    }

    /// Those of `deleted` that are held here, and have not changed since the other device saw them.
    pub fn held_unchanged(&mut self, deleted: &Fingerprints) -> Vec<Document> {
        self.refresh_all();
        let is_deleted = |it: &&Document| {
            deleted.get(&it.place().key()).is_some_and(|theirs| *theirs == fingerprint(it))
        };
        self.documents().filter(is_deleted).cloned().collect()
    }

    /// What to remember of a sync that has just finished, after the one that left `earlier`.
    pub fn after_sync(&self, earlier: &LastSync) -> LastSync {
        let held = self.document_fingerprints();
        let binned = self.deleted_documents().map(|document| document.place().key());
        let known = earlier.held.keys().chain(&earlier.deleted).cloned().chain(binned);
        let deleted: BTreeSet<_> = known.filter(|key| !held.contains_key(key)).collect();
        LastSync { synced: self.now(), held, deleted: deleted.into_iter().collect() }
    }
}
