//! A character or a table: what people make, name, copy and send.

use super::{Character, Table, Versions, limits};
use crate::{
    play::{Place, Setup, Time},
    rules::{
        fact::Facts,
        game::{Game, Settings},
        id::Id,
        names::Named,
    },
};
use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Document {
    Character(Arc<Character>),
    Table(Arc<Table>),
}

/// The same code for a character and for a table.
macro_rules! either {
    ($document:expr, |$it:ident| $body:expr) => {
        match $document {
            Document::Character($it) => $body,
            Document::Table($it) => $body,
        }
    };
}

/// The fields that both have.
pub struct Common<'a> {
    pub edited: &'a mut Time,
    pub versions: &'a mut Versions,
    pub name: &'a mut String,
    pub notes: &'a mut String,
}

impl From<Character> for Document {
    fn from(character: Character) -> Self {
        Self::Character(Arc::new(character))
    }
}

impl From<Table> for Document {
    fn from(table: Table) -> Self {
        Self::Table(Arc::new(table))
    }
}

impl Document {
    pub fn character(&self) -> Option<&Arc<Character>> {
        if let Self::Character(character) = self { Some(character) } else { None }
    }

    pub fn table(&self) -> Option<&Arc<Table>> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    /// Its id, which is also where its rolls are made.
    pub fn place(&self) -> Place {
        match self {
            Self::Character(character) => Place::Sheet(character.id.clone()),
            Self::Table(table) => Place::Table(table.id.clone()),
        }
    }

    /// The id that all its versions share.
    pub fn family(&self) -> Place {
        match self {
            Self::Character(it) => Place::Sheet(it.copy_of.as_ref().unwrap_or(&it.id).clone()),
            Self::Table(it) => Place::Table(it.copy_of.as_ref().unwrap_or(&it.id).clone()),
        }
    }

    pub fn id(&self) -> &str {
        either!(self, |it| it.id.as_str())
    }

    pub fn title(&self) -> &str {
        either!(self, |it| it.title())
    }

    pub fn edited(&self) -> Time {
        either!(self, |it| it.edited)
    }

    pub fn versions(&self) -> &Versions {
        either!(self, |it| &it.versions)
    }

    pub fn notes(&self) -> &str {
        either!(self, |it| &it.notes)
    }

    pub fn facts(&self) -> Facts {
        either!(self, |it| it.facts())
    }

    pub fn common(&mut self) -> Common<'_> {
        either!(self, |it| {
            let it = Arc::make_mut(it);
            Common {
                edited: &mut it.edited,
                versions: &mut it.versions,
                name: &mut it.name,
                notes: &mut it.notes,
            }
        })
    }

    pub fn settings(&self) -> Settings {
        match self {
            Self::Character(character) => character.sheet.settings(),
            Self::Table(table) => table.settings.clone(),
        }
    }

    pub fn game(&self) -> Game {
        match self {
            Self::Character(character) => character.sheet.game(),
            Self::Table(table) => table.settings.game(),
        }
    }

    pub fn summary(&self) -> String {
        let summary = match self {
            Self::Character(it) => format!("{} · {}", self.game().name(), it.sheet.summary()),
            Self::Table(table) => format!("Table · {}", table.summary()),
        };
        if self.family() == self.place() { summary } else { summary + " · other version" }
    }

    /// Something of one's own that starts from this: a new id, no history, and `suffix` after its
    /// name.
    pub fn as_new_copy(mut self, id: &str, suffix: &str) -> Self {
        self.set_identity(id, None);
        let Common { name, versions, .. } = self.common();
        let room = limits::NAME - suffix.chars().count();
        *name = (name.chars().take(room).collect::<String>() + suffix).trim().to_owned();
        *versions = Versions::default();
        self
    }

    /// This version under another id, still known as one of its family.
    pub fn as_other_version(mut self, id: &str) -> Self {
        let family = either!(&self, |it| it.copy_of.as_ref().unwrap_or(&it.id).to_string());
        self.set_identity(id, Some(&family));
        self
    }

    /// This version in the place of `held`.
    pub fn in_place_of(mut self, held: &Self) -> Self {
        self.set_identity(held.id(), either!(held, |it| it.copy_of.as_ref().map(Id::as_str)));
        self
    }

    pub(crate) fn set_identity(&mut self, id: &str, copy_of: Option<&str>) {
        either!(self, |it| {
            let it = Arc::make_mut(it);
            (it.id, it.copy_of) = (id.into(), copy_of.map(Into::into));
        });
    }

    /// Takes the state of play from another version.
    pub fn take_play(&mut self, other: &Self) {
        if let (Self::Character(own), Self::Character(other)) = (self, other) {
            Arc::make_mut(own).sheet.take_play(&other.sheet);
        }
    }

    pub fn describe_play(&self) -> Facts {
        self.character().map(|character| character.sheet.describe_play()).unwrap_or_default()
    }

    /// Changes with the build, and with nothing else.
    pub fn build_digest(&self) -> String {
        super::digest::digest(&self.build())
    }

    pub fn changed_since_shared(&self, setup: &Setup) -> bool {
        setup.shared.as_ref().is_some_and(|shared| *shared != self.build_digest())
    }

    /// What was chosen, with no identity, history, notes or state of play.
    pub fn build(&self) -> Self {
        let mut build = self.clone().as_new_copy("", "");
        let Common { edited, notes, .. } = build.common();
        (*edited, *notes) = (0, String::new());
        if let Self::Character(character) = &mut build {
            let character = Arc::make_mut(character);
            (character.sheet, character.is_abridged) = (character.sheet.without_play(), false);
        }
        build
    }
}
