//! What players may learn of a roll. The feed, and the rolls in a recap, are made from this alone.

use crate::{
    play::{Roll, RollKind, RollStatus},
    rules::{
        check::{Outcome, Target},
        condition::AnyCondition,
        id::RollId,
        label::Label,
    },
};
use serde::Serialize;

/// More targets than this are only counted.
const NAMED_TARGETS: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PublicRoll {
    pub id: RollId,
    pub who: String,
    /// What was attempted.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub what: Label,
    pub outcome: Outcome,
    #[serde(skip_serializing_if = "RollStatus::is_standing")]
    pub status: RollStatus,
    #[serde(flatten)]
    pub detail: PublicDetail,
}

/// The numbers that each kind of roll makes public. No variant has a field for a hidden target, a
/// defence, an opponent's throw, an NPC's total or anyone's health.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PublicDetail {
    OpenCheck {
        total: Option<i32>,
        target: Option<Target>,
    },
    /// A check with a hidden target, or a roll-off.
    HiddenCheck {
        total: Option<i32>,
    },
    Aid {
        total: Option<i32>,
        roller: String,
        gives: Option<i32>,
    },
    Attack {
        total: Option<i32>,
        damage: Option<i32>,
        targets: PublicTargets,
    },
    Healing {
        total: Option<i32>,
        targets: PublicTargets,
    },
    /// An NPC's attack or healing.
    NpcMove {
        /// What an attack that has hit deals.
        #[serde(skip_serializing_if = "Option::is_none")]
        damage: Option<i32>,
        targets: PublicTargets,
    },
    /// A Reaction roll, or free dice.
    Total {
        total: Option<i32>,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct PublicTargets {
    /// Empty where there are more than two.
    pub names: Vec<String>,
    pub count: usize,
    pub hits: usize,
    /// The condition that its hits have given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<AnyCondition>,
}

/// `None` for a secret roll, and for an NPC's that touches nobody.
pub fn public_view(roll: &Roll) -> Option<PublicRoll> {
    if roll.visibility.is_secret() || (roll.npc && roll.targets().is_empty()) {
        return None;
    }
    let (total, targets) = (roll.total(), PublicTargets::of(roll));
    let detail = match &roll.kind {
        _ if roll.npc => {
            PublicDetail::NpcMove { damage: roll.amount().filter(|_| targets.hits > 0), targets }
        }
        RollKind::Check { target, .. } if roll.visibility.is_public() => {
            PublicDetail::OpenCheck { total, target: target.clone() }
        }
        RollKind::Check { .. } | RollKind::RollOff { .. } => PublicDetail::HiddenCheck { total },
        RollKind::Aid { aids, outcome, .. } => {
            PublicDetail::Aid { total, roller: aids.who.clone(), gives: aids.gives(*outcome) }
        }
        RollKind::Attack { .. } => PublicDetail::Attack { total, damage: roll.amount(), targets },
        RollKind::Healing { .. } => PublicDetail::Healing { total, targets },
        RollKind::Reaction { .. } | RollKind::Dice { .. } => PublicDetail::Total { total },
    };
    Some(PublicRoll {
        id: roll.id.clone(),
        who: roll.who.clone(),
        name: roll.name().to_owned(),
        what: roll.what.clone(),
        outcome: roll.outcome(),
        status: roll.status,
        detail,
    })
}

impl PublicRoll {
    pub fn total(&self) -> Option<i32> {
        match self.detail {
            PublicDetail::OpenCheck { total, .. }
            | PublicDetail::HiddenCheck { total }
            | PublicDetail::Aid { total, .. }
            | PublicDetail::Attack { total, .. }
            | PublicDetail::Healing { total, .. }
            | PublicDetail::Total { total } => total,
            PublicDetail::NpcMove { .. } => None,
        }
    }

    pub fn is_by_npc(&self) -> bool {
        matches!(self.detail, PublicDetail::NpcMove { .. })
    }

    pub fn target(&self) -> Option<&Target> {
        match &self.detail {
            PublicDetail::OpenCheck { target, .. } => target.as_ref(),
            _ => None,
        }
    }

    pub fn targets(&self) -> Option<&PublicTargets> {
        match &self.detail {
            PublicDetail::Attack { targets, .. }
            | PublicDetail::Healing { targets, .. }
            | PublicDetail::NpcMove { targets, .. } => Some(targets),
            _ => None,
        }
    }
}

impl PublicTargets {
    fn of(roll: &Roll) -> Self {
        let targets = roll.targets();
        let has_given = targets.iter().any(|target| target.given.is_some());
        let named = if targets.len() <= NAMED_TARGETS { targets } else { &[] };
        Self {
            names: named.iter().map(|target| target.defender.who.clone()).collect(),
            count: targets.len(),
            hits: targets.iter().filter(|target| target.outcome.passes()).count(),
            given: roll.on_hit().filter(|_| has_given).map(|on_hit| on_hit.condition.clone()),
        }
    }
}
