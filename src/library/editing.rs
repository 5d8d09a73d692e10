//! Making and changing characters and tables. Every change is saved at once.

use super::{
    Library, LibraryError,
    history::UndoStep,
    store::{Change, WhenFull},
};
use crate::{
    format::{Kind, Record},
    model::{Character, Document, Table},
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
    /// Numbers a spell of typing, whose keystrokes merge into one step.
    pub typing: Option<u32>,
}

impl<'a> Edit<'a> {
    pub fn new(what: &'a str) -> Self {
        Self { what, typing: None }
    }
}

impl Library {
    /// Adds a character or a table as a new one of the user's own, with `suffix` after its name.
    pub fn create(&mut self, model: Document, suffix: &str) -> Result<Place, LibraryError> {
        let mut own = model.as_new_copy(&self.environment.random_text(10), suffix);
        *own.common().edited = self.now();
        let place = own.place();
        self.store
            .apply(vec![Change::Put(Record::Document(own))], WhenFull::CarryOn)
            .map(|()| place)
    }

    /// A blank character like `model`. One that was never touched serves again, and leaves no litter.
    pub fn create_blank(&mut self, model: Document) -> Result<Place, LibraryError> {
        let untouched =
            self.list(Kind::Character).into_iter().find(|held| !held.differs_from(&model));
        untouched.map_or_else(|| self.create(model, ""), |held| Ok(held.place()))
    }

    pub fn edit_character(
        &mut self,
        id: &CharacterId,
        edit: Edit,
        change: impl FnOnce(&mut Character),
    ) -> Result<(), LibraryError> {
        let held = self.character(id).ok_or(LibraryError::Gone)?;
        let mut after = Character::clone(&held);
        // Format 1 kept spent ones, which must not approve this edit.
        after.drop_spent_exceptions();
        change(&mut after);
        after.drop_spent_exceptions();
        if after == *held {
            return Ok(());
        }
        let (before, after) = (Document::Character(held), Document::from(after));
        self.save_edit(&before, after.clone(), Vec::new(), WhenFull::CarryOn)?;
        self.note_step(before, &after, edit);
        Ok(())
    }

    pub(super) fn note_step(&mut self, before: Document, after: &Document, edit: Edit) {
        if let Place::Sheet(id) = after.place() {
            let step = UndoStep { version: before, what: edit.what.to_owned() };
            self.histories.entry(id).or_default().record(step, after, edit.typing);
        }
    }

    /// Changes the state of play, and nothing else of the sheet. That is no edit: it has no undo,
    /// and makes no copy newer.
    pub fn play(
        &mut self,
        id: &CharacterId,
        change: impl FnOnce(&mut Sheet),
    ) -> Result<(), LibraryError> {
        self.refresh(&Place::Sheet(id.clone()).key());
        let mut character = Arc::unwrap_or_clone(self.character(id).ok_or(LibraryError::Gone)?);
        let mut played = character.sheet.clone();
        change(&mut played);
        character.sheet.take_play(&played);
        self.store.apply(vec![Change::Put(Record::Document(character.into()))], WhenFull::CarryOn)
    }

    pub fn edit_table(
        &mut self,
        id: &TableId,
        change: impl FnOnce(&mut Table),
    ) -> Result<(), LibraryError> {
        self.edit_table_with(id, change, Vec::new(), WhenFull::CarryOn)
    }

    /// An edit that stands or falls with `others`.
    pub(super) fn edit_table_with(
        &mut self,
        id: &TableId,
        change: impl FnOnce(&mut Table),
        mut others: Vec<Change>,
        when_full: WhenFull,
    ) -> Result<(), LibraryError> {
        let held = self.table(id).ok_or(LibraryError::Gone)?;
        let mut after = Table::clone(&held);
        change(&mut after);
        after.follow_settings(&held.settings);
        after.read_steps_again();
        after.follow_challenges(&held.challenges, self.now());
        others.extend(self.orders_for(&held, &after));
        self.replace_table(after, others, when_full)
    }

    /// Saves a table whose sheets came from their players, who so need no word of it.
    pub(super) fn replace_table(
        &mut self,
        after: Table,
        others: Vec<Change>,
        when_full: WhenFull,
    ) -> Result<(), LibraryError> {
        let held = self.table(&after.id).ok_or(LibraryError::Gone)?;
        if after == *held {
            return self.store.apply(others, when_full);
        }
        self.save_edit(&Document::Table(held), after.into(), others, when_full)
    }

    /// What undo and redo would reverse, such as "Level 7 → 8".
    pub fn undo_and_redo(&self, id: &CharacterId) -> [Option<String>; 2] {
        let Some((history, now)) =
            self.histories.get(id).zip(self.document(&Place::Sheet(id.clone())))
        else {
            return [None, None];
        };
        [
            history.undo.last().map(|step| describe(&step.what, &step.version, now)),
            history.redo.last().map(|step| describe(&step.what, now, &step.version)),
        ]
    }

    pub fn undo(&mut self, id: &CharacterId) -> Result<(), LibraryError> {
        self.travel(id, false)
    }

    pub fn redo(&mut self, id: &CharacterId) -> Result<(), LibraryError> {
        self.travel(id, true)
    }

    fn travel(&mut self, id: &CharacterId, forward: bool) -> Result<(), LibraryError> {
        let place = Place::Sheet(id.clone());
        // Should another tab have changed it unseen, this clears the history.
        self.refresh(&place.key());
        let now = self.document(&place).cloned().ok_or(LibraryError::Gone)?;
        let steps = self
            .histories
            .get(id)
            .map(|history| if forward { &history.redo } else { &history.undo });
        let Some(UndoStep { mut version, what }) = steps.and_then(|steps| steps.last()).cloned()
        else {
            return Ok(());
        };
        version.take_play(&now);
        self.save_edit(&now, version, Vec::new(), WhenFull::CarryOn)?;
        let history = self.histories.entry(id.clone()).or_default();
        history.typing = None;
        let (from, to) = match forward {
            true => (&mut history.redo, &mut history.undo),
            false => (&mut history.undo, &mut history.redo),
        };
        from.pop();
        to.push(UndoStep { version: now, what });
        Ok(())
    }
}

fn describe(what: &str, before: &Document, after: &Document) -> String {
    let brief = |value: &str| (1..=12).contains(&value.len());
    match before.facts().changes_to(&after.facts()).as_slice() {
        [only] if brief(&only.before) && brief(&only.after) => {
            format!("{what} {} → {}", only.before, only.after)
        }
        _ => what.to_owned(),
    }
}
