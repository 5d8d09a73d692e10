//! The Arcade sheet of the character that the screen shows.

use crate::{
    rules::{
        arcade::Sheet,
        game,
        id::{AttributeId, Ref, SkillId, WeaponId},
    },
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
            sheet: last_known(first, move || owner.character.read().sheet.arcade().cloned()),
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

    /// Follows one item of one of the sheet's lists.
    pub fn follow<T>(self, first: T, list: fn(&Sheet) -> &Vec<T>) -> Memo<T>
    where
        T: Listed<Id: Send + Sync> + Clone + PartialEq + Send + Sync + 'static,
    {
        let id = first.id().clone();
        last_known(first, move || list(&self.sheet.read()).by_id(&id).cloned())
    }

    pub fn attributes(self) -> Vec<Ref<AttributeId>> {
        self.sheet.read().attributes.iter().map(Listed::reference).collect()
    }

    pub fn weapons(self) -> Vec<Ref<WeaponId>> {
        self.sheet.read().weapons.iter().map(Listed::reference).collect()
    }

    pub fn skills(self) -> Vec<Ref<SkillId>> {
        self.sheet.read().skills.iter().map(Listed::reference).collect()
    }
}

/// `change` as a change to a sheet of either game.
fn own(change: impl FnOnce(&mut Sheet)) -> impl FnOnce(&mut game::Sheet) {
    |sheet| {
        if let game::Sheet::Arcade(sheet) = sheet {
            change(sheet);
        }
    }
}
