//! Bringing memory in line with storage, which other tabs and the browser change unasked.

use super::{Changed, RecordStore, Slot, Unreadable};
use crate::format::{
    Kind, Record,
    stored::{self, Raw, Stored},
};
use std::collections::BTreeSet;

/// What another tab did to a record.
pub struct ExternalChange {
    pub before: Option<Record>,
    /// `before` held work of this tab's that the other never saw.
    pub overwritten: bool,
    /// The other tab.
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
        let seen = self.slots.get(key).and_then(|slot| slot.saved.as_ref()).map(|(text, _)| text);
        let unchanged = match self.unreadable.get(key) {
            Some(found) => Some(&found.raw.text) == text.as_ref() && found.parts == self.parts(key),
            None => text.as_ref() == seen,
        };
        if unchanged || (text.is_none() && self.notice_clearing()) {
            return None;
        }
        let unsaved = self.is_unsaved(key);
        let before = self.forget(key).map(|slot| slot.stored);
        if let Some(text) = text {
            self.remember(key, text);
        }
        let theirs = self.slots.get(key).map(|slot| &slot.stored);
        let lost = before
            .as_ref()
            .zip(theirs)
            .is_some_and(|(mine, theirs)| mine.lost_to(theirs, &self.tab));
        Some(ExternalChange {
            by: theirs.map_or("", Stored::tab).to_owned(),
            before: before.map(|stored| stored.record),
            overwritten: unsaved || lost,
        })
    }

    fn parts(&self, key: &str) -> Vec<Raw> {
        let Some(storage) =
            self.storage.as_ref().filter(|_| Kind::of_key(key) == Some(Kind::Table))
        else {
            return Vec::new();
        };
        let mut keys = storage.keys();
        keys.retain(|part| part != key && stored::owner(part) == key);
        keys.sort();
        keys.into_iter().filter_map(|key| Some(Raw { text: storage.get(&key)?, key })).collect()
    }

    pub(super) fn remember(&mut self, key: &str, text: String) {
        match Stored::read(key, &text, &|part| self.storage.as_ref()?.get(part)) {
            Ok(stored) => {
                self.insert(key.to_owned(), Slot { saved: Some((text, stored.clone())), stored })
            }
            // One that is listed as unreadable could be downloaded, and this holds a key.
            Err(_) if Kind::of_key(key) == Some(Kind::Live) => {}
            Err(error) => {
                let (raw, parts) = (Raw { key: key.to_owned(), text }, self.parts(key));
                self.unreadable.insert(key.to_owned(), Unreadable { raw, parts, error });
                self.changes.insert(Changed::Unreadable);
            }
        }
    }

    /// Whether all that was saved has vanished at once, as no tab would make it. If so, memory
    /// keeps it as unsaved work.
    fn notice_clearing(&mut self) -> bool {
        let Some(storage) = self.storage.as_ref() else { return false };
        let saved = || self.slots.iter().filter(|(_, slot)| slot.saved.is_some());
        let is_bin = |key: &String| Kind::of_key(key) == Some(Kind::Binned);
        let cleared = saved().all(|(key, _)| storage.get(key).is_none())
            && saved().any(|(_, slot)| slot.stored.record.document().is_some())
            && !storage.keys().iter().any(is_bin);
        if cleared {
            self.cleared = true;
            self.slots.values_mut().for_each(|slot| slot.saved = None);
            self.unsaved.extend(self.slots.keys().cloned());
        }
        cleared
    }

    /// Ends the state of being cleared: by saving what memory holds, or by letting it go.
    pub fn after_clearing(&mut self, keep: bool) {
        self.cleared = false;
        if keep {
            self.save_unsaved();
        } else {
            self.unsaved.clone().iter().for_each(|key| _ = self.forget(key));
        }
    }
}
