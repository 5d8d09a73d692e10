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
                    self.store.apply(changes.clone(), WhenFull::Yield).is_err()
                });
                for (record, changes) in waiting {
                    self.store.apply(changes, WhenFull::CarryOn)?;
                    if self.store.is_unsaved(&record.place().key()) {
                        unsaved.push(record.title().to_owned());
                    }
                }
            }
            applied => applied?,
        }
        for held in import
            .candidates
            .iter()
            .filter(|candidate| candidate.choice == Some(Choice::Update))
            .flat_map(|candidate| &candidate.held)
        {
            if let Some(now) = self.document(&held.place()).cloned() {
                self.note_step(held.clone(), &now, Edit::new("Update from a link or file"));
            }
        }
        Ok(unsaved)
    }

    /// The record that an arrival leaves, and the changes that put it there.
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
            _ if is_taken || candidate.rival => {
                incoming.as_other_version(&self.environment.random_text(10))
            }
            _ => incoming,
        };
        changes.push(Change::Put(Record::Document(record.clone())));
        Ok(Some((record, changes)))
    }

    /// What people deleted comes first, then failed attempts, the latest rolls and old versions.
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
        let raws = import
            .unreadable
            .iter()
            .filter_map(|raw| Some((Kind::of_key(&raw.key)?, Change::PutRaw(raw.clone()))));
        let all: Vec<_> = raws
            .chain(extras.into_iter().map(|record| (record.kind(), Change::Put(record.clone()))))
            .collect();
        if self
            .store
            .apply(all.iter().map(|(_, change)| change.clone()).collect(), WhenFull::Yield)
            .is_ok()
        {
            done.restored = all.into_iter().map(|(kind, _)| kind).collect();
            return;
        }
        for (kind, change) in all {
            let fits = self.store.apply(vec![change], WhenFull::Yield).is_ok();
            if fits { &mut done.restored } else { &mut done.left_out }.push(kind);
        }
    }
}
