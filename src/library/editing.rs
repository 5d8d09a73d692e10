//! Making and changing characters and tables. Every change is saved at once.

use super::{
    Library, LibraryError,
    history::UndoStep,
    store::{Change, WhenFull},
};
use crate::{
    format::{Kind, Record},
    model::{Character, Document, Table, live::Live},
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

#[derive(Clone, Copy)]
enum Direction {
    Undo,
    Redo,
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
        self.save_edit(&before, after.clone(), Vec::new(), WhenFull::KeepInMemory)?;
        self.note_step(before, &after, edit);
        Ok(())
    }

    /// Adds an edit to the undo history. Only characters have one.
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
        self.store
            .apply(vec![Change::Put(Record::Document(character.into()))], WhenFull::KeepInMemory)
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
        mut others: Vec<Change>,
        when_full: WhenFull,
    ) -> Result<(), LibraryError> {
        let held = self.table(id).ok_or(LibraryError::Gone)?;
        let mut after = Table::clone(&held);
        change(&mut after);
        after.update_for_settings(&held.settings);
        after.read_steps_again();
        after.decide_single_roller_steps();
        after.update_challenge_events(&held.challenges, self.now());
        others.extend(self.queue_for_players(&held, &after));
        self.replace_table(after, others, when_full)
    }

    /// Saves a table in which a sheet has come from its player, together with its `live` record.
    pub(crate) fn save_players_sheet(
        &mut self,
        table: Table,
        live: Live,
    ) -> Result<(), LibraryError> {
        self.replace_table(
            table,
            vec![Change::Put(Record::Live(Arc::new(live)))],
            WhenFull::KeepInMemory,
        )
    }

    /// Saves a table without queuing anything for its live players, as when the change is theirs.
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
        let Some(history) = self.histories.get(id) else { return [None, None] };
        let Some(now) = self.document(&Place::Sheet(id.clone())) else { return [None, None] };
        [
            history.undo.last().map(|step| describe(&step.what, &step.version, now)),
            history.redo.last().map(|step| describe(&step.what, now, &step.version)),
        ]
    }

    pub fn undo(&mut self, id: &CharacterId) -> Result<(), LibraryError> {
        self.step_through_history(id, Direction::Undo)
    }

    pub fn redo(&mut self, id: &CharacterId) -> Result<(), LibraryError> {
        self.step_through_history(id, Direction::Redo)
    }

    fn step_through_history(
        &mut self,
        id: &CharacterId,
        direction: Direction,
    ) -> Result<(), LibraryError> {
        let place = Place::Sheet(id.clone());
        // If another tab has changed the character, refreshing it clears the history.
        self.refresh(&place.key());
        let now = self.document(&place).cloned().ok_or(LibraryError::Gone)?;
        let step = self.histories.get(id).and_then(|history| match direction {
            Direction::Undo => history.undo.last(),
            Direction::Redo => history.redo.last(),
        });
        let Some(UndoStep { mut version, what }) = step.cloned() else { return Ok(()) };
        version.take_play(&now);
        self.save_edit(&now, version, Vec::new(), WhenFull::KeepInMemory)?;

        let history = self.histories.entry(id.clone()).or_default();
        history.typing = None;
        let (from, to) = match direction {
            Direction::Undo => (&mut history.undo, &mut history.redo),
            Direction::Redo => (&mut history.redo, &mut history.undo),
        };
        from.pop();
        to.push(UndoStep { version: now, what });
        Ok(())
    }
}

/// `what`, with the old and the new value if the edit changed one short value.
fn describe(what: &str, before: &Document, after: &Document) -> String {
    let is_short = |value: &str| (1..=12).contains(&value.len());
    match before.facts().changes_to(&after.facts()).as_slice() {
        [only] if is_short(&only.before) && is_short(&only.after) => {
            format!("{what} {} → {}", only.before, only.after)
        }
        _ => what.to_owned(),
    }
}
