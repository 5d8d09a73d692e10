//! How a live table judged one player's roll, for their own log and their failed attempts.

use crate::{
    play::{Attempt, RollStatus},
    rules::{
        breakdown::Breakdown,
        check::{Outcome, Target},
        id::{CharacterId, RollId},
        names::is_default,
    },
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Ruling {
    /// Its id on the player's device, if it was made there.
    pub roll: RollId,
    pub outcome: Outcome,
    /// A person gave the outcome.
    #[serde(skip_serializing_if = "is_default")]
    pub marked: bool,
    #[serde(skip_serializing_if = "RollStatus::is_standing")]
    pub status: RollStatus,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub targets: Vec<RuledTarget>,
    /// Only for the latest answers to calls.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<RuledAnswer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempt: Option<Attempt>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RuledTarget {
    pub character: CharacterId,
    pub outcome: Outcome,
}

/// An answer as the table added it up. Aid or a correction may have come while it was on its way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RuledAnswer {
    pub terms: Breakdown,
    /// `None` while it is hidden.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Target>,
}
