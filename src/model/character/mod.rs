//! A character: a sheet of either game, with its identity.

mod accepted_gift;
mod changes;
mod concept;
mod gear;
mod kit;
mod look;
mod story;
mod suggestion;

pub use accepted_gift::AcceptedGift;
pub use gear::{Gear, GearId};
pub use kit::{Kit, KitItem};
pub use look::Look;
pub use story::StoryPrompt;

use super::{Monster, live::Access, portrait::Portrait, prep::Handout, versions::History};
use crate::{
    play::{Actor, Time},
    rules::{
        game::{Settings, Sheet},
        id::{CharacterId, Id, TableId},
        names::{is_default, or},
        problem::{Part, Problem, Rule, Violation},
    },
};
use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TableRef {
    pub id: TableId,
    pub name: String,
}

/// What an invitation to a table holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Invite {
    #[serde(flatten)]
    pub table: TableRef,
    #[serde(flatten)]
    pub settings: Settings,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub pitch: String,
    /// The level at which a newcomer starts, where the party has risen above the starting level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<i32>,
    /// The names of the characters who have a seat, for a player on a new phone to pick from.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub seated: Vec<String>,
    /// Pre-made characters, from which players may start their own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub heroes: Vec<Arc<Character>>,
    /// The things of the table's setting pack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pack: Option<Handout>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub live: Option<Access>,
}

impl Invite {
    /// Only a table and its settings.
    pub fn new(table: TableRef, settings: Settings) -> Self {
        Self {
            table,
            settings,
            pitch: String::new(),
            level: None,
            seated: Vec::new(),
            heroes: Vec::new(),
            pack: None,
            live: None,
        }
    }

    pub fn for_settings(self) -> Self {
        Self::new(self.table, self.settings)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Character {
    pub id: CharacterId,
    /// Its original id, if it got a new one so as to be kept beside another version of itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copy_of: Option<CharacterId>,
    #[serde(skip_serializing_if = "is_default")]
    pub edited: Time,
    #[serde(rename = "ancestry", skip_serializing_if = "is_default")]
    pub history: History,
    pub name: String,
    #[serde(flatten)]
    pub look: Look,
    #[serde(flatten)]
    pub sheet: Sheet,
    #[serde(flatten)]
    pub kit: Kit,
    /// The table whose settings the sheet carries.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<TableRef>,
    /// The broken rules that the GM allows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub exceptions: Vec<Violation>,
    /// The latest gifts that were accepted, so that none is taken twice.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gifts: Vec<AcceptedGift>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub notes: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub portrait: Option<Portrait>,
    /// Makes it a template in the bestiary, which nobody plays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub monster: Option<Monster>,
}

/// A problem, and whether it is kept as a GM's exception.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub problem: Problem,
    pub excepted: bool,
}

impl Character {
    /// A blank character, which gets an id of its own when it joins a library.
    pub fn new(settings: &Settings) -> Self {
        Self::with_sheet(Sheet::new(settings))
    }

    pub(super) fn with_sheet(sheet: Sheet) -> Self {
        Self {
            id: Id::of_name(""),
            copy_of: None,
            edited: 0,
            history: History::default(),
            name: String::new(),
            look: Look::default(),
            sheet,
            kit: Kit::default(),
            table: None,
            exceptions: Vec::new(),
            gifts: Vec::new(),
            notes: String::new(),
            portrait: None,
            monster: None,
        }
    }

    pub fn title(&self) -> &str {
        or(&self.name, "Unnamed character")
    }

    pub fn actor(&self) -> Actor {
        let sheet = Arc::new(self.sheet.clone());
        Actor { id: self.id.clone(), name: self.title().to_owned(), sheet, npc: false }
    }

    /// The only one of `all` that `fits`, or else the only one there is.
    pub fn only_match(all: &[Arc<Self>], fits: impl Fn(&Self) -> bool) -> Option<&Arc<Self>> {
        if let [only] = all {
            return Some(only);
        }
        let fitting: Vec<_> = all.iter().filter(|each| fits(each)).collect();
        if let [only] = fitting[..] { Some(only) } else { None }
    }

    pub fn plays_at(&self, table: &TableId) -> bool {
        self.table.as_ref().is_some_and(|own| own.id == *table)
    }

    pub fn join(&mut self, invite: &Invite) {
        self.sheet.adopt(&invite.settings);
        self.table = Some(invite.table.clone());
    }

    /// Goes back to the book's settings. Attributes stay as they are.
    pub fn leave_table(&mut self) {
        self.table = None;
        match &mut self.sheet {
            Sheet::Atomic(sheet) => sheet.settings = Default::default(),
            Sheet::Arcade(sheet) => sheet.settings = Default::default(),
        }
    }

    pub fn findings(&self) -> Vec<Finding> {
        let unnamed = self.name.is_empty().then(|| Problem {
            violation: Rule::Name.into(),
            part: Part::Identity,
            message: "Give your character a name.".into(),
            breaks_rule: false,
        });
        let finding = |problem: Problem| Finding {
            excepted: self.exceptions.contains(&problem.violation),
            problem,
        };
        unnamed.into_iter().chain(self.sheet.problems()).map(finding).collect()
    }

    /// Grants or withdraws an exception.
    pub fn set_exception(&mut self, violation: &Violation, allowed: bool) {
        self.exceptions.retain(|other| other != violation);
        if allowed {
            self.exceptions.push(violation.clone());
        }
    }

    /// Drops each exception whose problem is gone, so that it never allows a later one.
    pub fn drop_spent_exceptions(&mut self) {
        if !self.exceptions.is_empty() {
            let problems = self.sheet.problems();
            self.exceptions
                .retain(|violation| problems.iter().any(|problem| problem.violation == *violation));
        }
    }

    /// The start of another player's own character: with no player, no wounds and no gifts taken.
    pub fn for_another_player(&self) -> Self {
        let look = Look { player: String::new(), ..self.look.clone() };
        Self {
            look,
            sheet: self.sheet.without_play(),
            gifts: Vec::new(),
            monster: None,
            ..self.clone()
        }
    }
}
