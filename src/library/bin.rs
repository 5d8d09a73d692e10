//! The bin, where deleted and replaced records wait.

use super::{
    Library, Place, Refusal,
    shelf::{Change, WhenFull},
};
use crate::document::{Binned, Kind, Record, stored};
use std::rc::Rc;

impl Library {
    pub(super) fn binned(&mut self, record: Record, replaced: bool) -> Record {
        Record::Binned(Rc::new(Binned { id: self.new_id(), at: self.now(), replaced, record }))
    }

    /// Moves a character or a table to the bin, and returns its id there.
    pub fn delete(&mut self, kind: Kind, id: &str) -> Result<String, Refusal> {
        let key = stored::key(kind, id);
        self.refresh(&key);
        let record = self.shelf.get(&key).cloned().ok_or("That is already deleted.")?;
        let binned = self.binned(record, false);
        let bin_id = binned.id().to_owned();
        self.shelf.apply(vec![Change::Remove(key), Change::Put(binned)], WhenFull::Refuse)?;
        // Another version may come to have this id, and Undo must not reach across to it.
        self.histories.forget(id);
        Ok(bin_id)
    }

    /// Brings a record back from the bin. If its id is in use again, both are kept.
    pub fn restore(&mut self, bin_id: &str) -> Result<(), Refusal> {
        self.refresh_all();
        let Some(Record::Binned(binned)) = self.record(Kind::Binned, bin_id).cloned() else {
            return Err("That is no longer in the bin.".into());
        };
        let mut record = binned.record.clone();
        if self.shelf.is_taken(&record.key()) {
            record = record.copied(self.new_id(), " (restored)");
        }
        self.shelf.apply(
            vec![Change::Remove(stored::key(Kind::Binned, bin_id)), Change::Put(record)],
            WhenFull::Refuse,
        )
    }

    /// Removes whatever lies under `key`. It only removes, so it works when storage is full. Rolls
    /// and attempts go with the last version of their owner.
    pub fn delete_for_good(&mut self, key: &str) -> Result<(), Refusal> {
        fn unbinned(record: &Record) -> &Record {
            if let Record::Binned(binned) = record { &binned.record } else { record }
        }
        let mut changes = vec![Change::Remove(key.to_owned())];
        if let Some(gone) = self.shelf.get(key).map(unbinned).cloned() {
            let is_version = |other: &&Record| {
                unbinned(other).kind() == gone.kind() && unbinned(other).id() == gone.id()
            };
            if self.shelf.all().filter(is_version).count() == 1 {
                let place = if gone.kind() == Kind::Table {
                    Place::Table(gone.id())
                } else {
                    Place::Sheet(gone.id())
                };
                let owned = self.shelf.all().filter(|record| match record {
                    Record::Roll(roll) => place.holds(&roll.table, &roll.character),
                    Record::Attempt(attempt) => place.holds(&attempt.table, &attempt.character),
                    _ => false,
                });
                changes.extend(owned.map(|record| Change::Remove(record.key())));
                self.histories.forget(gone.id());
            }
        }
        self.shelf.apply(changes, WhenFull::CarryOn)
    }
}
