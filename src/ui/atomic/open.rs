//! The Atomic sheet of the character that the screen shows.

use crate::{
    rules::{atomic::Sheet, game, id::BonusId},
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
        self.owner.edit(what, |character| {
            if let game::Sheet::Atomic(sheet) = &mut character.sheet {
                change(sheet);
            }
        });
    }

    pub fn switch(self, bonus: &BonusId, on: bool) {
        self.owner.play(|sheet| {
            if let game::Sheet::Atomic(sheet) = sheet {
                sheet.switch(bonus, on);
            }
        });
    }
}
