//! The bin, where deleted and replaced records wait. Deleted ones stay until the user removes them.

use super::{
    Library, LibraryError,
    store::{Change, REPLACED_VERSIONS, WhenFull},
};
use crate::{
    format::{Binned, FormerSeat, Kind, Record},
    model::{Document, edits::Author, entry},
    play::Place,
    rules::{
        id::{BinId, Id},
        names::joined,
    },
};
use std::{collections::HashSet, sync::Arc};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum BinReason {
    Deleted,
    Replaced,
}

fn removal(binned: &Binned) -> Change {
    Change::Remove(Kind::Binned.key(binned.id.as_str()))
}

impl Library {
    /// What is in the bin, the latest first.
    pub fn bin(&self) -> Vec<Arc<Binned>> {
        self.store.bin()
    }

    /// Whether the library has a living version of what is in the bin.
    pub fn has_living(&self, binned: &Binned) -> bool {
        match &binned.seat {
            Some(seat) => self
                .table(&seat.table)
                .is_some_and(|table| table.member(&binned.item.id().into()).is_some()),
            None => self.document(&binned.item.place()).is_some(),
        }
    }

    pub(super) fn new_bin_entry(
        &mut self,
        item: Document,
        seat: Option<FormerSeat>,
        reason: BinReason,
    ) -> Arc<Binned> {
        let replaced = reason == BinReason::Replaced;
        Arc::new(Binned { id: self.next_id(&[Kind::Binned]), at: self.now(), replaced, item, seat })
    }

    /// Bins a version that is being replaced, and drops the oldest ones over the limit.
    pub(super) fn bin_replaced(&mut self, item: Document, seat: Option<FormerSeat>) -> Vec<Change> {
        let new = self.new_bin_entry(item, seat, BinReason::Replaced);
        let table = |binned: &Binned| binned.seat.as_ref().map(|seat| seat.table.clone());
        let mut older = self.store.replaced_beyond(REPLACED_VERSIONS - 1);
        older.retain(|old| old.item.place() == new.item.place() && table(old) == table(&new));
        older.iter().map(|old| removal(old)).chain([Change::Put(Record::Binned(new))]).collect()
    }

    /// Moves a character or a table to the bin.
    pub fn delete(&mut self, place: &Place) -> Result<BinId, LibraryError> {
        self.refresh(&place.key());
        let item = self.document(place).cloned().ok_or(LibraryError::Gone)?;
        let binned = self.new_bin_entry(item, None, BinReason::Deleted);
        let mut changes =
            vec![Change::Put(Record::Binned(binned.clone())), Change::Remove(place.key())];
        // The bin is written first, so that other tabs never find the record missing from both
        // places. When storage is too full for that, the record has to be removed first.
        if self.store.apply(changes.clone(), WhenFull::DropNothing).is_err() {
            changes.reverse();
            self.store.apply(changes, WhenFull::Refuse)?;
        }
        // Another version may come to have this id, and must not inherit its undo history.
        if let Place::Sheet(id) = place {
            self.undo_histories.remove(id);
        }
        Ok(binned.id.clone())
    }

    /// Brings a record back, with its rolls and failed attempts, and says where it went. A version
    /// that is in its place goes to the bin, so that they can be swapped again.
    pub fn restore(&mut self, id: &BinId) -> Result<Place, LibraryError> {
        self.refresh_all();
        let binned = self.store.get(&Kind::Binned.key(id.as_str())).and_then(Record::binned);
        let binned = binned.cloned().ok_or(LibraryError::NotInBin)?;
        match (&binned.seat, &binned.item) {
            (Some(former), Document::Character(character))
                if self.table(&former.table).is_some() =>
            {
                self.reseat(character.clone(), former, removal(&binned))?;
                Ok(Place::Table(former.table.clone()))
            }
            (Some(former), _) => self.restore_without_table(&binned, former),
            (None, _) => self.swap_in(&binned),
        }
    }

