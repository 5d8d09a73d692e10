//! The sheet of the character that the screen shows, as its own game sees it.

use super::OpenCharacter;
use crate::{
    rules::{arcade, atomic, game::Sheet},
    ui::prelude::*,
};

pub trait GameSheet: Clone + PartialEq + Send + Sync + 'static {
    fn of(sheet: &Sheet) -> Option<&Self>;
    fn of_mut(sheet: &mut Sheet) -> Option<&mut Self>;
}

impl GameSheet for atomic::Sheet {
    fn of(sheet: &Sheet) -> Option<&Self> {
        sheet.atomic()
    }

    fn of_mut(sheet: &mut Sheet) -> Option<&mut Self> {
        if let Sheet::Atomic(sheet) = sheet { Some(sheet) } else { None }
    }
}

impl GameSheet for arcade::Sheet {
    fn of(sheet: &Sheet) -> Option<&Self> {
        sheet.arcade()
    }

    fn of_mut(sheet: &mut Sheet) -> Option<&mut Self> {
        if let Sheet::Arcade(sheet) = sheet { Some(sheet) } else { None }
    }
}

/// Its methods that change the sheet are those of [`OpenCharacter`].
#[derive(Clone)]
pub struct OpenSheet<S: GameSheet> {
    owner: OpenCharacter,
    pub sheet: Memo<S>,
}

impl<S: GameSheet> Copy for OpenSheet<S> {}

impl<S: GameSheet> OpenSheet<S> {
    pub fn new(owner: OpenCharacter, first: S) -> Self {
        Self {
            owner,
            sheet: last_known(first, move || S::of(&owner.character.read().sheet).cloned()),
        }
    }

    pub fn edit(self, what: &str, change: impl FnOnce(&mut S)) {
        self.owner.edit(what, |character| _ = S::of_mut(&mut character.sheet).map(change));
    }

    pub fn remove(self, what: &str, change: impl FnOnce(&mut S)) {
        self.owner.remove(what, |character| _ = S::of_mut(&mut character.sheet).map(change));
    }

    pub fn play(self, change: impl FnOnce(&mut S)) {
        self.owner.play(|sheet| _ = S::of_mut(sheet).map(change));
    }

    pub fn play_with_undo(self, what: &str, change: impl FnOnce(&mut S)) {
        self.owner.play_with_undo(what.to_owned(), |sheet| _ = S::of_mut(sheet).map(change));
    }

    /// Follows one item of one of the sheet's lists.
    pub fn follow<T>(self, first: T, list: fn(&S) -> &Vec<T>) -> Memo<T>
    where
        T: Listed<Id: Send + Sync> + Clone + PartialEq + Send + Sync + 'static,
    {
        let id = first.id().clone();
        last_known(first, move || list(&self.sheet.read()).by_id(&id).cloned())
    }
}
