//! A character: a sheet of either game, with its identity.

use super::{Invite, Time};
use crate::rules::{
    fact::Facts,
    game::{Settings, Sheet},
    names::{is_default, or},
    problem::{Place, Problem},
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TableRef {
    pub id: String,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Character {
    /// Empty only until a hand-written record is given one.
    pub id: String,
    #[serde(skip_serializing_if = "is_default")]
    pub edited: Time,
    pub name: String,
    #[serde(flatten)]
    pub sheet: Sheet,
    /// The table whose settings the sheet carries.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<TableRef>,
    /// The keys of the problems that the GM allows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub exceptions: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub notes: String,
}

/// A problem, and whether it is kept as a GM's exception.
pub struct Finding {
    pub problem: Problem,
    pub excepted: bool,
}

impl Character {
    /// A blank character, which gets its id when it joins a library.
    pub fn new(settings: &Settings) -> Self {
        Self {
            id: String::new(),
            edited: 0,
            name: String::new(),
            sheet: Sheet::new(settings),
            table: None,
            exceptions: Vec::new(),
            notes: String::new(),
        }
    }

    pub fn title(&self) -> &str {
        or(&self.name, "Unnamed character")
    }

    pub fn join(&mut self, invite: &Invite) {
        self.sheet.adopt(&invite.settings);
        self.table = Some(invite.table.clone());
    }

    pub fn findings(&self) -> Vec<Finding> {
        let unnamed = self.name.is_empty().then(|| Problem {
            key: "name".into(),
            place: Place::Identity,
            message: "Give your character a name.".into(),
            breaks_rule: false,
        });
        let finding = |problem: Problem| Finding {
            excepted: self.exceptions.contains(&problem.key),
            problem,
        };
        unnamed.into_iter().chain(self.sheet.problems()).map(finding).collect()
    }

    /// Keeps or withdraws an exception, and drops those whose problem is gone.
    pub fn except(&mut self, key: &str, allowed: bool) {
        let kept =
            |finding: &Finding| if finding.problem.key == key { allowed } else { finding.excepted };
        self.exceptions =
            self.findings().into_iter().filter(kept).map(|finding| finding.problem.key).collect();
    }

    pub fn facts(&self) -> Facts {
        let mut facts = Facts::default();
        facts.add("Name", &self.name);
        facts.add("Game", self.sheet.game().title());
        self.sheet.describe(&mut facts);
        facts.add("Table", self.table.as_ref().map_or("", |table| &table.name));
        for finding in self.findings().iter().filter(|finding| finding.excepted) {
            facts.add("GM's exception", &finding.problem.message);
        }
        facts.add("Notes", &self.notes);
        facts
    }

    /// What a link holds: no habits of play, and notes only on request.
    pub fn for_link(&self, with_notes: bool) -> Self {
        let mut shared = self.clone();
        if !with_notes {
            shared.notes.clear();
        }
        if let Sheet::Arcade(sheet) = &mut shared.sheet {
            sheet.skills.iter_mut().for_each(|skill| skill.attributes.clear());
        }
        shared
    }

    /// Takes from `held` what a link leaves out.
    pub fn keep_unsent(&mut self, held: &Self) {
        if self.notes.is_empty() {
            self.notes.clone_from(&held.notes);
        }
        if let (Sheet::Arcade(sheet), Sheet::Arcade(held)) = (&mut self.sheet, &held.sheet) {
            for skill in sheet.skills.iter_mut().filter(|skill| skill.attributes.is_empty()) {
                skill.attributes = held
                    .skill(&skill.title())
                    .map(|held| held.attributes.clone())
                    .unwrap_or_default();
            }
        }
    }
}
