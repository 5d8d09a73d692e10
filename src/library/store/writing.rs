//! Changes to storage, made wholly or not at all.

use super::{REPLACED_VERSIONS, RecordStore, Saved, Slot};
use crate::{
    format::{
        Kind, Record, stored,
        stored::{Raw, Stored, Write},
    },
    library::{Full, LibraryError, Storage},
    model::{Document, edits::LastEdits, limits},
    rules::{id::Id, names::Named},
};
use std::collections::HashSet;

#[derive(Clone)]
pub enum Change {
    Put(Record),
    /// Puts an edit that was made on this device.
    Edit(Document, LastEdits),
    /// Puts back, as it was found, text that this version cannot read.
    PutRaw(Raw),
    Remove(String),
}

/// What to do if the changes do not fit in storage.
#[derive(Clone, Copy, PartialEq)]
pub enum WhenFull {
    /// Make room, or else keep the work in memory and save it once there is some.
    KeepInMemory,
    /// Make room, or else refuse.
    Refuse,
    /// Refuse, and drop nothing.
    DropNothing,
}

/// A change whose writes have been worked out, and that has yet to be made in memory.
enum Planned {
    Record(String, Stored),
    Raw(String),
    Removal(String),
}

impl RecordStore {
    pub fn apply(&mut self, changes: Vec<Change>, when_full: WhenFull) -> Result<(), LibraryError> {
        self.check_counts(&changes)?;
        let mut writes = Vec::new();
        let mut plans = Vec::new();
        for change in changes {
            plans.push(self.plan(change, &mut writes)?);
        }
        let saved = !self.cleared && self.write_all(&writes, when_full).is_ok();
        if !saved && !self.cleared && when_full != WhenFull::KeepInMemory {
            return Err(LibraryError::Full);
        }
        for plan in plans {
            self.settle(plan, saved);
        }
        if saved && when_full != WhenFull::DropNothing {
            self.save_unsaved();
        }
        Ok(())
    }

    /// Adds the writes that `change` takes to `writes`.
    fn plan(&self, change: Change, writes: &mut Vec<Write>) -> Result<Planned, LibraryError> {
        let (record, last_edits) = match change {
            Change::Put(record) => (record, None),
            Change::Edit(document, last_edits) => (Record::Document(document), Some(last_edits)),
            Change::PutRaw(Raw { key, text }) => {
                writes.push((key.clone(), Some(text)));
                return Ok(Planned::Raw(stored::owner(&key).to_owned()));
            }
            Change::Remove(key) => {
                writes.extend(self.keys_of(&key).into_iter().map(|key| (key, None)));
                return Ok(Planned::Removal(key));
            }
        };
        let key = record.key();
        let slot = self.slots.get(&key);
        let stored = Stored::revised(record, last_edits, &self.tab, slot.map(|slot| &slot.stored));
        writes.extend(
            stored.writes(slot.and_then(Slot::saved_record)).map_err(LibraryError::PastLimit)?,
        );
        Ok(Planned::Record(key, stored))
    }

    /// Makes a change in memory, whether or not it `is_saved` in storage.
    fn settle(&mut self, plan: Planned, is_saved: bool) {
        match plan {
            Planned::Record(key, stored) => {
                let before = self.forget(&key).and_then(|slot| slot.saved);
                let saved = if is_saved {
                    Some(Saved { text: stored.text(), stored: stored.clone() })
                } else {
                    before
                };
                if !is_saved {
                    self.unsaved.insert(key.clone());
                }
                self.insert(key, Slot { stored, saved });
            }
            Planned::Raw(key) => _ = self.reread(&key),
            // Removing needs no room, so it happens even where the rest must wait.
            Planned::Removal(key) => {
                if !is_saved && let Some(storage) = &self.storage {
                    for key in self.keys_of(&key) {
                        storage.remove(&key);
                    }
                }
                self.forget(&key);
            }
        }
    }

    /// `key`, and then those of its record's parts.
    fn keys_of(&self, key: &str) -> Vec<String> {
        let mut keys = vec![key.to_owned()];
        if let Some(saved) = self.slots.get(key).and_then(Slot::saved_record) {
            keys.extend(saved.part_keys());
        }
        if let Some(unreadable) = self.unreadable.get(key) {
            keys.extend(unreadable.parts.iter().map(|raw| raw.key.clone()));
        }
        keys
    }

