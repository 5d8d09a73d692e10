//! A handle on the character or the table that a screen shows, cheap to copy into handlers.

use super::{controls::entry::typing_spell, prelude::*};
use crate::{
    document::Table,
    library::Edit,
    play::{Action, Calling, Evening, Roll, Setup},
    rules::{
        arcade, atomic,
        game::{Game, Settings, Sheet},
        id::Id,
    },
};

#[derive(Clone, Copy)]
pub struct Editor(State<Place>);

/// `what` is how Undo names an edit.
impl Editor {
    pub fn new(place: Place) -> Self {
        Self(State::new(place))
    }

    pub fn place(self) -> Place {
        self.0.get()
    }

    pub fn id<I: Id>(self) -> I {
        match self.place() {
            Place::Sheet(id) => id.as_str().into(),
            Place::Table(id) => id.as_str().into(),
        }
    }

    pub fn is_table(self) -> bool {
        self.place().table().is_some()
    }

    pub fn character(self, what: &str, change: &dyn Fn(&mut Character)) {
        app::write(|library| {
            library.edit_character(&self.id(), Edit { what, typing: typing_spell() }, change)
        });
    }

    pub fn table(self, change: &dyn Fn(&mut Table)) {
        app::write(|library| library.edit_table(&self.id(), change));
    }

    pub fn setup(self) -> Setup {
        let blank = || Setup::new(self.place(), &Settings::new(Game::Atomic), "blank".into());
        app::read(|library| library.setup(&self.place())).unwrap_or_else(blank)
    }

    pub fn set_up(self, change: &dyn Fn(&mut Setup)) {
        app::write(|library| library.set_up(&self.place(), change));
    }

    pub fn call(self, change: &dyn Fn(&mut Calling)) {
        self.set_up(&|setup| change(&mut setup.calling));
    }

    pub fn evening(self) -> Evening {
        app::read(|library| library.evening(&self.place()))
    }

    pub fn act(self, action: &Action) -> Option<Arc<Roll>> {
        app::write(|library| library.act(&self.place(), action)).flatten()
    }

    pub fn atomic(self, what: &str, change: &dyn Fn(&mut atomic::Sheet)) {
        self.character(what, &|character| {
            if let Sheet::Atomic(sheet) = &mut character.sheet {
                change(sheet);
            }
        });
    }

    pub fn arcade(self, what: &str, change: &dyn Fn(&mut arcade::Sheet)) {
        self.character(what, &|character| {
            if let Sheet::Arcade(sheet) = &mut character.sheet {
                change(sheet);
            }
        });
    }

    pub fn atomic_settings(self, what: &str, change: &dyn Fn(&mut atomic::Settings)) {
        if !self.is_table() {
            return self.atomic(what, &|sheet| change(&mut sheet.settings));
        }
        self.table(&|table| {
            if let Settings::Atomic(settings) = &mut table.settings {
                change(settings);
            }
        });
    }

    pub fn arcade_settings(self, what: &str, change: &dyn Fn(&mut arcade::Settings)) {
        if !self.is_table() {
            return self.arcade(what, &|sheet| change(&mut sheet.settings));
        }
        self.table(&|table| {
            if let Settings::Arcade(settings) = &mut table.settings {
                change(settings);
            }
        });
    }
}

/// Changes one item of a list, if another tab has not just removed it.
pub fn at<T>(list: &mut [T], index: usize, change: impl FnOnce(&mut T)) {
    if let Some(item) = list.get_mut(index) {
        change(item);
    }
}

pub fn remove<T>(list: &mut Vec<T>, index: usize) {
    if index < list.len() {
        list.remove(index);
    }
}
