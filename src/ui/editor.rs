//! A handle on the character or the table that a screen shows, cheap to copy into handlers.

use super::{controls::entry::typing_spell, prelude::*};
use crate::{
    document::{Kind, Table},
    library::Edit,
    rules::{
        arcade, atomic,
        game::{Settings, Sheet},
    },
};

#[derive(Clone, Copy)]
pub struct Editor {
    kind: Kind,
    id: State<Rc<str>>,
}

/// `what` is how Undo names an edit.
impl Editor {
    pub fn new(kind: Kind, id: &str) -> Self {
        Self { kind, id: State::new(id.into()) }
    }

    pub fn id(self) -> Rc<str> {
        self.id.get()
    }

    pub fn is_table(self) -> bool {
        self.kind == Kind::Table
    }

    pub fn character(self, what: &str, change: &dyn Fn(&mut Character)) {
        app::write(|library| {
            library.edit_character(&self.id(), Edit { what, typing_in: &typing_spell() }, change)
        });
    }

    pub fn table(self, change: &dyn Fn(&mut Table)) {
        app::write(|library| library.edit_table(&self.id(), change));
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
