//! Everything that one device holds, over a small storage trait. Pure.

pub mod arrival;
mod attempts;
mod bin;
mod editing;
mod history;
mod import;
mod log;
mod party;
mod shelf;
mod storage;
mod tabs;

pub use editing::Edit;
pub use history::UNDO_DEPTH;
pub use import::Import;
pub use log::{LOG_LENGTH, Place};
pub use shelf::Unreadable;
pub use storage::{Full, Storage, Surroundings};

use crate::{
    document::{Character, Kind, Record, Table, Time, file::File},
    rules::{dice, order::best_first},
};
use history::Histories;
use shelf::Shelf;
use std::rc::Rc;

/// Whether what is on the screen is also in storage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Saving {
    Saved,
    Blocked,
    Full,
}

/// Something that the library did unasked, which the user should hear of.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    DroppedRolls(usize),
    /// Two tabs changed one record at once. The copy has this title.
    KeptCopy(String),
    /// Another tab changed the character of this title, so undo starts afresh.
    UndoRestarted(String),
}

/// Why a request changed nothing, in words for the user.
pub type Refusal = String;

pub struct Library {
    shelf: Shelf,
    histories: Histories,
    surroundings: Surroundings,
    notices: Vec<Notice>,
}

impl Library {
    /// Reads every record. `storage` is `None` where the browser blocks it.
    pub fn open(storage: Option<Box<dyn Storage>>, mut surroundings: Surroundings) -> Self {
        let tab = random_id(surroundings.random.as_mut(), 6);
        let mut library = Self {
            shelf: Shelf::new(storage, tab),
            histories: Histories::default(),
            surroundings,
            notices: Vec::new(),
        };
        library.refresh_all();
        library
    }

    pub fn saving(&self) -> Saving {
        self.shelf.saving()
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        if let dropped @ 1.. = self.shelf.take_dropped_rolls() {
            self.notices.push(Notice::DroppedRolls(dropped));
        }
        std::mem::take(&mut self.notices)
    }

    pub fn now(&self) -> Time {
        (self.surroundings.clock)()
    }

    pub fn dice(&mut self) -> &mut dyn dice::Source {
        self.surroundings.random.as_mut()
    }

    pub fn new_id(&mut self) -> String {
        random_id(self.dice(), 10)
    }

    pub fn record(&self, kind: Kind, id: &str) -> Option<&Record> {
        self.shelf.get(&crate::document::stored::key(kind, id))
    }

    pub fn character(&self, id: &str) -> Option<Rc<Character>> {
        self.record(Kind::Character, id)?.character().cloned()
    }

    pub fn table(&self, id: &str) -> Option<Rc<Table>> {
        self.record(Kind::Table, id)?.table().cloned()
    }

    /// The records of `kind`, the latest first.
    pub fn list(&self, kind: Kind) -> Vec<Record> {
        best_first(self.shelf.of_kind(kind).cloned().collect(), Record::time)
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.shelf.of_kind(kind).len()
    }

    /// How many characters and tables were edited after `time`.
    pub fn edited_since(&self, time: Time) -> usize {
        self.shelf.all().filter(|record| record.is_authored() && record.time() > time).count()
    }

    pub fn unreadable(&self) -> &[Unreadable] {
        self.shelf.unreadable()
    }

    /// Everything, saved or not, readable or not.
    pub fn backup(&self) -> File {
        File {
            records: self.shelf.all().cloned().collect(),
            unreadable: self.unreadable().iter().map(|found| found.raw.clone()).collect(),
        }
    }
}

fn random_id(source: &mut dyn dice::Source, length: usize) -> String {
    (0..length)
        .filter_map(|_| char::from_digit(dice::roll(source, 36).unsigned_abs() - 1, 36))
        .collect()
}
