//! Making and changing characters and tables. Every change is saved at once.

use super::{
    Library, LibraryError,
    store::{Change, WhenFull},
};
use crate::{
    format::{Kind, Record},
    model::{
        Character, Document, Table,
        merge::{Difference, DifferenceKind, Merge, Resolution},
        versions::{Intent, PartKind},
    },
    play::Place,
    rules::{
        game::Sheet,
        id::{CharacterId, TableId},
    },
};
use std::sync::Arc;

/// How an edit appears in the undo history.
#[derive(Clone, Copy)]
pub struct Edit<'a> {
    pub what: &'a str,
    /// Identifies a run of typing. Edits with the same number merge into one undo step.
    pub typing: Option<u32>,
}

impl<'a> Edit<'a> {
    pub fn new(what: &'a str) -> Self {
        Self { what, typing: None }
    }
}

impl Library {
    /// Adds a character or a table as a new one of the user's own, with `suffix` after its name.
    pub fn create(&mut self, template: Document, suffix: &str) -> Result<Place, LibraryError> {
        let mut own = template.as_new_copy(&self.environment.random_text(10), suffix);
        *own.common().edited = self.now();
        let place = own.place();
        self.store.apply(vec![Change::Put(Record::Document(own))], WhenFull::KeepInMemory)?;
        Ok(place)
    }

    /// Adds a blank character. If the library has an unedited one like it, that is reused,
    /// so that blanks do not pile up.
    pub fn create_blank(&mut self, template: Document) -> Result<Place, LibraryError> {
        let untouched =
            self.list(Kind::Character).into_iter().find(|held| !held.differs_from(&template));
        match untouched {
            Some(held) => Ok(held.place()),
            None => self.create(template, ""),
        }
    }

    pub fn edit_character(
        &mut self,
        id: &CharacterId,
        edit: Edit,
        change: impl FnOnce(&mut Character),
    ) -> Result<(), LibraryError> {
        let held = self.character(id).ok_or(LibraryError::Gone)?;
        let mut after = Character::clone(&held);
        // Format 1 kept exceptions whose problem was gone, and they must not allow a new one.
        after.drop_spent_exceptions();
        change(&mut after);
        after.drop_spent_exceptions();
        if after == *held {
            return Ok(());
        }
        let (before, after) = (Document::Character(held), Document::from(after));
        self.save_edit(&before, &after, Vec::new(), WhenFull::KeepInMemory)?;
        self.note_edit(before, edit);
        Ok(())
    }

    /// Changes the state of play, and nothing else of the sheet. That is no step of Undo.
    pub fn play(
        &mut self,
        id: &CharacterId,
        change: impl FnOnce(&mut Sheet),
    ) -> Result<(), LibraryError> {
        self.refresh(&Place::Sheet(id.clone()).key());
        let held = self.character(id).ok_or(LibraryError::Gone)?;
        let mut played = held.sheet.clone();
        change(&mut played);
        let mut after = Character::clone(&held);
        after.sheet.take_play(&played);
        if after == *held {
            return Ok(());
        }
        self.save_edit(
            &Document::Character(held),
            &after.into(),
            Vec::new(),
            WhenFull::KeepInMemory,
        )
    }

    /// Takes back the change in play from `before` to `after`, on a sheet or at a table.
    pub fn undo_play(
        &mut self,
        place: &Place,
        id: &CharacterId,
        [before, after]: [&Sheet; 2],
    ) -> Result<(), LibraryError> {
        self.refresh(&place.key());
        let held = self.document(place).cloned().ok_or(LibraryError::Gone)?;
        let mut undone = held.clone();
        undone.play(id, |sheet| _ = sheet.undo_change(before, after));
        self.save_meant_as(Intent::TakeBack, &held, &undone, Vec::new(), WhenFull::KeepInMemory)
    }

    /// Answers whether two changes to one of a character's pools were one.
    pub fn settle_dispute(
        &mut self,
        id: &CharacterId,
        pool: PartKind,
        answer: Resolution,
    ) -> Result<(), LibraryError> {
        let place = Place::Sheet(id.clone());
        self.refresh(&place.key());
        let settled =
            self.character(id).ok_or(LibraryError::Gone)?.with_dispute_settled(pool, answer);
        self.save_version(&place, Vec::new(), WhenFull::KeepInMemory, &|_| settled.clone().into())
    }

    /// Merges a live table's `copy` into a character. Whichever side gives up more than play goes to the bin.
    pub(crate) fn merge_character(
        &mut self,
        id: &CharacterId,
        copy: &Arc<Character>,
        choose: &dyn Fn(&Difference) -> Resolution,
    ) -> Result<(), LibraryError> {
        let place = Place::Sheet(id.clone());
        self.refresh(&place.key());
        let held = self.document(&place).cloned().ok_or(LibraryError::Gone)?;
        let merge = Merge::new(&held, &Document::Character(copy.clone()));
        let merged = merge.preview(choose);
        if merged.history() == held.history() {
            return Ok(());
        }
        let is_updated = merged.differs_from(&held);
        let is_turned_down = |it: &&Difference| {
            !it.is_play() && it.kind != DifferenceKind::Older && choose(it) == Resolution::Mine
        };
        let to_the_bin = if is_updated {
            self.bin_replaced(held.clone(), None)
        } else if merge.differences().iter().any(is_turned_down) {
            // The table's copy has no notes, and restoring it must not take the player's away.
            let only_notes = |it: &Difference| match it.path.id.kind {
                PartKind::Notes => it.unless_in_conflict(),
                _ => it.only_play(),
            };
            self.bin_replaced(Merge::new(merge.theirs(), &held).preview(&only_notes), None)
        } else {
            Vec::new()
        };
        self.save_version(&place, to_the_bin, WhenFull::KeepInMemory, &|author| {
            merge.result(choose, author).document
        })?;
        if is_updated {
            self.note_merge(held, "Update from the table");
        }
        Ok(())
    }

    pub fn edit_table(
        &mut self,
        id: &TableId,
        change: impl FnOnce(&mut Table),
    ) -> Result<(), LibraryError> {
        self.edit_table_with(id, change, Vec::new(), WhenFull::KeepInMemory)
    }

    /// Edits a table and makes the `others` changes, in one transaction.
    pub(super) fn edit_table_with(
        &mut self,
        id: &TableId,
        change: impl FnOnce(&mut Table),
        others: Vec<Change>,
        when_full: WhenFull,
    ) -> Result<(), LibraryError> {
        let held = self.table(id).ok_or(LibraryError::Gone)?;
        let mut after = Table::clone(&held);
        change(&mut after);
        after.update_for_settings(&held.settings);
        after.read_steps_again();
        after.decide_single_roller_steps();
        after.update_challenge_events(&held.challenges, self.now());
        if after == *held {
            return self.store.apply(others, when_full);
        }
        self.save_edit(&Document::Table(held), &after.into(), others, when_full)
    }
}
