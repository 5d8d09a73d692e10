//! The value of one part, and all the parts of one record.

use crate::{
    model::{
        AcceptedGift, Character, KitItem, Look, Member, Monster, TableEvent,
        portrait::Portrait,
        prep::{Played, Position, PrepContent},
        versions::PartId,
    },
    play::{Battle, Challenge, Task},
    rules::{atomic::Condition, game::Settings},
};
use serde::Serialize;
use std::{collections::BTreeMap, sync::Arc};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Part {
    /// All that it says is that it is there, as for a spent Power.
    Present,
    Text(String),
    Look(Look),
    /// A character with only what must be legal as a whole: the sheet without its descriptions and
    /// its state of play, the table whose settings it has, and the GM's exceptions.
    Build(Arc<Character>),
    Item(KitItem),
    Gift(AcceptedGift),
    Condition(Condition),
    Settings(Settings),
    Hero(Arc<Member>),
    Npc(Arc<Member>),
    Challenge(ChallengePart),
    Battle(Battle),
    Event(Arc<TableEvent>),
    Portrait(Portrait),
    Monster(Monster),
    Prep(Arc<PrepContent>),
    Position(Position),
    Played(Played),
}

/// A step's note of its opponent's name and bonus follows from that NPC. It does not count here, or
/// else editing the NPC on one device would conflict with playing the challenge on another.
#[derive(Clone, Debug, Eq, Serialize)]
pub struct ChallengePart(pub Arc<Challenge>);

impl ChallengePart {
    fn without_opponents_numbers(&self) -> Challenge {
        let mut challenge = Challenge::clone(&self.0);
        for step in &mut challenge.steps {
            if let Task::Check { against: Some(against), .. } = &mut step.task
                && against.character.is_some()
            {
                against.name.clear();
                against.bonus = 0;
            }
        }
        challenge
    }
}

impl PartialEq for ChallengePart {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 || self.without_opponents_numbers() == other.without_opponents_numbers()
    }
}

impl Part {
    pub fn member(&self) -> Option<&Arc<Member>> {
        if let Self::Hero(member) | Self::Npc(member) = self { Some(member) } else { None }
    }

    pub fn item(&self) -> Option<&KitItem> {
        if let Self::Item(item) = self { Some(item) } else { None }
    }

    /// `member`, in the same list of the table as this one.
    pub fn with_member(&self, member: Member) -> Self {
        let in_list = if matches!(self, Self::Npc(_)) { Self::Npc } else { Self::Hero };
        in_list(Arc::new(member))
    }

    /// Empty for a part that is no text.
    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }
}

/// In the record's own order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parts {
    list: Vec<(PartId, Part)>,
    places: BTreeMap<PartId, usize>,
}

impl Parts {
    /// A second part with the same id, as a hand-written file may have, is passed over.
    pub(super) fn add(&mut self, id: impl Into<PartId>, value: Part) {
        let id = id.into();
        if !self.places.contains_key(&id) {
            self.places.insert(id.clone(), self.list.len());
            self.list.push((id, value));
        }
    }

    /// Empty text is no part.
    pub(super) fn add_text(&mut self, id: impl Into<PartId>, text: &str) {
        if !text.is_empty() {
            self.add(id, Part::Text(text.to_owned()));
        }
    }

    pub fn get(&self, id: &PartId) -> Option<&Part> {
        Some(&self.list[*self.places.get(id)?].1)
    }

    pub fn iter(&self) -> impl Iterator<Item = &(PartId, Part)> {
        self.list.iter()
    }

    pub fn sorted_ids(&self) -> impl Iterator<Item = &PartId> {
        self.places.keys()
    }

    /// Its own ids, and then those that only `other` has.
    pub fn ids_with<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a PartId> {
        let only_theirs = other.iter().filter(|(id, _)| self.get(id).is_none());
        self.iter().chain(only_theirs).map(|(id, _)| id)
    }

    /// The parts that differ, or that only one of the two has.
    pub fn differences(&self, other: &Self) -> Vec<PartId> {
        self.ids_with(other).filter(|id| self.get(id) != other.get(id)).cloned().collect()
    }
}

/// Replaces the item that `is_it`, or else adds `value`. With `None`, removes that item.
pub(super) fn set_in<T>(list: &mut Vec<T>, is_it: impl Fn(&T) -> bool, value: Option<T>) {
    match (list.iter().position(&is_it), value) {
        (Some(index), Some(value)) => list[index] = value,
        (None, Some(value)) => list.push(value),
        (_, None) => list.retain(|item| !is_it(item)),
    }
}

pub(super) fn keep_last<T>(list: &mut Vec<T>, most: usize) {
    list.drain(..list.len().saturating_sub(most));
}
