//! The records in memory, and what is known of their state in storage.

mod reading;
mod writing;

pub use reading::ExternalChange;
pub use writing::{Change, WhenFull};

use super::Storage;
use crate::{
    format::{
        Binned, Kind, ReadError, Record,
        stored::{Raw, Stored},
    },
    model::Dot,
    play::{Place, Time},
    rules::id::Id,
};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    sync::Arc,
};

/// How many replaced versions the bin keeps of each character, seat and table.
pub const REPLACED_VERSIONS: usize = 3;

/// Whether what is on the screen is also in storage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Saving {
    Saved,
    Blocked,
    Full,
    /// Storage was emptied under this tab, whose memory now holds the last copy.
    Cleared,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Changed {
    /// A character or a table.
    Record(Place),
    /// The rolls or the failed attempts there.
    Log(Place),
    Setup(Place),
    Live(Place),
    Bin,
    Unreadable,
    Backup,
}

/// A stored record that is left untouched because it cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub struct Unreadable {
    pub raw: Raw,
    /// A table's members and challenges.
    pub parts: Vec<Raw>,
    pub error: ReadError,
}

struct Slot {
    stored: Stored,
    /// What storage was last seen to hold. Its text shows when another tab has written.
    saved: Option<(String, Stored)>,
}

pub struct RecordStore {
    storage: Option<Box<dyn Storage>>,
    pub tab: String,
    slots: BTreeMap<String, Slot>,
    /// The keys of the slots that are newer than storage.
    unsaved: BTreeSet<String>,
    unreadable: BTreeMap<String, Unreadable>,
    /// Notes that did not fit.
    unsaved_notes: HashMap<&'static str, String>,
    cleared: bool,
    changes: HashSet<Changed>,
    dropped: Vec<Kind>,
}

/// The number that a roll's or a binned record's id starts with, which gives their order.
fn sequence(id: &str) -> Time {
    id.split_once('-')
        .filter(|(number, _)| number.len() == 13)
        .and_then(|(number, _)| number.parse().ok())
        .unwrap_or(0)
}

impl RecordStore {
    pub fn new(storage: Option<Box<dyn Storage>>, tab: String) -> Self {
        Self {
            storage,
            tab,
            slots: BTreeMap::new(),
            unsaved: BTreeSet::new(),
            unreadable: BTreeMap::new(),
            unsaved_notes: HashMap::new(),
            cleared: false,
            changes: HashSet::new(),
            dropped: Vec::new(),
        }
    }

    pub fn saving(&self) -> Saving {
        match self.storage {
            None => Saving::Blocked,
            Some(_) if self.cleared => Saving::Cleared,
            Some(_) if self.unsaved.is_empty() => Saving::Saved,
            Some(_) => Saving::Full,
        }
    }

    pub fn take_changes(&mut self) -> Vec<Changed> {
        self.changes.drain().collect()
    }

    /// The kinds of the records that have made room for others.
    pub fn take_dropped(&mut self) -> Vec<Kind> {
        std::mem::take(&mut self.dropped)
    }

    pub fn get(&self, key: &str) -> Option<&Record> {
        self.slots.get(key).map(|slot| &slot.stored.record)
    }

    pub fn dot(&self, key: &str) -> Option<&Dot> {
        self.slots.get(key)?.stored.dot.as_ref()
    }

    pub fn is_unsaved(&self, key: &str) -> bool {
        self.unsaved.contains(key)
    }

    /// Whether anything lies under `key`, readable or not.
    pub fn is_taken(&self, key: &str) -> bool {
        self.slots.contains_key(key) || self.unreadable.contains_key(key)
    }

    fn slots_of(&self, kind: Kind) -> impl DoubleEndedIterator<Item = (&String, &Slot)> {
        let start = kind.key("");
        // The prefix ends in a colon, and a semicolon is the next character.
        let end = [start.trim_end_matches(':'), ";"].concat();
        self.slots.range(start..end)
    }

    /// In the order of their ids.
    pub fn of_kind(&self, kind: Kind) -> impl DoubleEndedIterator<Item = &Record> {
        self.slots_of(kind).map(|(_, slot)| &slot.stored.record)
    }

    pub fn all(&self) -> impl Iterator<Item = &Record> {
        self.slots.values().map(|slot| &slot.stored.record)
    }

    pub fn unreadable(&self) -> impl Iterator<Item = &Unreadable> {
        self.unreadable.values()
    }

    pub fn last_sequence(&self, kind: Kind) -> Time {
        let start = kind.key("").len();
        self.slots_of(kind)
            .rev()
            .map(|(key, _)| sequence(&key[start..]))
            .find(|number| *number > 0)
            .unwrap_or(0)
    }

    /// What is in the bin, the latest first.
    pub fn bin(&self) -> Vec<Arc<Binned>> {
        let mut all: Vec<_> =
            self.of_kind(Kind::Binned).filter_map(Record::binned).cloned().collect();
        all.sort_by_key(|binned| Reverse((sequence(binned.id.as_str()), binned.at)));
        all
    }

    /// The replaced versions that have `kept` later ones of their character, seat or table.
    pub fn replaced_beyond(&self, kept: usize) -> Vec<Arc<Binned>> {
        let mut counts = HashMap::new();
        let mut all = self.bin();
        all.retain(|binned| {
            let whose = (binned.item.place(), binned.seat.as_ref().map(|seat| seat.table.clone()));
            binned.replaced
                && *counts.entry(whose).and_modify(|count| *count += 1).or_insert(1) > kept
        });
        all
    }

    /// A small fact about the library that is no record, such as when it was backed up.
    pub fn note(&self, key: &'static str) -> Option<String> {
        self.unsaved_notes.get(key).cloned().or_else(|| self.storage.as_ref()?.get(key))
    }

    pub fn set_note(&mut self, key: &'static str, text: String) {
        self.unsaved_notes.remove(key);
        if self
            .storage
            .as_ref()
            .filter(|_| !self.cleared)
            .is_none_or(|storage| storage.set(key, &text).is_err())
        {
            self.unsaved_notes.insert(key, text);
        }
        self.changes.insert(Changed::Backup);
    }

    fn report(&mut self, record: &Record) {
        self.changes.insert(match record.kind() {
            Kind::Character | Kind::Table => Changed::Record(record.place()),
            Kind::Roll | Kind::Attempt => Changed::Log(record.place()),
            Kind::Setup => Changed::Setup(record.place()),
            Kind::Live => Changed::Live(record.place()),
            Kind::Binned => Changed::Bin,
        });
    }

    fn insert(&mut self, key: String, slot: Slot) {
        self.report(&slot.stored.record);
        self.slots.insert(key, slot);
    }

    fn forget(&mut self, key: &str) -> Option<Slot> {
        self.unsaved.remove(key);
        if self.unreadable.remove(key).is_some() {
            self.changes.insert(Changed::Unreadable);
        }
        self.slots.remove(key).inspect(|slot| self.report(&slot.stored.record))
    }
}
