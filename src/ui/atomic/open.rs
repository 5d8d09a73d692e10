//! The Atomic sheet of the character that the screen shows.

use crate::{
    rules::{atomic::Sheet, game},
    ui::{character::OpenCharacter, prelude::*},
};

#[derive(Clone, Copy)]
pub struct OpenSheet {
    owner: OpenCharacter,
    pub sheet: Memo<Sheet>,
}

impl OpenSheet {
    pub fn new(owner: OpenCharacter, first: Sheet) -> Self {
        Self {
            owner,
            sheet: last_known(first, move || owner.character.read().sheet.atomic().cloned()),
        }
    }

    /// `what` is how Undo names the edit.
    pub fn edit(self, what: &str, change: impl FnOnce(&mut Sheet)) {
        self.owner.edit(what, |character| own(change)(&mut character.sheet));
    }

    pub fn remove(self, what: &str, change: impl FnOnce(&mut Sheet)) {
        self.owner.remove(what, |character| own(change)(&mut character.sheet));
    }

    pub fn play(self, change: impl FnOnce(&mut Sheet)) {
        self.owner.play(own(change));
    }

    pub fn play_with_undo(self, what: &str, change: impl FnOnce(&mut Sheet)) {
        self.owner.play_with_undo(what.to_owned(), own(change));
    }
}

/// `change` as a change to a sheet of either game.
fn own(change: impl FnOnce(&mut Sheet)) -> impl FnOnce(&mut game::Sheet) {
    |sheet| {
        if let game::Sheet::Atomic(sheet) = sheet {
            change(sheet);
        }
    }
}
