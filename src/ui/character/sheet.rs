//! The open character's sheet as its own game's type, for that game's screens.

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

/// Each method that changes the sheet calls the one of the same name on [`OpenCharacter`].
#[derive(Clone)]
pub struct OpenSheet<S: GameSheet> {
    open_character: OpenCharacter,
    pub sheet: Memo<S>,
}

impl<S: GameSheet> Copy for OpenSheet<S> {}

impl<S: GameSheet> OpenSheet<S> {
    pub fn new(open_character: OpenCharacter, first: S) -> Self {
        Self {
            open_character,
            sheet: last_known(first, move || {
                S::of(&open_character.character.read().sheet).cloned()
            }),
        }
    }

    pub fn edit(self, what: &str, change: impl FnOnce(&mut S)) {
        self.open_character.edit(what, |character| Self::apply(&mut character.sheet, change));
    }

    pub fn remove(self, what: &str, change: impl FnOnce(&mut S)) {
        self.open_character.remove(what, |character| Self::apply(&mut character.sheet, change));
    }

    pub fn play(self, change: impl FnOnce(&mut S)) {
        self.open_character.play(|sheet| Self::apply(sheet, change));
    }

    pub fn play_with_undo(self, what: &str, change: impl FnOnce(&mut S)) {
        self.open_character.play_with_undo(what.to_owned(), |sheet| Self::apply(sheet, change));
    }

    fn apply(sheet: &mut Sheet, change: impl FnOnce(&mut S)) {
        if let Some(sheet) = S::of_mut(sheet) {
            change(sheet);
        }
    }

    /// A memo of the item in `list` that has the id of `first`.
    pub fn watch_item<T>(self, first: T, list: fn(&S) -> &Vec<T>) -> Memo<T>
    where
        T: Listed<Id: Send + Sync> + Clone + PartialEq + Send + Sync + 'static,
    {
        let id = first.id().clone();
        last_known(first, move || list(&self.sheet.read()).by_id(&id).cloned())
    }
}
