//! A GM's table: its settings, its own copy of each sheet, and what it runs.

mod changes;
mod evening;
mod event;
mod gift;
mod history;
mod invitation;
mod references;
mod roster;

pub use evening::{Evening, LONGEST_BREAK};
pub use event::{EventKind, Playthrough, TableEvent};
pub use gift::{Gift, GiftContent};
pub use roster::counted_name;

use super::{Character, TableRef, prep::PrepItem, versions::History};
use crate::{
    play::{Actor, Battle, Challenge, Rollers, Step, Time},
    rules::{
        arcade::Defence,
        game::{Settings, Sheet},
        id::{AttributeId, ChallengeId, CharacterId, Id, PrepId, TableId},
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
    pub history: History,
    pub name: String,
    #[serde(flatten)]
    pub settings: Settings,
    pub party: Vec<Arc<Member>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub npcs: Vec<Arc<Member>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub challenges: Vec<Arc<Challenge>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub running: Option<ChallengeId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub battle: Option<Battle>,
    /// In no order that means anything: each item has its own position.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub prep: Vec<Arc<PrepItem>>,
    /// The oldest first.
    #[serde(rename = "chronicle", skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<Arc<TableEvent>>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub notes: String,
    /// What the invitation says of the game.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub pitch: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Member {
    /// The sheet as its player sent it, with its own settings.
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
    /// An invitation can offer it to players.
    #[serde(skip_serializing_if = "is_default")]
    pub premade: bool,
    /// The encounter that made this NPC, who leaves when the battle ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encounter: Option<PrepId>,
    /// The GM's notes.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub notes: String,
    /// Pairs of an attribute on the sheet and one of the table's that once had the same name. Each
    /// pair counts as one attribute, even after either is renamed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub namesakes: Vec<(AttributeId, AttributeId)>,
}

impl Member {
    /// The sheet, with the table's id for each attribute in [`Seat::namesakes`].
    fn sheet_with_table_ids(&self) -> Sheet {
        let mut sheet = self.character.sheet.clone();
        if let Sheet::Arcade(sheet) = &mut sheet {
            for (own_id, table_id) in &self.seat.namesakes {
                sheet.change_attribute_id(own_id, table_id);
            }
        }
        sheet
    }

    /// Records the attributes that match one in `settings` by name but not by id. Call it before
    /// either side changes, since a rename would lose the match.
    pub fn match_attributes_by_name(self: &mut Arc<Self>, settings: &Settings) {
        let Some(settings) = settings.arcade() else { return };
        let Sheet::Arcade(sheet) = self.sheet_with_table_ids() else { return };
        let found = sheet.attributes_matched_by_name(settings);
        if !found.is_empty() {
            let namesakes = &mut Arc::make_mut(self).seat.namesakes;
            namesakes.retain(|(_, table_id)| settings.attribute(table_id).is_some());
            namesakes.retain(|(_, table_id)| found.iter().all(|(_, other)| other != table_id));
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
            history: History::default(),
            name: String::new(),
            settings,
            party: Vec::new(),
            challenges: Vec::new(),
            running: None,
            npcs: Vec::new(),
            battle: None,
            prep: Vec::new(),
            events: Vec::new(),
            notes: String::new(),
            pitch: String::new(),
        }
    }

    pub fn title(&self) -> &str {
        or(&self.name, "Unnamed table")
    }

    pub fn summary(&self) -> String {
        format!("{} · {}", self.settings.game().name(), count(self.party.len(), "character"))
    }

    pub fn reference(&self) -> TableRef {
        TableRef { id: self.id.clone(), name: self.title().to_owned() }
    }

    /// The party, and then the NPCs.
    pub fn everyone(&self) -> impl Iterator<Item = &Arc<Member>> {
        self.party.iter().chain(&self.npcs)
    }

    pub(crate) fn everyone_mut(&mut self) -> impl Iterator<Item = &mut Arc<Member>> {
        self.party.iter_mut().chain(&mut self.npcs)
    }

    pub fn member(&self, id: &CharacterId) -> Option<&Arc<Member>> {
        self.everyone().find(|member| member.character.id == *id)
    }

    fn member_mut(&mut self, id: &CharacterId) -> Option<&mut Arc<Member>> {
        self.everyone_mut().find(|member| member.character.id == *id)
    }

    pub fn is_npc(&self, id: &CharacterId) -> bool {
        self.npcs.iter().any(|npc| npc.character.id == *id)
    }

    /// Puts `member` in the seat that has their id.
    pub fn replace(&mut self, member: Member) {
        if let Some(held) = self.member_mut(&member.character.id) {
            *held = Arc::new(member);
        }
    }

    /// Takes someone off the table. They keep their place in a battle's order, unseen, in case of Undo.
    pub fn remove(&mut self, id: &CharacterId) {
        self.party.retain(|other| other.character.id != *id);
        self.npcs.retain(|other| other.character.id != *id);
    }

    /// Changes an NPC. A player's sheet changes only when they send it.
    pub fn edit_npc(&mut self, id: &CharacterId, change: impl FnOnce(&mut Character)) {
        let Some(index) = self.npcs.iter().position(|npc| npc.character.id == *id) else { return };
        let mut character = self.under_table_settings(&self.npcs[index]);
        let unchanged = character.sheet.clone();
        change(&mut character);
        // Taking on the table's settings would count as an edit of the build.
        if character.sheet == unchanged {
            character.sheet.clone_from(&self.npcs[index].character.sheet);
        }
        Arc::make_mut(&mut self.npcs[index]).character = Arc::new(character);
        self.update_opponents();
    }

    /// Enters the Arcade scores that someone's sheet lacks. A player is offered them like any change
    /// in the table's copy.
    pub fn fill_in_scores(&mut self, id: &CharacterId, health: Option<i32>, defences: &[Defence]) {
        if let Some(member) = self.member_mut(id)
            && let Sheet::Arcade(sheet) =
                &mut Arc::make_mut(&mut Arc::make_mut(member).character).sheet
        {
            sheet.fill_in_scores(health, defences);
        }
    }

    pub(crate) fn steps_mut(&mut self) -> impl Iterator<Item = &mut Step> {
        self.challenges.iter_mut().flat_map(|challenge| &mut Arc::make_mut(challenge).steps)
    }

    /// Changes someone's state of play, and nothing else of their sheet.
    pub fn play(&mut self, id: &CharacterId, change: impl FnOnce(&mut Sheet)) {
        let Some(member) = self.member(id) else { return };
        let mut played = self.sheet_of(member);
        change(&mut played);
        if let Some(member) = self.member_mut(id) {
            let character = Arc::make_mut(&mut Arc::make_mut(member).character);
            character.sheet.take_play(&played);
        }
    }

    pub fn change_seat(&mut self, id: &CharacterId, change: impl FnOnce(&mut Seat)) {
        if let Some(member) = self.member_mut(id) {
            change(&mut Arc::make_mut(member).seat);
        }
    }

    /// A member's sheet as the table sees it: under the table's settings, not its own.
    fn sheet_of(&self, member: &Member) -> Sheet {
        let mut sheet = member.sheet_with_table_ids();
        if !sheet.has_settings(&self.settings) {
            sheet.adopt(&self.settings);
        }
        sheet
    }

    /// A member under the table's settings.
    pub fn under_table_settings(&self, member: &Member) -> Character {
        Character { sheet: self.sheet_of(member), ..Character::clone(&member.character) }
    }

    fn hero(&self, member: &Member) -> Actor {
        Actor {
            id: member.character.id.clone(),
            name: member.character.title().to_owned(),
            sheet: Arc::new(self.sheet_of(member)),
            npc: false,
        }
    }

    /// The heroes who are not absent, under the table's settings.
    pub fn present(&self) -> Vec<Actor> {
        let present = self.party.iter().filter(|member| !member.seat.absent);
        present.map(|member| self.hero(member)).collect()
    }

    /// Those who are present, and then the NPCs.
    pub fn cast(&self) -> Vec<Actor> {
        let npcs = self.npcs.iter().map(|npc| Actor { npc: true, ..self.hero(npc) });
        self.present().into_iter().chain(npcs).collect()
    }

    pub fn actor(&self, id: &CharacterId) -> Option<Actor> {
        Some(Actor { npc: self.is_npc(id), ..self.hero(self.member(id)?) })
    }

    /// The running challenge.
    pub fn challenge(&self) -> Option<&Arc<Challenge>> {
        self.challenges.iter().find(|challenge| Some(&challenge.id) == self.running.as_ref())
    }

    pub fn change_challenge(&mut self, id: &ChallengeId, change: impl FnOnce(&mut Challenge)) {
        if let Some(challenge) = self.challenges.iter_mut().find(|challenge| challenge.id == *id) {
            change(Arc::make_mut(challenge));
        }
    }

    /// Decides the steps that one roller has rolled, as when a tally is given a goal.
    pub fn decide_single_roller_steps(&mut self) {
        for challenge in &mut self.challenges {
            Challenge::close_steps(challenge, |step| step.rollers == Rollers::One);
        }
    }
}
