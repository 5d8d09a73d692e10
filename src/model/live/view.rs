//! All that a GM's device tells one player's.

use super::{AppliedRoll, PublicBattle, Ruling};
use crate::{
    model::{Character, Gift, Invite, digest::digest, prep::Claimable},
    play::{PlayerCall, PublicRoll},
    rules::id::RollId,
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    #[serde(flatten)]
    pub invite: Invite,
    /// Counts the evenings that have ended.
    pub session: i32,
    /// The last entry of the outbox that the table has saved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cursor: Option<RollId>,
    /// The last that has arrived. While the table can't save it, it is kept but not sent again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub received: Option<RollId>,
    /// The latest rolls that have changed this player's health.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub applied: Vec<AppliedRoll>,
    pub gifts: Vec<Gift>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub loot: Vec<Claimable>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub call: Option<PlayerCall>,
    /// The latest first, as are the rulings.
    pub feed: Vec<PublicRoll>,
    pub rulings: Vec<Ruling>,
    pub people: Vec<Person>,
    #[serde(rename = "fight", skip_serializing_if = "Option::is_none")]
    pub battle: Option<PublicBattle>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Person {
    pub name: String,
    pub here: bool,
}

/// A change to a build, which waits for its player's word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offer {
    Gift(Box<Gift>),
    Settings(Box<Invite>),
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
            Self::Gift(gift) => gift.content.title(),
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
