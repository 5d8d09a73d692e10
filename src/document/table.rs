//! A GM's table: its settings, its own copy of each sheet, and its challenges.

use super::{Challenge, Character, TableRef, Time};
use crate::rules::{
    fact::Facts,
    game::Settings,
    names::{Named, count, is_default, or},
};
use serde::Serialize;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Table {
    pub id: String,
    #[serde(skip_serializing_if = "is_default")]
    pub edited: Time,
    pub name: String,
    #[serde(flatten)]
    pub settings: Settings,
    pub party: Vec<Member>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub challenges: Vec<Challenge>,
    /// The id of the challenge under way.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub running: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub notes: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Member {
    pub character: Rc<Character>,
    /// The id that the sheet arrives under, where another member already had it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub sent_as: String,
    #[serde(skip_serializing_if = "is_default")]
    pub received: Time,
    #[serde(skip_serializing_if = "is_default")]
    pub absent: bool,
    /// The GM's notes.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub notes: String,
}

/// All that a table's link holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Invite {
    #[serde(flatten)]
    pub table: TableRef,
    #[serde(flatten)]
    pub settings: Settings,
}

impl Member {
    pub fn new(character: Rc<Character>, received: Time) -> Self {
        Self { character, sent_as: String::new(), received, absent: false, notes: String::new() }
    }
}

impl Table {
    /// An empty table, which gets its id when it joins a library.
    pub fn new(settings: Settings) -> Self {
        Self {
            id: String::new(),
            edited: 0,
            name: String::new(),
            settings,
            party: Vec::new(),
            challenges: Vec::new(),
            running: String::new(),
            notes: String::new(),
        }
    }

    pub fn title(&self) -> &str {
        or(&self.name, "Unnamed table")
    }

    pub fn summary(&self) -> String {
        format!("{} · {}", self.settings.game().name(), count(self.party.len() as i32, "character"))
    }

    pub fn invite(&self) -> Invite {
        Invite {
            table: TableRef { id: self.id.clone(), name: self.title().to_owned() },
            settings: self.settings.clone(),
        }
    }

    pub fn member(&self, id: &str) -> Option<&Member> {
        self.party.iter().find(|member| member.character.id == id)
    }

    pub fn member_mut(&mut self, id: &str) -> Option<&mut Member> {
        self.party.iter_mut().find(|member| member.character.id == id)
    }

    /// A member as the table's screens see them: under the table's settings, not their own.
    pub fn seated(&self, member: &Member) -> Rc<Character> {
        let mut character = member.character.clone();
        if character.sheet.settings() != self.settings {
            Rc::make_mut(&mut character).sheet.adopt(&self.settings);
        }
        character
    }

    /// Those who are not absent, [`Table::seated`].
    pub fn present(&self) -> Vec<Rc<Character>> {
        self.party
            .iter()
            .filter(|member| !member.absent)
            .map(|member| self.seated(member))
            .collect()
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        self.challenges.iter().find(|challenge| challenge.id == self.running)
    }

    pub fn challenge_mut(&mut self) -> Option<&mut Challenge> {
        self.challenges.iter_mut().find(|challenge| challenge.id == self.running)
    }

    pub fn facts(&self) -> Facts {
        let mut facts = Facts::default();
        facts.add("Name", &self.name);
        facts.add("Game", self.settings.game().title());
        self.settings.describe(&mut facts);
        for Member { character, absent, notes, .. } in &self.party {
            let state = if *absent { ", absent" } else { "" };
            facts.add(character.title(), &(character.sheet.summary() + state));
            facts.add(&format!("Notes on {}", character.title()), notes);
        }
        for challenge in &self.challenges {
            facts.add(
                challenge.title(),
                &format!(
                    "{}, {}",
                    count(challenge.checks.len() as i32, "check"),
                    challenge.tally()
                ),
            );
        }
        facts.add("Notes", &self.notes);
        facts
    }
}
