//! Reading records again from storage, which other tabs and the browser can change at any time.

use super::{Changed, RecordStore, Saved, Slot, Unreadable};
use crate::format::{
    Kind, Record, stored,
    stored::{Raw, Stored},
};
use std::collections::BTreeSet;

/// What became of this tab's work on a record that another has written.
#[derive(Clone, Copy, PartialEq)]
pub enum OwnWork {
    Seen,
    /// Some of it was only in memory.
    Unsaved,
    /// The two wrote at the same instant, so their edits may have the same numbers, and can't be merged.
    Overwritten,
}

/// What another tab did to a record.
pub struct ExternalChange {
    pub before: Option<Record>,
    pub own_work: OwnWork,
    /// The id of the other tab.
    pub by: String,
}

impl RecordStore {
    /// The key of every record that is in storage or in memory.
    pub fn keys(&self) -> BTreeSet<String> {
        let stored = self.storage.iter().flat_map(|storage| storage.keys());
        let held = self.slots.keys().chain(self.unreadable.keys()).cloned();
        stored.filter(|key| stored::owner(key) == key).chain(held).collect()
    }

    /// Takes in what storage holds under `key`, if that has changed.
    pub fn reread(&mut self, key: &str) -> Option<ExternalChange> {
        Kind::of_key(key)?;
        let text = self.storage.as_ref()?.get(key);
        let seen = self.slots.get(key).and_then(Slot::saved_text);
        let unchanged = match self.unreadable.get(key) {
            Some(found) => Some(&found.raw.text) == text.as_ref() && found.parts == self.parts(key),
            None => text.as_ref() == seen,
        };
        if unchanged || (text.is_none() && self.detect_clearing()) {
            return None;
        }
        let unsaved = self.is_unsaved(key);
        let before = self.forget(key).map(|slot| slot.stored);
        if let Some(text) = text {
            self.remember(key, text);
        }
        let theirs = self.slots.get(key).map(|slot| &slot.stored);
        let own_work = match (&before, theirs) {
            _ if unsaved => OwnWork::Unsaved,
            (Some(mine), Some(theirs)) if mine.lost_to(theirs, &self.tab) => OwnWork::Overwritten,
            _ => OwnWork::Seen,
        };
        Some(ExternalChange {
            by: theirs.map_or("", Stored::tab).to_owned(),
            before: before.map(|stored| stored.record),
            own_work,
        })
    }

    /// What storage holds of the members and challenges of the table under `key`.
    fn parts(&self, key: &str) -> Vec<Raw> {
        let Some(storage) = &self.storage else { return Vec::new() };
        if Kind::of_key(key) != Some(Kind::Table) {
            return Vec::new();
        }
        let mut keys = storage.keys();
        keys.retain(|part| part != key && stored::owner(part) == key);
        keys.sort();
        keys.into_iter().filter_map(|key| Some(Raw { text: storage.get(&key)?, key })).collect()
    }

    /// Reads `text` into memory, as a record or else as something unreadable.
    pub(super) fn remember(&mut self, key: &str, text: String) {
        match Stored::read(key, &text, &|part| self.storage.as_ref()?.get(part)) {
            Ok(stored) => {
                let saved = Some(Saved { text, stored: stored.clone() });
                self.insert(key.to_owned(), Slot { stored, saved });
            }
            // Unreadable records can be downloaded, and this one holds the table's secret key.
            Err(_) if Kind::of_key(key) == Some(Kind::Live) => {}
            Err(error) => {
                let (raw, parts) = (Raw { key: key.to_owned(), text }, self.parts(key));
                self.unreadable.insert(key.to_owned(), Unreadable { raw, parts, error });
                self.changes.insert(Changed::Unreadable);
            }
        }
    }

    /// Whether the browser has emptied storage: every saved record is gone, and the bin holds
    /// nothing, as it would if a tab had deleted them. If so, they stay in memory as unsaved work.
    fn detect_clearing(&mut self) -> bool {
        let Some(storage) = self.storage.as_ref() else { return false };
        let saved = || self.slots.iter().filter(|(_, slot)| slot.saved.is_some());
        let is_bin = |key: &String| Kind::of_key(key) == Some(Kind::Binned);
        let cleared = saved().all(|(key, _)| storage.get(key).is_none())
            && saved().any(|(_, slot)| slot.stored.record.document().is_some())
            && !storage.keys().iter().any(is_bin);
        if cleared {
            self.cleared = true;
            for slot in self.slots.values_mut() {
                slot.saved = None;
            }
            self.unsaved.extend(self.slots.keys().cloned());
        }
        cleared
    }

    /// Saves what is in memory again, after storage was emptied.
    pub fn save_after_clearing(&mut self) {
        self.cleared = false;
        self.save_unsaved();
    }

    /// Drops what is in memory too, after storage was emptied.
    pub fn discard_after_clearing(&mut self) {
        self.cleared = false;
        for key in self.unsaved.clone() {
            self.forget(&key);
        }
    }
}
