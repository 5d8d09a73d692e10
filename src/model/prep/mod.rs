//! What a GM prepares: game sessions, and the notes, challenges, encounters and loot in them.

pub mod balance;
mod encounter;
mod foe_lines;
mod foe_paste;
mod foe_wording;
mod handout;
mod items;
mod loot;
mod pack;
mod sessions;

pub use encounter::{Encounter, EncounterError, Foe, FoeSource, Lineup};
pub use foe_lines::{FoeLineError, FoeNames};
pub use handout::{Handout, HandoutCursor, HandoutPage, KeptHandout, Shown, ShownText};
pub use items::PrepChange;
pub use loot::{Claimable, LootThing};
pub use pack::Pack;
pub use sessions::Recap;

use crate::{
    play::Time,
    rules::{
        id::{ChallengeId, PrepId},
        names::{is_default, or},
    },
};
use serde::Serialize;
use std::sync::Arc;

/// Its three fields merge apart, so that one device can edit what another has moved or played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PrepItem {
    #[serde(flatten)]
    pub content: Arc<PrepContent>,
    #[serde(flatten)]
    pub position: Position,
    #[serde(flatten)]
    pub played: Played,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PrepContent {
    pub id: PrepId,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(flatten)]
    pub kind: PrepKind,
    /// In Markdown: a note, a game session's recap, or the GM's notes on anything else.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown: Option<Shown>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum PrepKind {
    Session,
    Note,
    /// The table holds the challenge itself, with its name.
    Challenge {
        challenge: ChallengeId,
    },
    Encounter(Encounter),
    Loot {
        loot: Vec<LootThing>,
    },
    Pack(Pack),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Position {
    /// The game session that it is planned for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub session: Option<PrepId>,
    /// Among the items of that session, or among the sessions.
    #[serde(skip_serializing_if = "is_default")]
    pub order: i32,
}

/// 0 for what has not happened. Only a game session ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Played {
    #[serde(skip_serializing_if = "is_default")]
    pub ended: Time,
    #[serde(skip_serializing_if = "is_default")]
    pub started: Time,
}

impl PrepKind {
    pub fn noun(&self) -> &'static str {
        match self {
            Self::Session => "Game session",
            Self::Note => "Note",
            Self::Challenge { .. } => "Challenge",
            Self::Encounter(_) => "Encounter",
            Self::Loot { .. } => "Loot",
            Self::Pack(_) => "Setting pack",
        }
    }
}

impl PrepContent {
    pub fn new(id: PrepId, kind: PrepKind) -> Self {
        Self { id, name: String::new(), kind, text: String::new(), shown: None }
    }

    pub fn title(&self) -> &str {
        or(&self.name, self.kind.noun())
    }

    pub fn is_session(&self) -> bool {
        matches!(self.kind, PrepKind::Session)
    }

    pub fn is_note(&self) -> bool {
        matches!(self.kind, PrepKind::Note)
    }

    pub fn encounter(&self) -> Option<&Encounter> {
        if let PrepKind::Encounter(encounter) = &self.kind { Some(encounter) } else { None }
    }

    pub fn pack(&self) -> Option<&Pack> {
        if let PrepKind::Pack(pack) = &self.kind { Some(pack) } else { None }
    }

    /// Whether nothing has been entered since it was made.
    pub fn is_blank(&self) -> bool {
        let is_empty = match &self.kind {
            PrepKind::Note => true,
            PrepKind::Encounter(encounter) => is_default(encounter),
            PrepKind::Loot { loot } => loot.is_empty(),
            PrepKind::Session | PrepKind::Challenge { .. } | PrepKind::Pack(_) => false,
        };
        is_empty && self.name.is_empty() && self.text.is_empty() && self.shown.is_none()
    }
}

impl PrepItem {
    pub fn id(&self) -> &PrepId {
        &self.content.id
    }

    pub fn is_reached(&self) -> bool {
        self.played.started > 0
    }

    pub fn has_ended(&self) -> bool {
        self.played.ended > 0
    }
}

impl From<Arc<PrepContent>> for PrepItem {
    fn from(content: Arc<PrepContent>) -> Self {
        Self { content, position: Position::default(), played: Played::default() }
    }
}
