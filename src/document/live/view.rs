//! All that a GM's device tells one player's.

use super::{Order, Visit};
use crate::{
    document::{Character, Gift, Invite, digest, limits},
    play::{Actor, Asked, Headline, Quarry, Ruling},
    rules::{
        id::{CharacterId, RollId},
        names::is_default,
    },
};
use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    #[serde(flatten)]
    pub invite: Invite,
    /// Those of [`super::Admitted`], which say what has arrived.
    pub revision: i32,
    pub sheet: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cursor: Option<RollId>,
    pub orders: Vec<Order>,
    pub gifts: Vec<Gift>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub asked: Option<Asked>,
    /// The latest first, as are the rulings.
    pub feed: Vec<Headline>,
    pub rulings: Vec<Ruling>,
    pub people: Vec<Person>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fight: Option<Fight>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Person {
    pub name: String,
    pub here: bool,
}

/// A battle as players see it: names, and no numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fight {
    pub round: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<CharacterId>,
    pub order: Vec<Combatant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Combatant {
    pub character: CharacterId,
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub down: bool,
}

/// A change to a build, which waits for its player's word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offer {
    Gift(Gift),
    Settings(Invite),
}

impl Offer {
    pub fn key(&self) -> String {
        match self {
            Self::Gift(gift) => gift.id.to_string(),
            Self::Settings(invite) => digest(&invite.settings),
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Gift(gift) => gift.present.title(),
            Self::Settings(_) => "The table's settings".to_owned(),
        }
    }

    pub fn apply(&self, character: &mut Character) {
        match self {
            Self::Gift(gift) => character.accept(gift),
            Self::Settings(invite) => character.join(invite),
        }
    }
}

impl Visit {
    /// What `character` has neither taken nor turned down.
    pub fn offers(&self, character: &Character) -> Vec<Offer> {
        let Some(view) = &self.view else { return Vec::new() };
        let gifts = view
            .gifts
            .iter()
            .filter(|gift| !character.has_accepted(gift))
            .cloned()
            .map(Offer::Gift);
        let settings = (character.sheet.settings() != view.invite.settings)
            .then(|| Offer::Settings(view.invite.clone()));
        gifts.chain(settings).filter(|offer| !self.declined.contains(&offer.key())).collect()
    }

    pub fn decline(&mut self, offer: &Offer) {
        self.declined.push(offer.key());
        self.declined.drain(..self.declined.len().saturating_sub(limits::LIST));
    }

    /// `character` under the table's rules for checks.
    pub fn actor(&self, character: &Character) -> Actor {
        let mut actor = character.actor();
        self.view
            .iter()
            .for_each(|view| Arc::make_mut(&mut actor.sheet).adopt(&view.invite.settings));
        actor
    }

    /// Those of `chosen` who are in the battle, as targets whose defences only the GM knows.
    pub fn quarries(&self, chosen: &[CharacterId]) -> Vec<Quarry> {
        let order = self.view.iter().flat_map(|view| &view.fight).flat_map(|fight| &fight.order);
        let quarry = |each: &Combatant| Quarry {
            character: each.character.clone(),
            who: each.name.clone(),
            defence: None,
        };
        order.filter(|each| chosen.contains(&each.character)).map(quarry).collect()
    }
}
