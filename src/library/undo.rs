//! Undo and Redo of the changes to a character.

use super::{
    Edit, Library, LibraryError,
    store::WhenFull,
    undo_history::{StepKind, UndoStep},
};
use crate::{model::Document, play::Place, rules::id::CharacterId};

#[derive(Clone, Copy)]
enum Direction {
    Undo,
    Redo,
}

impl Library {
    /// Adds an edit, which was just saved, to the steps of Undo.
    pub(super) fn note_edit(&mut self, before: Document, edit: Edit) {
        let step = UndoStep { version: before, what: edit.what.to_owned(), kind: StepKind::Edit };
        self.note_step(step, edit.typing);
    }

    /// The same for a merge.
    pub(super) fn note_merge(&mut self, before: Document, what: &str) {
        self.note_step(
            UndoStep { version: before, what: what.to_owned(), kind: StepKind::Merge },
            None,
        );
    }

    /// Only characters have Undo.
    fn note_step(&mut self, step: UndoStep, typing: Option<u32>) {
        let place = step.version.place();
        if let Some(after) = self.document(&place).cloned()
            && let Place::Sheet(id) = place
        {
            self.undo_histories.entry(id).or_default().record(step, &after, typing);
        }
    }

    /// What undo and redo would reverse, such as "Level 7 → 8".
    pub fn undo_and_redo(&self, id: &CharacterId) -> [Option<String>; 2] {
        let Some(history) = self.undo_histories.get(id) else { return [None, None] };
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
        let step = self.undo_histories.get(id).and_then(|history| match direction {
            Direction::Undo => history.undo.last(),
            Direction::Redo => history.redo.last(),
        });
        let Some(step) = step.cloned() else { return Ok(()) };
        self.go_to(&step, &now)?;

        let history = self.undo_histories.entry(id.clone()).or_default();
        history.typing = None;
        let (from, to) = match direction {
            Direction::Undo => (&mut history.undo, &mut history.redo),
            Direction::Redo => (&mut history.redo, &mut history.undo),
        };
        from.pop();
        to.push(UndoStep { version: now, ..step });
        Ok(())
    }

    /// The state of play stays as it is `now`.
    fn go_to(&mut self, step: &UndoStep, now: &Document) -> Result<(), LibraryError> {
        match step.kind {
            StepKind::Edit => {
                let mut version = step.version.clone();
                version.take_play(now);
                self.save_edit(now, &version, Vec::new(), WhenFull::KeepInMemory)
            }
            StepKind::Merge => {
                self.save_version(&now.place(), Vec::new(), WhenFull::KeepInMemory, &|author| {
                    step.version.with_play_of(now, author)
                })
            }
        }
    }
}

/// `what`, with the old and the new value if the edit changed one short value.
fn describe(what: &str, before: &Document, after: &Document) -> String {
    let Some((before, after)) = before.character().zip(after.character()) else {
        return what.to_owned();
    };
    let is_short = |value: &str| (1..=12).contains(&value.len());
    match before.facts().changes_to(&after.facts()).as_slice() {
        [only] if is_short(&only.before) && is_short(&only.after) => {
            format!("{what} {} → {}", only.before, only.after)
        }
        _ => what.to_owned(),
    }
}