    fn swap_in(&mut self, binned: &Binned) -> Result<Place, LibraryError> {
        let (mut item, mut changes) = (binned.item.clone(), vec![removal(binned)]);
        let Some(held) =
            self.document(&item.place()).filter(|held| held.game() == item.game()).cloned()
        else {
            if self.store.is_taken(&item.place().key()) {
                item = item.as_other_version(&self.environment.random_text(10));
            }
            changes.push(Change::Put(Record::Document(item.clone())));
            self.store.apply(changes, WhenFull::Refuse)?;
            return Ok(item.place());
        };
        // Its own place in the bin is free now, so no other version has to go.
        let reason = if binned.replaced { BinReason::Replaced } else { BinReason::Deleted };
        changes.push(Change::Put(Record::Binned(self.new_bin_entry(held.clone(), None, reason))));

        self.save_version(&item.place(), changes, WhenFull::Refuse, &|author| {
            item.with_play_of(&held, author)
        })?;
        self.note_merge(held, "restoring from the bin");
        Ok(item.place())
    }

    /// A sheet whose table is gone joins the library. It stays in the bin too if the GM's notes
    /// on it do not fit among its own.
    fn restore_without_table(
        &mut self,
        binned: &Binned,
        former: &FormerSeat,
    ) -> Result<Place, LibraryError> {
        let (mut item, mut changes) = (binned.item.clone(), Vec::new());
        let gm_notes = if former.seat.notes.is_empty() {
            String::new()
        } else {
            format!("GM's notes: {}", former.seat.notes)
        };
        if let Ok(notes) = entry::notes(&joined(&[item.notes(), &gm_notes], "\n\n")) {
            *item.common().notes = notes;
            // It is a new record here, and so has a new writer.
            let edit = |author: &mut Author| item.clone().as_edit_of(&binned.item, author);
            item = self.write_as_new_author(edit);
            changes.push(removal(binned));
        }
        if self.store.is_taken(&item.place().key()) {
            item = item.as_other_version(&self.environment.random_text(10));
        }
        changes.push(Change::Put(Record::Document(item.clone())));
        self.store.apply(changes, WhenFull::Refuse)?;
        Ok(item.place())
    }

    /// Deletes for good all that is in the bin.
    pub fn empty_bin(&mut self) -> Result<(), LibraryError> {
        let keys: Vec<_> =
            self.bin().iter().map(|binned| Kind::Binned.key(binned.id.as_str())).collect();
        self.delete_for_good(&keys)
    }

    /// Removes whatever lies under `keys`. It only removes, so it works when storage is full. Rolls,
    /// attempts and the set-up go with the last version of their owner.
    pub fn delete_for_good(&mut self, keys: &[String]) -> Result<(), LibraryError> {
        self.refresh_all();
        let is_version = |record: &&Record| {
            record.document().is_some()
                || record.binned().is_some_and(|binned| binned.seat.is_none())
        };
        let keys: HashSet<_> = keys.iter().cloned().collect();
        let (going, staying): (Vec<_>, Vec<_>) =
            self.store.all().filter(is_version).partition(|record| keys.contains(&record.key()));
        let staying: HashSet<_> = staying.into_iter().map(Record::place).collect();
        let is_orphaned = |place: &Place| {
            !staying.contains(place)
                && (keys.contains(&place.key()) || !self.store.is_taken(&place.key()))
        };
        let orphaned: HashSet<_> =
            going.into_iter().map(Record::place).filter(is_orphaned).collect();
        let depends_on_owner = |record: &&Record| {
            matches!(record.kind(), Kind::Roll | Kind::Attempt | Kind::Handout)
                || record.kind().is_device_only()
        };
        let owned = self
            .store
            .all()
            .filter(depends_on_owner)
            .filter(|record| orphaned.contains(&record.place()));
        let changes = owned.map(Record::key).chain(keys).map(Change::Remove).collect();
        self.undo_histories.retain(|id, _| !orphaned.contains(&Place::Sheet(id.clone())));
        self.earlier_values.retain(|place, _| !orphaned.contains(place));
        self.store.apply(changes, WhenFull::KeepInMemory)
    }
}
