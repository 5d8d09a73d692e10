//! A GM's table: its settings, its own copy of each sheet, and its challenges.

use super::{Character, Invite, Lineage, TableRef};
use crate::{
    play::{Actor, Challenge, Time},
    rules::{
        fact::Facts,
        game::{Settings, Sheet},
        id::{AttributeId, ChallengeId, CharacterId, Id, TableId},
        names::{Named, count, is_default, or},
    },
};
use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    pub id: TableId,
    /// The id that it had before it was kept beside another version of itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copy_of: Option<TableId>,
    #[serde(skip_serializing_if = "is_default")]
    pub edited: Time,
    #[serde(rename = "ancestry", skip_serializing_if = "is_default")]
    pub lineage: Lineage,
    pub name: String,
    #[serde(flatten)]
    pub settings: Settings,
    pub party: Vec<Arc<Member>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub challenges: Vec<Arc<Challenge>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub running: Option<ChallengeId>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub notes: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Member {
    /// Just as it was sent.
    pub character: Arc<Character>,
    #[serde(flatten)]
    pub seat: Seat,
}

/// What a table knows of a member besides their sheet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Seat {
    #[serde(skip_serializing_if = "is_default")]
    pub received: Time,
    #[serde(skip_serializing_if = "is_default")]
    pub absent: bool,
    /// The GM's notes.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub notes: String,
    /// Attributes of the sheet's, each with the table's that it once shared a name with. So they
    /// stay the same attribute when either is renamed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub namesakes: Vec<(AttributeId, AttributeId)>,
}

impl Member {
    /// The sheet, with the table's ids for the namesakes.
    fn tied_sheet(&self) -> Sheet {
        let mut sheet = self.character.sheet.clone();
        if let Sheet::Arcade(sheet) = &mut sheet {
            self.seat.namesakes.iter().for_each(|(own, tables)| sheet.reidentify(own, tables));
        }
        sheet
    }

    /// Notes the attributes that are tied to `settings` by name alone.
    pub fn tie_to(self: &mut Arc<Self>, settings: &Settings) {
        let (Sheet::Arcade(sheet), Some(settings)) = (self.tied_sheet(), settings.arcade()) else {
            return;
        };
        let found = sheet.namesakes(settings);
        if !found.is_empty() {
            let namesakes = &mut Arc::make_mut(self).seat.namesakes;
            namesakes.retain(|(_, tables)| settings.attribute(tables).is_some());
            namesakes.retain(|(_, tables)| found.iter().all(|(_, other)| other != tables));
            namesakes.extend(found);
        }
    }
}

impl Table {
    /// An empty table, which gets an id of its own when it joins a library.
    pub fn new(settings: Settings) -> Self {
        Self {
            id: Id::of_name(""),
            copy_of: None,
            edited: 0,
            lineage: Lineage::default(),
            name: String::new(),
            settings,
            party: Vec::new(),
            challenges: Vec::new(),
            running: None,
            notes: String::new(),
        }
    }

    pub fn title(&self) -> &str {
        or(&self.name, "Unnamed table")
    }

    pub fn summary(&self) -> String {
        format!("{} · {}", self.settings.game().name(), count(self.party.len(), "character"))
    }

    pub fn invite(&self) -> Invite {
        let table = TableRef { id: self.id.clone(), name: self.title().to_owned() };
        Invite { table, settings: self.settings.clone() }
    }

    pub fn member(&self, id: &CharacterId) -> Option<&Arc<Member>> {
        self.party.iter().find(|member| member.character.id == *id)
    }

    pub fn member_mut(&mut self, id: &CharacterId) -> Option<&mut Arc<Member>> {
        self.party.iter_mut().find(|member| member.character.id == *id)
    }

    pub fn change_seat(&mut self, id: &CharacterId, change: impl FnOnce(&mut Seat)) {
        if let Some(member) = self.member_mut(id) {
            change(&mut Arc::make_mut(member).seat);
        }
    }

    /// A member as the table sees them: under the table's settings, not their own.
    pub fn seated(&self, member: &Member) -> Character {
        let mut sheet = member.tied_sheet();
        if sheet.settings() != self.settings {
            sheet.adopt(&self.settings);
        }
        Character { sheet, ..Character::clone(&member.character) }
    }

    /// Those who are not absent, [`Table::seated`].
    pub fn present(&self) -> Vec<Actor> {
        let present = self.party.iter().filter(|member| !member.seat.absent);
        present.map(|member| self.seated(member).actor()).collect()
    }

    pub fn challenge(&self) -> Option<&Arc<Challenge>> {
        self.challenges.iter().find(|challenge| Some(&challenge.id) == self.running.as_ref())
    }

    pub fn change_challenge(&mut self, id: &ChallengeId, change: impl FnOnce(&mut Challenge)) {
        if let Some(challenge) = self.challenges.iter_mut().find(|challenge| challenge.id == *id) {
            change(Arc::make_mut(challenge));
        }
    }

    /// Keeps the party and the steps pointing at the same things after a change of settings.
    pub fn follow_settings(&mut self, before: &Settings) {
        if self.settings == *before || self.settings.arcade().is_none() {
            return;
        }
        self.party.iter_mut().for_each(|member| member.tie_to(before));
        for challenge in &mut self.challenges {
            let steps = &mut Arc::make_mut(challenge).steps;
            steps.iter_mut().for_each(|step| step.call.relabel(&self.settings));
        }
    }

    pub fn facts(&self) -> Facts {
        let mut facts = Facts::default();
        facts.add("Name", &self.name);
        facts.add("Game", self.settings.game().title());
        self.settings.describe(&mut facts);
        for Member { character, seat } in self.party.iter().map(AsRef::as_ref) {
            let state = if seat.absent { ", absent" } else { "" };
            facts.add(character.title(), &(character.sheet.summary() + state));
            facts.add(&format!("Notes on {}", character.title()), &seat.notes);
        }
        for challenge in &self.challenges {
            let steps = count(challenge.steps.len(), "step");
            facts.add(challenge.title(), &format!("{steps}, {}", challenge.tally()));
        }
        facts.add("Notes", &self.notes);
        facts
    }
}
