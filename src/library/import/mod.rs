//! Carrying out a preview. It is applied wholly or not at all, but a backup restores as far as fits.

mod candidate;
mod preview;
mod summary;

pub use candidate::{Choice, ImportCandidate, ImportStatus};
pub use preview::{Destination, Import};
pub use summary::ImportSummary;

use super::{
    Edit, Library, LibraryError,
    store::{Change, WhenFull},
};
use crate::{
    format::{Kind, Record},
    model::Document,
};
use std::cmp::Reverse;

impl Library {
    pub fn import(&mut self, import: &Import) -> Result<ImportSummary, LibraryError> {
        if let Some(candidate) = import.undecided() {
            return Err(LibraryError::Undecided(candidate.incoming.title().to_owned()));
        }
        self.refresh_all();
        let titles = |chosen: &dyn Fn(&ImportCandidate) -> bool| {
            let chosen = import.candidates.iter().filter(|candidate| chosen(candidate));
            chosen.map(|candidate| candidate.incoming.title().to_owned()).collect()
        };
        let mut done = ImportSummary {
            added: titles(&|candidate| candidate.choice == Some(Choice::Add)),
            updated: titles(&ImportCandidate::updates),
            kept: titles(&|candidate| {
                candidate.choice == Some(Choice::Skip) && candidate.status != ImportStatus::Same
            }),
            ..ImportSummary::default()
        };
        match &import.destination {
            Destination::Table(id) => self.seat(id, &import.candidates)?,
            Destination::Library => {
                done.unsaved = self.save_documents(import)?;
                self.restore_extras(import, &mut done);
                self.note_restored(&import.source);
            }
        }
        Ok(done)
    }

    /// Saves the characters and tables, and names those that had to stay in memory.
    fn save_documents(&mut self, import: &Import) -> Result<Vec<String>, LibraryError> {
        let mut planned = Vec::new();
        for candidate in &import.candidates {
            planned.extend(self.plan(candidate)?);
        }
        let all = planned.iter().flat_map(|(_, changes)| changes).cloned().collect();
        let mut unsaved = Vec::new();
        match self.store.apply(all, WhenFull::Refuse) {
            Err(LibraryError::Full) if import.source.backed_up.is_some() => {
                let mut waiting = planned.clone();
                waiting.retain(|(_, changes)| {
                    self.store.apply(changes.clone(), WhenFull::DropNothing).is_err()
                });
                for (record, changes) in waiting {
                    self.store.apply(changes, WhenFull::KeepInMemory)?;
                    if self.store.is_unsaved(&record.place().key()) {
                        unsaved.push(record.title().to_owned());
                    }
                }
            }
            applied => applied?,
        }
        for candidate in &import.candidates {
            if candidate.choice == Some(Choice::Update)
                && let Some(held) = &candidate.held
                && let Some(now) = self.document(&held.place()).cloned()
            {
                self.note_step(held.clone(), &now, Edit::new("Update from a link or file"));
            }
        }
        Ok(unsaved)
    }

    /// The record that a candidate results in, and the changes that save it. `None` if skipped.
    fn plan(
        &mut self,
        candidate: &ImportCandidate,
    ) -> Result<Option<(Document, Vec<Change>)>, LibraryError> {
        let (incoming, mut changes) = (candidate.incoming.clone(), Vec::new());
        let is_taken = self.store.is_taken(&incoming.place().key());
        let stale = || LibraryError::Stale(candidate.incoming.title().to_owned());
        let record = match &candidate.held {
            Some(held) if candidate.updates() => {
                let now = self
                    .document(&held.place())
                    .cloned()
                    .filter(|now| !now.differs_from(held))
                    .ok_or_else(stale)?;
                let updated = candidate.updated(&now, &self.new_dot());
                if updated.differs_from(&now) {
                    changes = self.bin_replaced(now, None);
                }
                updated
            }
            _ if candidate.choice != Some(Choice::Add) => return Ok(None),
            None if self.document(&incoming.place()).is_some() => return Err(stale()),
            _ if is_taken || candidate.is_second_in_import => {
                incoming.as_other_version(&self.environment.random_text(10))
            }
            _ => incoming,
        };
        changes.push(Change::Put(Record::Document(record.clone())));
        Ok(Some((record, changes)))
    }

    /// Restores as much as fits, the most valuable first: unreadable records, deleted ones, failed
    /// attempts, the latest rolls, and then replaced versions.
    fn restore_extras(&mut self, import: &Import, done: &mut ImportSummary) {
        let mut extras: Vec<_> = import.extras.iter().collect();
        extras.sort_by_cached_key(|record| {
            let rank = match record {
                Record::Binned(binned) if !binned.replaced => 0,
                Record::Attempt(_) => 1,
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
        let changes = all.iter().map(|(_, change)| change.clone()).collect();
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
