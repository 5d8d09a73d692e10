//! Everything that one device holds, over a small storage trait. Pure.

mod backup;
mod bin;
mod editing;
mod error;
mod handouts;
mod import;
mod live;
mod pairs;
mod place_state;
mod prep;
mod rolling;
mod saving;
mod seating;
mod storage;
mod store;
mod sync;
mod tabs;
mod undo;
mod undo_history;

pub use backup::BackupState;
pub use editing::Edit;
pub use error::LibraryError;
pub use import::{Choice, Destination, Import, ImportCandidate, ImportStatus, ImportSummary};
pub use place_state::{Sources, log_length};
pub use storage::{Environment, Full, Storage};
pub use store::{Changed, REPLACED_VERSIONS, Saving, Unreadable};
pub use sync::{Fingerprints, Inventory, SyncPlan};
pub use undo_history::UNDO_DEPTH;

use crate::{
    format::{Kind, Record},
    model::{Character, Document, Table, edits::EarlierValues},
    play::{Place, Time},
    rules::{
        dice,
        game::Game,
        id::{CharacterId, Id, TableId},
    },
};
use std::{cmp::Reverse, collections::HashMap, sync::Arc};
use store::RecordStore;
use undo_history::UndoHistory;

/// Something that the library did unasked, which the user should hear of.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// Storage was full, so these made room.
    Dropped { rolls: usize, versions: usize },
    /// Two tabs changed one record at once. The copy has this title.
    KeptCopy(String),
    /// Another tab changed the character of this title, so undo starts afresh.
    UndoRestarted(String),
}

pub struct Library {
    store: RecordStore,
    undo_histories: HashMap<CharacterId, UndoHistory>,
    earlier_values: HashMap<Place, EarlierValues>,
    environment: Environment,
    notices: Vec<Notice>,
    /// The sequence number of the last id that was given out.
    last_sequence: Time,
}

impl Library {
    /// Reads every record. `storage` is `None` where the browser blocks it.
    pub fn open(storage: Option<Box<dyn Storage>>, mut environment: Environment) -> Self {
        let store = RecordStore::new(storage, environment.random_text(6));
        let mut library = Self {
            store,
            undo_histories: HashMap::new(),
            earlier_values: HashMap::new(),
            environment,
            notices: Vec::new(),
            last_sequence: 0,
        };
        library.refresh_all();
        library.move_rows_onto_sheets();
        library.take_changes();
        library
    }

    pub fn saving(&self) -> Saving {
        self.store.saving()
    }

    /// Whether all that has happened at `place` is in storage.
    pub fn is_saved(&self, place: &Place) -> bool {
        self.store.unsaved().all(|record| record.kind() == Kind::Live || record.place() != *place)
    }

    /// Which records have changed since this was last asked, in this tab or another.
    pub fn take_changes(&mut self) -> Vec<Changed> {
        self.store.take_changes()
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        let dropped = self.store.take_dropped();
        let rolls = dropped.iter().filter(|kind| **kind == Kind::Roll).count();
        if !dropped.is_empty() {
            self.notices.push(Notice::Dropped { rolls, versions: dropped.len() - rolls });
        }
        std::mem::take(&mut self.notices)
    }

    pub fn now(&self) -> Time {
        self.environment.now()
    }

    pub fn dice(&mut self) -> &mut dyn dice::Source {
        self.environment.random.as_mut()
    }

    pub fn new_id<I: Id>(&mut self) -> I {
        self.environment.random_text(10).as_str().into()
    }

    /// An id that sorts after all of `kinds`, even if the clock has stepped back.
    fn next_id<I: Id>(&mut self, kinds: &[Kind]) -> I {
        let last = kinds.iter().map(|&kind| self.store.last_sequence(kind)).max().unwrap_or(0);
        let sequence = self.now().max(last.max(self.last_sequence) + 1);
        self.last_sequence = sequence;
        format!("{sequence:013}-{}", self.environment.random_text(4)).as_str().into()
    }

    pub fn document(&self, place: &Place) -> Option<&Document> {
        self.store.get(&place.key())?.document()
    }

    pub fn character(&self, id: &CharacterId) -> Option<Arc<Character>> {
        self.document(&Place::Sheet(id.clone()))?.character().cloned()
    }

    pub fn table(&self, id: &TableId) -> Option<Arc<Table>> {
        self.document(&Place::Table(id.clone()))?.table().cloned()
    }

    /// The characters or the tables, the last edited first.
    pub fn list(&self, kind: Kind) -> Vec<Document> {
        let mut all: Vec<_> =
            self.store.of_kind(kind).filter_map(Record::document).cloned().collect();
        all.sort_by_key(|document| Reverse(document.edited()));
        all
    }

    /// Those that someone plays, which monsters are not.
    pub fn characters(&self) -> Vec<Arc<Character>> {
        let all = self.list(Kind::Character);
        all.iter()
            .filter_map(Document::character)
            .filter(|it| it.monster.is_none())
            .cloned()
            .collect()
    }

    pub fn characters_of(&self, game: Game) -> Vec<Arc<Character>> {
        self.characters().into_iter().filter(|character| character.sheet.game() == game).collect()
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.store.count(kind)
    }

    pub fn unreadable(&self) -> Vec<Unreadable> {
        self.store.unreadable().cloned().collect()
    }
}
