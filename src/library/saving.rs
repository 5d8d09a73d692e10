//! Saving a new version of a character or a table, with this device as the writer of its edits.

use super::{
    Library, LibraryError,
    store::{Change, Saving, WhenFull},
};
use crate::{
    model::{
        Document,
        edits::{Author, LastEdits},
    },
    play::Place,
};

/// Makes a new version. It may be run more than once, so it changes nothing else.
pub(super) type MakeVersion<'a> = &'a dyn Fn(&mut Author) -> Document;

/// Whether the edits that are about to be made will be in storage before they can leave the device.
///
/// One that is sent but lost in a reload must not share its number with a later one. So edits that
/// may wait in memory are made by a writer whom storage does not know.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Durability {
    SavedOrRefused,
    MayWaitInMemory,
}

impl Library {
    /// Runs `make` as the author of the record at `place`. Saving its result takes the [`LastEdits`].
    pub(super) fn write_as_author<T>(
        &mut self,
        place: &Place,
        durability: Durability,
        make: impl FnOnce(&mut Author) -> T,
    ) -> (T, LastEdits) {
        let (mut last_edits, saved) = self.store.last_edits(&place.key());
        if durability == Durability::MayWaitInMemory {
            last_edits = last_edits.except_writers_of(&saved);
        }
        let earlier_values = self.earlier_values.entry(place.clone()).or_default();
        let mut new_writer = || self.environment.new_writer();
        let made = make(&mut Author::new(&mut last_edits, earlier_values, &mut new_writer));
        (made, last_edits)
    }

    /// Runs `make` for a record that this device has never edited.
    pub(super) fn write_as_new_author<T>(&mut self, make: impl FnOnce(&mut Author) -> T) -> T {
        let (mut last_edits, mut earlier_values) = Default::default();
        let mut new_writer = || self.environment.new_writer();
        make(&mut Author::new(&mut last_edits, &mut earlier_values, &mut new_writer))
    }

    /// Saves what `make` gives for the record at `place`, together with `others`.
    pub(super) fn store_version(
        &mut self,
        place: &Place,
        others: Vec<Change>,
        when_full: WhenFull,
        make: MakeVersion,
    ) -> Result<(), LibraryError> {
        let now = self.now();
        let save = |library: &mut Self, durability, when_full| {
            let (mut version, last_edits) = library.write_as_author(place, durability, make);
            *version.common().edited = now;
            let changes = others.iter().cloned().chain([Change::Edit(version, last_edits)]);
            library.store.apply(changes.collect(), when_full)
        };
        if !self.store.is_unsaved(&place.key()) && self.saving() != Saving::Cleared {
            match save(self, Durability::SavedOrRefused, WhenFull::Refuse) {
                Err(LibraryError::Full) if when_full == WhenFull::KeepInMemory => {}
                done => return done,
            }
        }
        save(self, Durability::MayWaitInMemory, when_full)
    }
}
