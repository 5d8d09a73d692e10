//! All that a GM's device tells one player's.

use super::{PendingChange, Ruling};
use crate::{
    model::{Character, Gift, Invite, digest::digest},
    play::{PlayerCall, PublicRoll},
    rules::{
        id::{CharacterId, RollId},
        names::is_default,
    },
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    #[serde(flatten)]
    pub invite: Invite,
    /// Counts the evenings that have ended.
    pub session: i32,
    /// How many sheets the table has taken from this device.
    pub revision: i32,
    /// The digest of the last of them.
    #[serde(rename = "sheet")]
    pub sheet_digest: String,
    /// The last entry of the outbox that has arrived.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cursor: Option<RollId>,
    #[serde(rename = "orders")]
    pub changes: Vec<PendingChange>,
    pub gifts: Vec<Gift>,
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

/// A battle as players see it: names, and no numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PublicBattle {
    pub round: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<CharacterId>,
    pub order: Vec<PublicFighter>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct PublicFighter {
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
