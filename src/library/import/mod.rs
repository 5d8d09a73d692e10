//! Carrying out a preview. It is applied wholly or not at all, but a backup restores as far as fits.

mod candidate;
mod logs;
mod matching;
mod preview;
mod summary;

pub use candidate::{Choice, ImportCandidate, ImportStatus};
pub use preview::{Destination, Import};
pub use summary::ImportSummary;

use super::{
    Library, LibraryError,
    saving::Durability,
    store::{Change, Saving, WhenFull},
};
use crate::{
    format::{Kind, Record},
    model::{Document, merge::Merged},
};
use std::cmp::Reverse;

/// A character or a table, and the changes that save it.
struct Planned {
    record: Document,
    changes: Vec<Change>,
}

impl Library {
    pub fn import(&mut self, import: &Import) -> Result<ImportSummary, LibraryError> {
        self.import_with(import, WhenFull::Refuse)
    }

    pub(super) fn import_with(
        &mut self,
        import: &Import,
        when_full: WhenFull,
    ) -> Result<ImportSummary, LibraryError> {
        self.refresh_all();
        let titles = |chosen: &dyn Fn(&ImportCandidate) -> bool| {
            let chosen = import.candidates.iter().filter(|candidate| chosen(candidate));
            chosen.map(|candidate| candidate.incoming.title().to_owned()).collect()
        };
        let mut done = ImportSummary {
            added: titles(&|candidate| candidate.choice == Choice::Add),
            updated: titles(&ImportCandidate::updates),
            doubled: titles(&ImportCandidate::makes_another_version),
            kept: titles(&|it| it.choice == Choice::Skip && it.status != ImportStatus::Same),
            ..ImportSummary::default()
        };
        match &import.destination {
            Destination::Table(id) => self.seat(id, &import.candidates)?,
            Destination::Library => {
                done.unsaved = self.save_documents(import, when_full)?;
                self.restore_extras(import, &mut done);
                self.note_restored(&import.source);
            }
        }
        Ok(done)
    }

    /// Saves the characters and tables, and names those that had to stay in memory.
    fn save_documents(
        &mut self,
        import: &Import,
        when_full: WhenFull,
    ) -> Result<Vec<String>, LibraryError> {
        let durability = match self.saving() {
            Saving::Saved | Saving::Blocked => Durability::SavedOrRefused,
            Saving::Full | Saving::Cleared => Durability::MayWaitInMemory,
        };
        let planned = self.plan_all(import, durability)?;
        let all = planned.into_iter().flat_map(|planned| planned.changes).collect();
        let unsaved = match self.store.apply(all, when_full) {
            Err(LibraryError::Full) if import.source.backed_up.is_some() => {
                self.save_what_fits(import)?
            }
            applied => applied.map(|()| Vec::new())?,
        };
        for candidate in import.candidates.iter().filter(|candidate| candidate.updates()) {
            if let Some(held) = candidate.held() {
                self.note_merge(held.clone(), "Update from a link or file");
            }
        }
        Ok(unsaved)
    }

    fn save_what_fits(&mut self, import: &Import) -> Result<Vec<String>, LibraryError> {
        let mut waiting = self.plan_all(import, Durability::MayWaitInMemory)?;
        waiting.retain(|it| self.store.apply(it.changes.clone(), WhenFull::DropNothing).is_err());
        let mut unsaved = Vec::new();
        for Planned { record, changes } in waiting {
            self.store.apply(changes, WhenFull::KeepInMemory)?;
            if self.store.is_unsaved(&record.place().key()) {
                unsaved.push(record.title().to_owned());
            }
        }
        Ok(unsaved)
    }

    fn plan_all(
        &mut self,
        import: &Import,
        durability: Durability,
    ) -> Result<Vec<Planned>, LibraryError> {
        let mut planned = Vec::new();
        for candidate in &import.candidates {
            planned.extend(match candidate.choice {
                Choice::Add => Some(self.plan_addition(candidate)?),
                Choice::Update | Choice::GoBack => self.plan_update(candidate, durability)?,
                Choice::Skip if candidate.brings_only_history() => {
                    self.plan_update(candidate, durability).unwrap_or(None)
                }
                Choice::Skip => None,
            });
        }
        Ok(planned)
    }

    fn plan_addition(&mut self, candidate: &ImportCandidate) -> Result<Planned, LibraryError> {
        let mut record = candidate.incoming.clone();
        if candidate.held().is_none() && self.document(&record.place()).is_some() {
            return Err(candidate.stale());
        }
        if self.store.is_taken(&record.place().key()) || candidate.is_second_in_import {
            record = record.as_other_version(&self.environment.random_text(10));
        }
        Ok(Planned { changes: vec![Change::Put(Record::Document(record.clone()))], record })
    }

    /// `None` if it changes nothing.
    fn plan_update(
        &mut self,
        candidate: &ImportCandidate,
        durability: Durability,
    ) -> Result<Option<Planned>, LibraryError> {
        let held = candidate.held().filter(|held| self.document(&held.place()) == Some(held));
        let held = held.ok_or_else(|| candidate.stale())?;
        let (merged, last_edits) =
            self.write_as_author(&held.place(), durability, |author| candidate.merged(author));
        let is_change =
            |it: &Merged| it.document.history() != held.history() || it.other_version.is_some();
        let Some(merged) = merged.filter(is_change) else {
            return Ok(None);
        };
        let mut changes = Vec::new();
        if candidate.updates() && merged.document.differs_from(held) {
            changes = self.bin_replaced(held.clone(), None);
        }
        if let Some(other) = merged.other_version {
            let other = other.as_other_version(&self.environment.random_text(10));
            changes.push(Change::Put(Record::Document(other)));
        }
        changes.push(Change::Edit(merged.document.clone(), last_edits));
        Ok(Some(Planned { record: merged.document, changes }))
    }

    /// Restores as much as fits, the most valuable first: unreadable records, deleted ones, failed
    /// attempts, the latest rolls, and then replaced versions.
    fn restore_extras(&mut self, import: &Import, done: &mut ImportSummary) {
        let mut extras: Vec<_> = import.extras.iter().collect();
        extras.sort_by_cached_key(|record| {
            let rank = match record {
                Record::Binned(binned) if !binned.replaced => 0,
                Record::Attempt(_) | Record::Handout(_) => 1,
                Record::Roll(_) => 2,
                _ => 3,
            };
            (rank, Reverse(record.key()))
        });
        let mut all = Vec::new();
        for raw in &import.unreadable {
            if let Some(kind) = Kind::of_key(&raw.key) {
                all.push((kind, Change::PutRaw(raw.clone())));
            }
        }
        for record in extras {
            all.push((record.kind(), Change::Put(record.clone())));
        }
        let displaced = import.displaced.iter().cloned().map(Change::Remove);
        let changes = displaced.chain(all.iter().map(|(_, change)| change.clone())).collect();
        if self.store.apply(changes, WhenFull::DropNothing).is_ok() {
            done.restored = all.into_iter().map(|(kind, _)| kind).collect();
            return;
        }
        for (kind, change) in all {
            if self.store.apply(vec![change], WhenFull::DropNothing).is_ok() {
                done.restored.push(kind);
            } else {
                done.left_out.push(kind);
            }
        }
    }
}
