//! The parts that a roll's request and its record share.

use crate::{
    play::Round,
    rules::{
        breakdown::Breakdown,
        check::Outcome,
        id::{CallId, CharacterId},
        label::Label,
        names::{is_default, named},
    },
};
use serde::Serialize;

named! {
    /// How much of a roll the players may learn.
    Visibility { Public, HiddenTarget, Secret }
}

impl Visibility {
    pub fn is_public(&self) -> bool {
        *self == Self::Public
    }

    pub fn is_secret(self) -> bool {
        self == Self::Secret
    }
}

/// What a die showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Die {
    #[serde(rename = "die")]
    pub face: i32,
    /// It was a real die, whose face someone entered.
    #[serde(skip_serializing_if = "is_default")]
    pub entered: bool,
}

impl Die {
    pub fn entered(face: i32) -> Self {
        Self { face, entered: true }
    }
}

/// One d20 and what was added to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Throw {
    /// `None` for a result that was rolled elsewhere, and only told to the GM.
    #[serde(flatten)]
    pub die: Option<Die>,
    pub terms: Breakdown,
}

impl Throw {
    /// `None` where the GM was only told whether it passed.
    pub fn total(&self) -> Option<i32> {
        match self.die {
            Some(die) => Some(die.face + self.terms.total()),
            None if self.terms.0.is_empty() => None,
            None => Some(self.terms.total()),
        }
    }
}

/// What a check is rolled for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Occasion {
    /// The call that it answers. For a step of a challenge, this is the step's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub call: Option<CallId>,
    /// What is attempted. Only a check with a name is remembered as failed.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
}

/// Whom a helper aids, and by how much.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct AidDetails {
    /// `None` for someone whom this device doesn't know.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<CharacterId>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub who: String,
    /// What a pass adds and a failure takes off. `None` where that is an unknown roller's Tier.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tier: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<Round>,
}

impl AidDetails {
    /// What it does to the roller's total, once the helper has passed or failed.
    pub fn gives(&self, outcome: Outcome) -> Option<i32> {
        match outcome {
            _ if outcome.passes() => self.tier,
            _ if outcome.fails() => self.tier.map(|tier| -tier),
            _ => None,
        }
    }
}

/// The other side of a roll-off. In a request, its throw has no die yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Opponent {
    /// Empty for a mere bonus.
    pub who: String,
    pub what: Label,
    #[serde(flatten)]
    pub throw: Throw,
}

/// Someone whom an attack or healing is aimed at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Defender {
    pub character: CharacterId,
    pub who: String,
    /// `None` for healing, on a player's device, and where an Arcade sheet has no such score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defence: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TargetResult {
    #[serde(flatten)]
    pub defender: Defender,
    pub outcome: Outcome,
    /// By how much their health really changed, once the damage or healing has been applied.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub applied: Option<i32>,
    /// Orders the rolls that were applied to them, since the GM may apply those in any order.
    #[serde(rename = "appliedAfter", skip_serializing_if = "is_default")]
    pub applied_after: i32,
    /// How they got the condition that a hit leaves. `None` if they didn't, or had it already.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<Given>,
}

named! { Given { Anew, InPlaceOfItsOpposite } }

impl TargetResult {
    pub fn is_pending(&self) -> bool {
        self.applied.is_none() && !self.outcome.fails()
    }
}
