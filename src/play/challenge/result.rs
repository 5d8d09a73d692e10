//! What rolls leave in a challenge.

use crate::rules::{
    check::Outcome,
    id::{CallId, ChallengeId, CharacterId, RollId},
    names::{is_default, named},
};
use serde::Serialize;

named! { Mark { Passed, Failed, Aided, Unjudged } }

impl Mark {
    pub fn is_verdict(self) -> bool {
        matches!(self, Self::Passed | Self::Failed)
    }
}

impl From<Outcome> for Mark {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            _ if outcome.passes() => Self::Passed,
            _ if outcome.fails() => Self::Failed,
            _ => Self::Unjudged,
        }
    }
}

/// One roll's part in a challenge. It outlives the roll, which the log may drop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct StepResult {
    pub roll: RollId,
    pub round: i32,
    pub character: CharacterId,
    /// For a check on the side, this names no step.
    #[serde(rename = "check")]
    pub step: CallId,
    pub mark: Mark,
    #[serde(skip_serializing_if = "is_default")]
    pub struck: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub secret: bool,
}

/// How a step ended. Only a strike-out or the GM takes that back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Decision {
    #[serde(rename = "check")]
    pub step: CallId,
    pub passed: bool,
    /// A secret roll had a part in it.
    #[serde(skip_serializing_if = "is_default")]
    pub secret: bool,
}

/// A step that was decided until a strike-out. Restoring its rolls decides it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct StruckDecision {
    #[serde(rename = "check")]
    pub step: CallId,
    /// How many passes and failures it had.
    pub results: usize,
}

/// A round of one challenge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Round {
    pub challenge: ChallengeId,
    pub number: i32,
}
