//! The records in memory, and what is known of their state in storage.

mod index;
mod reading;
mod writing;

use super::Storage;
use crate::{
    format::{
        Binned, Kind, ReadError, Record,
        stored::{Raw, Stored},
    },
    model::edits::LastEdits,
    play::{Attempt, Place, Roll, Time},
    rules::id::Id,
};
use index::Index;
pub use reading::{ExternalChange, OwnWork};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    sync::Arc,
};
pub use writing::{Change, WhenFull};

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
    Handouts(Place),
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

/// One record in memory.
struct Slot {
    stored: Stored,
    /// `None` if it has never been in storage.
    saved: Option<Saved>,
}

/// What storage was last seen to hold under a key.
struct Saved {
    /// If storage holds any other text, another tab has written.
    text: String,
    stored: Stored,
}

impl Slot {
    fn saved_text(&self) -> Option<&String> {
        Some(&self.saved.as_ref()?.text)
    }

    fn saved_record(&self) -> Option<&Stored> {
        Some(&self.saved.as_ref()?.stored)
    }
}

pub struct RecordStore {
    storage: Option<Box<dyn Storage>>,
    pub tab: String,
    slots: BTreeMap<String, Slot>,
    index: Index,
    /// The keys of the slots that are newer than storage.
    unsaved: BTreeSet<String>,
    unreadable: BTreeMap<String, Unreadable>,
    /// The values of [`RecordStore::note`] that did not fit in storage.
    unsaved_notes: HashMap<&'static str, String>,
    /// See [`Saving::Cleared`].
    cleared: bool,
    changes: HashSet<Changed>,
    dropped: Vec<Kind>,
}

/// The number that a roll's or a binned record's id starts with, which gives their order.
pub fn sequence(id: &str) -> Time {
    match id.split_once('-') {
        Some((number, _)) if number.len() == 13 => number.parse().unwrap_or(0),
        _ => 0,
    }
}

impl RecordStore {
    pub fn new(storage: Option<Box<dyn Storage>>, tab: String) -> Self {
        Self {
            storage,
            tab,
            slots: BTreeMap::new(),
            index: Index::default(),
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

    /// The kinds of the records that were dropped to make room, since this was last asked.
    pub fn take_dropped(&mut self) -> Vec<Kind> {
        std::mem::take(&mut self.dropped)
    }

    pub fn get(&self, key: &str) -> Option<&Record> {
        self.slots.get(key).map(|slot| &slot.stored.record)
    }

    /// This device's last edits to a record: as memory has them, and as storage does.
    pub fn last_edits(&self, key: &str) -> (LastEdits, LastEdits) {
        let slot = self.slots.get(key);
        let of =
            |stored: Option<&Stored>| stored.map(|it| it.last_edits.clone()).unwrap_or_default();
        (of(slot.map(|slot| &slot.stored)), of(slot.and_then(Slot::saved_record)))
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &Record> {
        self.unsaved.iter().filter_map(|key| self.get(key))
    }

    /// The keys of the rolls that have yet to reach a live table.
    pub fn unsent_rolls(&self) -> HashSet<String> {
        let guests = self.of_kind(Kind::Live).filter_map(|record| record.live()?.guest());
        guests
            .flat_map(|guest| &guest.outbox)
            .map(|entry| Kind::Roll.key(entry.id.as_str()))
            .collect()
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

    pub fn count(&self, kind: Kind) -> usize {
        self.index.count(kind)
    }

    /// The latest first.
    pub fn rolls_at(&self, place: &Place) -> Vec<Arc<Roll>> {
        self.index.rolls_at(place)
    }

    /// The latest first.
    pub fn attempts_at(&self, place: &Place) -> Vec<Arc<Attempt>> {
        self.index.attempts_at(place)
    }

    pub fn all(&self) -> impl Iterator<Item = &Record> {
        self.slots.values().map(|slot| &slot.stored.record)
    }

    pub fn unreadable(&self) -> impl Iterator<Item = &Unreadable> {
        self.unreadable.values()
    }

    /// The highest [`sequence`] among the ids of `kind`.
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

    /// The replaced versions, except the latest `kept` of each character, seat and table.
    pub fn replaced_beyond(&self, kept: usize) -> Vec<Arc<Binned>> {
        let mut counts = HashMap::new();
        let mut surplus = Vec::new();
        for binned in self.bin().into_iter().filter(|binned| binned.replaced) {
            let table = binned.seat.as_ref().map(|seat| seat.table.clone());
            let count = counts.entry((binned.item.place(), table)).or_insert(0);
            *count += 1;
            if *count > kept {
                surplus.push(binned);
            }
        }
        surplus
    }

    /// A small fact about the library that is no record, such as when it was backed up.
    pub fn note(&self, key: &'static str) -> Option<String> {
        self.unsaved_notes.get(key).cloned().or_else(|| self.storage.as_ref()?.get(key))
    }

    pub fn set_note(&mut self, key: &'static str, text: String) {
        self.unsaved_notes.remove(key);
        let is_saved = !self.cleared
            && self.storage.as_ref().is_some_and(|storage| storage.set(key, &text).is_ok());
        if !is_saved {
            self.unsaved_notes.insert(key, text);
        }
        self.changes.insert(Changed::Backup);
    }

    /// Notes the change for [`RecordStore::take_changes`].
    fn note_change(&mut self, record: &Record) {
        self.changes.insert(match record.kind() {
            Kind::Character | Kind::Table => Changed::Record(record.place()),
            Kind::Roll | Kind::Attempt => Changed::Log(record.place()),
            Kind::Handout => Changed::Handouts(record.place()),
            Kind::Setup => Changed::Setup(record.place()),
            Kind::Live => Changed::Live(record.place()),
            Kind::Binned => Changed::Bin,
        });
    }

    fn insert(&mut self, key: String, slot: Slot) {
        self.note_change(&slot.stored.record);
        if let Some(old) = self.slots.get(&key) {
            self.index.remove(&old.stored.record);
        }
        self.index.add(&slot.stored.record);
        self.slots.insert(key, slot);
    }

    fn forget(&mut self, key: &str) -> Option<Slot> {
        self.unsaved.remove(key);
        if self.unreadable.remove(key).is_some() {
            self.changes.insert(Changed::Unreadable);
        }
        let slot = self.slots.remove(key)?;
        self.index.remove(&slot.stored.record);
        self.note_change(&slot.stored.record);
        Some(slot)
    }
}
