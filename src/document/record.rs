//! Anything that the library keeps under a key of its own.

use super::{Attempt, Character, Roll, Table, Time};
use crate::rules::{
    fact::Facts,
    game::Game,
    names::{Named, is_default, named},
};
use serde::Serialize;
use std::rc::Rc;

named! {
    /// The names are those of the field that holds one record of the kind.
    Kind { Character = "character", Table = "table", Roll = "roll", Attempt = "attempt", Binned = "binned" }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Record {
    Character(Rc<Character>),
    Table(Rc<Table>),
    Roll(Rc<Roll>),
    Attempt(Rc<Attempt>),
    Binned(Rc<Binned>),
}

/// A character or a table in the bin.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Binned {
    pub id: String,
    pub at: Time,
    /// It made way for another version, and was not deleted.
    #[serde(skip_serializing_if = "is_default")]
    pub replaced: bool,
    #[serde(flatten)]
    pub record: Record,
}

impl Record {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Character(_) => Kind::Character,
            Self::Table(_) => Kind::Table,
            Self::Roll(_) => Kind::Roll,
            Self::Attempt(_) => Kind::Attempt,
            Self::Binned(_) => Kind::Binned,
        }
    }

    pub fn id(&self) -> &str {
        match self {
            Self::Character(character) => &character.id,
            Self::Table(table) => &table.id,
            Self::Roll(roll) => &roll.id,
            Self::Attempt(attempt) => &attempt.id,
            Self::Binned(binned) => &binned.id,
        }
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Character(character) => character.title(),
            Self::Table(table) => table.title(),
            Self::Roll(roll) => &roll.throw.what,
            Self::Attempt(attempt) => &attempt.failure.name,
            Self::Binned(binned) => binned.record.title(),
        }
    }

    /// When it was last edited, or when it happened.
    pub fn time(&self) -> Time {
        match self {
            Self::Character(character) => character.edited,
            Self::Table(table) => table.edited,
            Self::Roll(roll) => roll.at,
            Self::Attempt(attempt) => attempt.at,
            Self::Binned(binned) => binned.at,
        }
    }

    pub fn character(&self) -> Option<&Rc<Character>> {
        if let Self::Character(character) = self { Some(character) } else { None }
    }

    pub fn table(&self) -> Option<&Rc<Table>> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    pub fn game(&self) -> Option<Game> {
        match self {
            Self::Character(character) => Some(character.sheet.game()),
            Self::Table(table) => Some(table.settings.game()),
            _ => None,
        }
    }

    /// Whether it is something that people make and name, unlike the records of play.
    pub fn is_authored(&self) -> bool {
        matches!(self, Self::Character(_) | Self::Table(_))
    }

    pub fn summary(&self) -> String {
        match self {
            Self::Character(character) => {
                format!("{} · {}", character.sheet.game().name(), character.sheet.summary())
            }
            Self::Table(table) => format!("Table · {}", table.summary()),
            _ => String::new(),
        }
    }

    pub fn facts(&self) -> Facts {
        match self {
            Self::Character(character) => character.facts(),
            Self::Table(table) => table.facts(),
            _ => Facts::default(),
        }
    }

    /// The id, name and edit time of an authored record.
    pub fn identity_mut(&mut self) -> Option<(&mut String, &mut String, &mut Time)> {
        match self {
            Self::Character(character) => {
                let Character { id, name, edited, .. } = Rc::make_mut(character);
                Some((id, name, edited))
            }
            Self::Table(table) => {
                let Table { id, name, edited, .. } = Rc::make_mut(table);
                Some((id, name, edited))
            }
            _ => None,
        }
    }

    /// An authored record under another id, with `suffix` after its name.
    pub fn copied(mut self, new_id: String, suffix: &str) -> Self {
        if let Some((id, name, _)) = self.identity_mut() {
            *id = new_id;
            let room = super::limits::NAME - suffix.chars().count();
            *name = (name.chars().take(room).collect::<String>() + suffix).trim().to_owned();
        }
        self
    }
}
