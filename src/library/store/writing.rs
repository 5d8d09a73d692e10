//! Changes to storage, made wholly or not at all.

use super::{REPLACED_VERSIONS, RecordStore, Slot};
use crate::{
    format::{
        Kind, Record,
        stored::{self, Raw, Stored, Write},
    },
    library::{Full, LibraryError, Storage},
    model::{Document, Dot, limits},
    rules::{id::Id, names::Named},
};
use std::collections::HashSet;

#[derive(Clone)]
pub enum Change {
    Put(Record),
    /// Puts an edit that was made on this device.
    Edit(Document, Dot),
    /// Puts back what this version cannot read.
    PutRaw(Raw),
    Remove(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum WhenFull {
    /// Make room, or else keep the work in memory and save it once there is some.
    CarryOn,
    /// Make room, or else refuse.
    Refuse,
    /// Refuse, and drop nothing.
    Yield,
}

/// A change as it will lie in memory.
enum Planned {
    Record(String, Stored),
    Raw(String),
    Removal(String),
}

impl RecordStore {
    pub fn apply(&mut self, changes: Vec<Change>, when_full: WhenFull) -> Result<(), LibraryError> {
        self.check_counts(&changes)?;
        let (mut writes, mut plans) = (Vec::new(), Vec::new());
        for change in changes {
            plans.push(self.plan(change, &mut writes)?);
        }
        let saved = !self.cleared && self.write_all(&writes, when_full != WhenFull::Yield).is_ok();
        if !saved && !self.cleared && when_full != WhenFull::CarryOn {
            return Err(LibraryError::Full);
        }
        for plan in plans {
            self.settle(plan, saved);
        }
        if saved && when_full != WhenFull::Yield {
            self.save_unsaved();
        }
        Ok(())
    }

    fn plan(&self, change: Change, writes: &mut Vec<Write>) -> Result<Planned, LibraryError> {
        let (record, dot) = match change {
            Change::Put(record) => (record, None),
            Change::Edit(document, dot) => (Record::Document(document), Some(dot)),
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
        let stored = Stored::revised(record, dot, &self.tab, slot.map(|slot| &slot.stored));
        writes.extend(stored.writes(slot.and_then(Slot::saved)).map_err(LibraryError::PastLimit)?);
        Ok(Planned::Record(key, stored))
    }

    fn settle(&mut self, plan: Planned, is_saved: bool) {
        match plan {
            Planned::Record(key, stored) => {
                let before = self.forget(&key).and_then(|slot| slot.saved);
                let saved = if is_saved { Some((stored.text(), stored.clone())) } else { before };
                self.unsaved.extend((!is_saved).then(|| key.clone()));
                self.insert(key, Slot { stored, saved });
            }
            Planned::Raw(key) => _ = self.reread(&key),
            // Removing needs no room, so it happens even where the rest must wait.
            Planned::Removal(key) => {
                for storage in self.storage.iter().filter(|_| !is_saved) {
                    self.keys_of(&key).iter().for_each(|key| storage.remove(key));
                }
                self.forget(&key);
            }
        }
    }

    /// `key`, and then those of its record's parts.
    fn keys_of(&self, key: &str) -> Vec<String> {
        let parts = self.slots.get(key).and_then(Slot::saved).map(Stored::part_keys);
        let unread = self.unreadable.get(key).into_iter().flat_map(|found| &found.parts);
        let parts = parts.into_iter().flatten().chain(unread.map(|raw| raw.key.clone()));
        std::iter::once(key.to_owned()).chain(parts).collect()
    }

    fn check_counts(&self, changes: &[Change]) -> Result<(), LibraryError> {
        let mut growth = [0_isize; Kind::ALL.len()];
        for change in changes {
            match change {
                Change::Put(record) if !self.slots.contains_key(&record.key()) => {
                    growth[record.kind().index()] += 1
                }
                Change::Remove(key) => {
                    self.get(key).iter().for_each(|gone| growth[gone.kind().index()] -= 1)
                }
                _ => {}
            }
        }
        // What stays here is as many as its owners, and no file holds it.
        let overflows = |(&kind, growth): (&Kind, isize)| {
            growth > 0
                && !kind.is_device_only()
                && self.slots_of(kind).count() + growth.unsigned_abs() > limits::RECORDS
        };
        if Kind::ALL.iter().zip(growth).any(overflows) {
            Err(LibraryError::TooManyRecords)
        } else {
            Ok(())
        }
    }

    /// Tries again with what did not fit, unless another tab has written there since.
    pub fn save_unsaved(&mut self) {
        let mut keys: Vec<_> = self.unsaved.iter().filter(|_| !self.cleared).cloned().collect();
        keys.sort_by_key(|key| Kind::of_key(key));
        for key in keys {
            let Some((slot, storage)) = self.slots.get(&key).zip(self.storage.as_ref()) else {
                continue;
            };
            let stored =
                Stored::revised(slot.stored.record.clone(), None, &self.tab, Some(&slot.stored));
            if storage.get(&key).as_ref() == slot.saved.as_ref().map(|(text, _)| text)
                && let Ok(writes) = stored.writes(slot.saved())
                && self.write_all(&writes, stored.record.document().is_some()).is_ok()
            {
                self.settle(Planned::Record(key, stored), true);
            }
        }
    }

    /// What may make room, in the order that it goes: replaced versions past the stated number,
    /// which only format 1 or an import leaves, and then the oldest rolls.
    fn spare_keys(&self, writes: &[Write]) -> Vec<String> {
        let versions = self.replaced_beyond(REPLACED_VERSIONS).into_iter().rev();
        let versions = versions.map(|binned| Kind::Binned.key(binned.id.as_str()));
        // A roll never makes room for an older one.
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
        versions
            .chain(rolls.cloned())
            .filter(|key| !written.contains(key) && !self.is_unsaved(key))
            .collect()
    }

    /// Makes every write. If they do not fit, storage is put back as it was.
    fn write_all(&mut self, writes: &[Write], may_make_room: bool) -> Result<(), Full> {
        let Some(storage) = self.storage.as_deref() else { return Ok(()) };
        let mut journal = Journal { storage, undo: Vec::new() };
        let (mut spare, mut dropped) = (None, Vec::new());
        for (key, text) in writes {
            while journal.write(key, text.as_deref()).is_err() {
                let next = may_make_room.then(|| {
                    spare.get_or_insert_with(|| self.spare_keys(writes).into_iter()).next()
                });
                let Some(key) = next.flatten() else {
                    journal.roll_back();
                    return Err(Full);
                };
                journal.write(&key, None)?;
                dropped.push(key);
            }
        }
        for key in dropped {
            self.dropped.extend(Kind::of_key(&key));
            self.forget(&key);
        }
        Ok(())
    }
}

impl Slot {
    fn saved(&self) -> Option<&Stored> {
        self.saved.as_ref().map(|(_, stored)| stored)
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
        self.put(key, text).map(|()| self.undo.push((key.to_owned(), before)))
    }

    /// In reverse, each step returns to a state that fitted a moment ago.
    fn roll_back(&self) {
        for (key, text) in self.undo.iter().rev() {
            _ = self.put(key, text.as_deref());
        }
    }
}
