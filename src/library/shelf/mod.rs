//! The records in memory, and what is known of their state in storage.

mod writing;

pub use writing::{Change, WhenFull};

use super::{Saving, Storage};
use crate::{
    document::{
        Kind, Record,
        file::Raw,
        stored::{self, PREFIX, Stored},
    },
    rules::names::Named,
};

/// A stored record that is left untouched because it cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub struct Unreadable {
    pub raw: Raw,
    pub cause: String,
}

struct Slot {
    key: String,
    stored: Stored,
    /// The text last seen in storage, which shows when another tab has written.
    seen: Option<String>,
}

pub struct Shelf {
    storage: Option<Box<dyn Storage>>,
    tab: String,
    /// Sorted by key, so that one kind's records lie together.
    slots: Vec<Slot>,
    /// The keys of the slots that are newer than storage.
    unsaved: Vec<String>,
    unreadable: Vec<Unreadable>,
    dropped_rolls: usize,
}

/// What another tab did to a record.
pub struct Surprise {
    pub before: Option<Record>,
    /// `before` held work of this tab's that the other never saw.
    pub overwritten: bool,
}

impl Shelf {
    pub fn new(storage: Option<Box<dyn Storage>>, tab: String) -> Self {
        Self {
            storage,
            tab,
            slots: Vec::new(),
            unsaved: Vec::new(),
            unreadable: Vec::new(),
            dropped_rolls: 0,
        }
    }

    pub fn saving(&self) -> Saving {
        match self.storage {
            None => Saving::Blocked,
            Some(_) if self.unsaved.is_empty() => Saving::Saved,
            Some(_) => Saving::Full,
        }
    }

    pub fn take_dropped_rolls(&mut self) -> usize {
        std::mem::take(&mut self.dropped_rolls)
    }

    fn find(&self, key: &str) -> Result<usize, usize> {
        self.slots.binary_search_by(|slot| slot.key.as_str().cmp(key))
    }

    fn slot(&self, key: &str) -> Option<&Slot> {
        self.find(key).ok().map(|index| &self.slots[index])
    }

    fn slots_of(&self, kind: Kind) -> &[Slot] {
        let (Ok(start) | Err(start)) = self.find(&stored::prefix(kind));
        let rest = &self.slots[start..];
        &rest[..rest.partition_point(|slot| slot.stored.record.kind() == kind)]
    }

    pub fn get(&self, key: &str) -> Option<&Record> {
        self.slot(key).map(|slot| &slot.stored.record)
    }

    /// Whether anything lies under `key`, readable or not.
    pub fn is_taken(&self, key: &str) -> bool {
        self.slot(key).is_some() || self.unreadable.iter().any(|found| found.raw.key == key)
    }

    /// In the order of their ids.
    pub fn of_kind(
        &self,
        kind: Kind,
    ) -> impl DoubleEndedIterator<Item = &Record> + ExactSizeIterator {
        self.slots_of(kind).iter().map(|slot| &slot.stored.record)
    }

    pub fn all(&self) -> impl Iterator<Item = &Record> {
        self.slots.iter().map(|slot| &slot.stored.record)
    }

    pub fn unreadable(&self) -> &[Unreadable] {
        &self.unreadable
    }

    /// Every key that is in storage or in memory.
    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.storage.as_ref().map(|storage| storage.keys()).unwrap_or_default();
        keys.retain(|key| !self.is_taken(key));
        keys.extend(self.slots.iter().map(|slot| slot.key.clone()));
        keys.extend(self.unreadable.iter().map(|found| found.raw.key.clone()));
        keys
    }

    /// Brings memory in line with what storage holds under `key`, if that has changed.
    pub fn reread(&mut self, key: &str) -> Option<Surprise> {
        let kind = key.strip_prefix(PREFIX)?.split_once(':')?.0;
        let text = self.storage.as_ref().filter(|_| Kind::NAMES.contains(&kind))?.get(key);
        let seen = match self.slot(key) {
            Some(slot) => slot.seen.as_ref(),
            None => self
                .unreadable
                .iter()
                .find(|found| found.raw.key == key)
                .map(|found| &found.raw.text),
        };
        if text.as_ref() == seen {
            return None;
        }
        let unsaved = self.unsaved.iter().any(|other| other == key);
        let before = self.forget(key);
        if let Some(text) = text {
            self.remember(key, text);
        }
        let overwritten = before
            .as_ref()
            .zip(self.slot(key))
            .is_some_and(|(mine, theirs)| mine.lost_to(&theirs.stored, &self.tab));
        Some(Surprise {
            before: before.map(|stored| stored.record),
            overwritten: unsaved || overwritten,
        })
    }

    fn remember(&mut self, key: &str, text: String) {
        match Stored::read(key, &text) {
            Ok(stored) => self.insert(Slot { key: key.to_owned(), stored, seen: Some(text) }),
            Err(cause) => {
                self.unreadable.push(Unreadable { raw: Raw { key: key.to_owned(), text }, cause })
            }
        }
    }

    fn insert(&mut self, slot: Slot) {
        match self.find(&slot.key) {
            Ok(index) => self.slots[index] = slot,
            Err(index) => self.slots.insert(index, slot),
        }
    }

    fn forget(&mut self, key: &str) -> Option<Stored> {
        self.unsaved.retain(|other| other != key);
        self.unreadable.retain(|found| found.raw.key != key);
        self.find(key).ok().map(|index| self.slots.remove(index).stored)
    }
}
