//! A character or a table: what people make, name, copy and send.

use super::{Character, Table, entry, versions::History};
use crate::{
    play::{Actor, Cast, Place, SheetChange, Time},
    rules::{
        fact::Change,
        game::{Game, Settings, Sheet},
        id::{CharacterId, Id},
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

/// Runs the same code for a character and for a table.
macro_rules! with_either {
    ($document:expr, |$it:ident| $body:expr) => {
        match $document {
            Document::Character($it) => $body,
            Document::Table($it) => $body,
        }
    };
}

/// The fields that both a character and a table have.
pub struct Common<'a> {
    pub edited: &'a mut Time,
    pub history: &'a mut History,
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
    pub fn original_id(&self) -> Place {
        match self {
            Self::Character(it) => Place::Sheet(it.copy_of.as_ref().unwrap_or(&it.id).clone()),
            Self::Table(it) => Place::Table(it.copy_of.as_ref().unwrap_or(&it.id).clone()),
        }
    }

    pub fn id(&self) -> &str {
        with_either!(self, |it| it.id.as_str())
    }

    pub fn title(&self) -> &str {
        with_either!(self, |it| it.title())
    }

    pub fn edited(&self) -> Time {
        with_either!(self, |it| it.edited)
    }

    pub fn history(&self) -> &History {
        with_either!(self, |it| &it.history)
    }

    pub fn notes(&self) -> &str {
        with_either!(self, |it| &it.notes)
    }

    /// All that differs in `after`, in lines for a person.
    pub fn changes_to(&self, after: &Self) -> Vec<Change> {
        match (self, after) {
            (Self::Character(before), Self::Character(after)) => before.changes_to(after),
            (Self::Table(before), Self::Table(after)) => before.changes_to(after),
            (Self::Character(_) | Self::Table(_), _) => Vec::new(),
        }
    }

    pub fn common(&mut self) -> Common<'_> {
        with_either!(self, |it| {
            let it = Arc::make_mut(it);
            Common {
                edited: &mut it.edited,
                history: &mut it.history,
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
            Self::Character(it) if it.monster.is_some() => {
                format!("{} monster", self.game().name())
            }
            Self::Character(it) => format!("{} · {}", self.game().name(), it.sheet.summary()),
            Self::Table(table) => format!("Table · {}", table.summary()),
        };
        if self.original_id() == self.place() { summary } else { summary + " · other version" }
    }

    /// An independent copy, with a new id, no history, and `suffix` after its name.
    pub fn as_new_copy(mut self, id: &str, suffix: &str) -> Self {
        self.set_identity(id, None);
        let Common { name, history, .. } = self.common();
        *name = entry::with_suffix(name, suffix);
        *history = History::default();
        self
    }

    /// This version under another id, with the same [`Document::original_id`].
    pub fn as_other_version(mut self, id: &str) -> Self {
        let family = with_either!(&self, |it| it.copy_of.as_ref().unwrap_or(&it.id).to_string());
        self.set_identity(id, Some(&family));
        self
    }

    pub(crate) fn set_identity(&mut self, id: &str, copy_of: Option<&str>) {
        with_either!(self, |it| {
            let it = Arc::make_mut(it);
            it.id = id.into();
            it.copy_of = copy_of.map(Into::into);
        });
    }

    /// Changes the state of play of the character, or of someone at the table.
    pub fn play(&mut self, id: &CharacterId, change: impl FnOnce(&mut Sheet)) {
        match self {
            Self::Character(character) if character.id == *id => {
                change(&mut Arc::make_mut(character).sheet)
            }
            Self::Character(_) => {}
            Self::Table(table) => Arc::make_mut(table).play(id, change),
        }
    }

    /// Takes the state of play from another version.
    pub fn take_play(&mut self, other: &Self) {
        if let (Self::Character(own), Self::Character(other)) = (self, other) {
            Arc::make_mut(own).sheet.take_play(&other.sheet);
        }
    }

    /// Changes with the build, and with nothing else. No link has the portrait, so that is left out.
    pub fn build_digest(&self) -> String {
        let mut build = self.build();
        if let Self::Character(character) = &mut build {
            Arc::make_mut(character).portrait = None;
        }
        super::digest::digest(&build)
    }

    /// Whether the build differs from the one whose digest was last `shared`.
    pub fn changed_since(&self, shared: Option<&str>) -> bool {
        shared.is_some_and(|shared| shared != self.build_digest())
    }

    /// What was chosen, with no identity, history, notes or state of play.
    pub fn build(&self) -> Self {
        let mut build = self.clone().as_new_copy("", "");
        let Common { edited, notes, .. } = build.common();
        *edited = 0;
        notes.clear();
        if let Self::Character(character) = &mut build {
            Arc::make_mut(character).sheet.clear_play();
        }
        build
    }
}

impl Cast for Document {
    fn actor(&self, id: &CharacterId) -> Option<Actor> {
        match self {
            Self::Character(character) => (character.id == *id).then(|| character.actor()),
            Self::Table(table) => table.actor(id),
        }
    }

    fn present(&self) -> Vec<Actor> {
        match self {
            Self::Character(character) => vec![character.actor()],
            Self::Table(table) => table.cast(),
        }
    }

    fn change_sheet(&mut self, id: &CharacterId, change: &SheetChange) {
        self.play(id, |sheet| change.apply(sheet));
    }
}
