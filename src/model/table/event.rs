//! Something that happened at a table and is no roll. It holds nothing that players may not know.

use super::Gift;
use crate::{
    play::{Challenge, Progress, Time},
    rules::id::{ChallengeId, CharacterId, RollId},
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum EventKind {
    Challenge {
        #[serde(rename = "run")]
        playthrough: Playthrough,
        name: String,
        /// Without its secret rolls.
        #[serde(flatten)]
        progress: Progress,
    },
    Battle {
        rounds: i32,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        fallen: Vec<String>,
    },
    Gift {
        #[serde(flatten)]
        gift: Box<Gift>,
        /// Those who were in the party then, and whom it is for.
        #[serde(rename = "for", skip_serializing_if = "Vec::is_empty")]
        recipients: Vec<CharacterId>,
    },
}

/// One playing of a challenge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Playthrough {
    Of {
        challenge: ChallengeId,
        replays: i32,
    },
    /// Format 2 knew it by its first roll.
    FirstRoll(RollId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TableEvent {
    pub at: Time,
    #[serde(flatten)]
    pub event: EventKind,
}

impl Playthrough {
    pub fn of(challenge: &Challenge) -> Self {
        Self::Of { challenge: challenge.id.clone(), replays: challenge.replays }
    }
}

impl TableEvent {
    pub fn playthrough(&self) -> Option<&Playthrough> {
        if let EventKind::Challenge { playthrough, .. } = &self.event {
            Some(playthrough)
        } else {
            None
        }
    }
}