    /// Refuses changes that would leave more records of a kind than a backup can hold.
    fn check_counts(&self, changes: &[Change]) -> Result<(), LibraryError> {
        let mut growth = [0_isize; Kind::ALL.len()];
        for change in changes {
            match change {
                Change::Put(record) if !self.slots.contains_key(&record.key()) => {
                    growth[record.kind().index()] += 1
                }
                Change::Remove(key) => {
                    if let Some(removed) = self.get(key) {
                        growth[removed.kind().index()] -= 1;
                    }
                }
                _ => {}
            }
        }
        for (&kind, growth) in Kind::ALL.iter().zip(growth) {
            // Set-ups and live records are in no backup, and a place has at most one of each.
            if growth > 0
                && !kind.is_device_only()
                && self.count(kind) + growth.unsigned_abs() > limits::RECORDS
            {
                return Err(LibraryError::TooManyRecords);
            }
        }
        Ok(())
    }

    /// Tries again with what did not fit, unless another tab has written there since.
    pub fn save_unsaved(&mut self) {
        if self.cleared {
            return;
        }
        let mut keys: Vec<_> = self.unsaved.iter().cloned().collect();
        keys.sort_by_key(|key| Kind::of_key(key));
        for key in keys {
            let Some(storage) = &self.storage else { return };
            let Some(slot) = self.slots.get(&key) else { continue };
            let stored =
                Stored::revised(slot.stored.record.clone(), None, &self.tab, Some(&slot.stored));
            // Only a character or a table is worth dropping other records for.
            let when_full = if stored.record.document().is_some() {
                WhenFull::Refuse
            } else {
                WhenFull::DropNothing
            };
            if storage.get(&key).as_ref() == slot.saved_text()
                && let Ok(writes) = stored.writes(slot.saved_record())
                && self.write_all(&writes, when_full).is_ok()
            {
                self.settle(Planned::Record(key, stored), true);
            }
        }
    }

    /// The records that may be dropped to make room for `writes`, in order: replaced versions past
    /// [`REPLACED_VERSIONS`], which only format 1 or an import leaves, and then the oldest rolls
    /// that no live table is waiting for.
    fn spare_keys(&self, writes: &[Write]) -> Vec<String> {
        let versions = self.replaced_beyond(REPLACED_VERSIONS).into_iter().rev();
        let versions = versions.map(|binned| Kind::Binned.key(binned.id.as_str()));
        // A roll is never dropped for the sake of an older one.
        let first_roll = writes
            .iter()
            .filter(|(key, text)| text.is_some() && Kind::of_key(key) == Some(Kind::Roll))
            .map(|(key, _)| key)
            .min();
        let rolls = self
            .slots_of(Kind::Roll)
            .map(|(key, _)| key)
            .filter(|key| first_roll.is_none_or(|first| *key < first));
        let written: HashSet<_> = writes.iter().map(|(key, _)| key).collect();
        let unsent = self.unsent_rolls();
        versions
            .chain(rolls.cloned())
            .filter(|key| !written.contains(key) && !unsent.contains(key) && !self.is_unsaved(key))
            .collect()
    }

    /// Makes every write. If they do not fit, storage is put back as it was.
    fn write_all(&mut self, writes: &[Write], when_full: WhenFull) -> Result<(), Full> {
        let Some(storage) = self.storage.as_deref() else { return Ok(()) };
        let mut journal = Journal { storage, undo: Vec::new() };
        // The records that may be dropped are only listed once a write has failed.
        let mut spare = None;
        let mut dropped = Vec::new();
        for (key, text) in writes {
            while journal.write(key, text.as_deref()).is_err() {
                let next_spare = match when_full {
                    WhenFull::DropNothing => None,
                    WhenFull::KeepInMemory | WhenFull::Refuse => {
                        spare.get_or_insert_with(|| self.spare_keys(writes).into_iter()).next()
                    }
                };
                let Some(spare_key) = next_spare else {
                    journal.roll_back();
                    return Err(Full);
                };
                journal.write(&spare_key, None)?;
                dropped.push(spare_key);
            }
        }
        for key in dropped {
            self.dropped.extend(Kind::of_key(&key));
            self.forget(&key);
        }
        Ok(())
    }
}

/// Writes that can be taken back.
struct Journal<'a> {
    storage: &'a dyn Storage,
    undo: Vec<Write>,
}

impl Journal<'_> {
    fn put(&self, key: &str, text: Option<&str>) -> Result<(), Full> {
        match text {
            Some(text) => self.storage.set(key, text)?,
            None => self.storage.remove(key),
        }
        Ok(())
    }

    fn write(&mut self, key: &str, text: Option<&str>) -> Result<(), Full> {
        let before = self.storage.get(key);
        self.put(key, text)?;
        self.undo.push((key.to_owned(), before));
        Ok(())
    }

    /// Undoes the writes, the latest first. That can't fail, since each step returns to a state
    /// that fitted a moment ago.
    fn roll_back(&self) {
        for (key, text) in self.undo.iter().rev() {
            _ = self.put(key, text.as_deref());
        }
    }
}
