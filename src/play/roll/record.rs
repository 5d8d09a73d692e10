//! A roll as it was made. Later edits to the character never change it.

use crate::{
    play::{AidDetails, Fighter, Occasion, Opponent, Place, TargetResult, Throw, Time, Visibility},
    rules::{
        check::{Outcome, Target},
        condition::OnHit,
        damage::RolledDamage,
        health::Cost,
        id::{CallId, CharacterId, RollId, TableId},
        label::Label,
        names::{is_default, named},
    },
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Roll {
    pub id: RollId,
    pub at: Time,
    pub character: CharacterId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<TableId>,
    pub who: String,
    #[serde(skip_serializing_if = "is_default")]
    pub npc: bool,
    /// The skill, the move or the dice that were rolled.
    pub what: Label,
    #[serde(flatten)]
    pub kind: RollKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<Cost>,
    #[serde(skip_serializing_if = "Visibility::is_public")]
    pub visibility: Visibility,
    #[serde(skip_serializing_if = "is_default")]
    pub origin: Origin,
    #[serde(skip_serializing_if = "RollStatus::is_standing")]
    pub status: RollStatus,
    /// How often it has been changed, which says whether a backup's version is the later.
    #[serde(skip_serializing_if = "is_default")]
    pub revision: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum RollKind {
    Check {
        #[serde(flatten)]
        occasion: Occasion,
        #[serde(flatten)]
        throw: Throw,
        #[serde(skip_serializing_if = "Option::is_none")]
        target: Option<Target>,
        outcome: Outcome,
        /// A person gave the outcome, and not the total.
        #[serde(skip_serializing_if = "is_default")]
        marked: bool,
        /// The helper's roll that is among its terms.
        #[serde(skip_serializing_if = "Option::is_none")]
        aided_by: Option<RollId>,
    },
    Aid {
        #[serde(flatten)]
        occasion: Occasion,
        #[serde(flatten)]
        throw: Throw,
        #[serde(skip_serializing_if = "Option::is_none")]
        target: Option<Target>,
        outcome: Outcome,
        aids: AidDetails,
    },
    RollOff {
        #[serde(flatten)]
        occasion: Occasion,
        #[serde(flatten)]
        throw: Throw,
        against: Opponent,
        outcome: Outcome,
    },
    Attack {
        #[serde(flatten)]
        throw: Throw,
        #[serde(skip_serializing_if = "Option::is_none")]
        target: Option<Target>,
        outcome: Outcome,
        #[serde(skip_serializing_if = "Option::is_none")]
        damage: Option<RolledDamage>,
        /// The GM has ruled that it deals half, rounded down.
        #[serde(skip_serializing_if = "is_default")]
        halved: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        on_hit: Option<OnHit>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        targets: Vec<TargetResult>,
    },
    Healing {
        dice: RolledDamage,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        targets: Vec<TargetResult>,
    },
    Reaction {
        #[serde(flatten)]
        throw: Throw,
        /// The fighter as they stood before it. `None` if it gave nobody a place in a battle.
        #[serde(skip_serializing_if = "Option::is_none")]
        replaces: Option<Fighter>,
    },
    Dice {
        dice: RolledDamage,
    },
}

/// Where a roll was made, and who has the last word on it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    /// It was made in this log, and went nowhere else.
    #[default]
    Here,
    /// A player made it of their own accord, and sent it to a live table.
    SentToTable,
    /// A player made it for a live table's call, and sent it there.
    AnswerToTable,
    /// It came from a player's device, where it has this id.
    Player(RollId),
}

named! {
    /// Whether a roll counts. A `Late` one arrived after the GM had rolled for its player.
    RollStatus { Standing, Struck, Late }
}

impl RollStatus {
    pub fn is_standing(&self) -> bool {
        *self == Self::Standing
    }
}

impl Roll {
    pub fn place(&self) -> Place {
        Place::of(self.table.as_ref(), &self.character)
    }

    pub fn stands(&self) -> bool {
        self.status.is_standing()
    }

    /// Whether a live table, and not this device, has the last word on it.
    pub fn was_sent(&self) -> bool {
        matches!(self.origin, Origin::SentToTable | Origin::AnswerToTable)
    }

    /// Its d20, unless it took none.
    pub fn throw(&self) -> Option<&Throw> {
        match &self.kind {
            RollKind::Check { throw, .. }
            | RollKind::Aid { throw, .. }
            | RollKind::RollOff { throw, .. }
            | RollKind::Attack { throw, .. }
            | RollKind::Reaction { throw, .. } => Some(throw),
            RollKind::Healing { .. } | RollKind::Dice { .. } => None,
        }
    }

    /// Its dice besides any d20. An attack that missed deals no damage, whatever was thrown.
    pub fn dice(&self) -> Option<&RolledDamage> {
        match &self.kind {
            RollKind::Attack { damage, outcome, .. } if !outcome.fails() => damage.as_ref(),
            RollKind::Healing { dice, .. } | RollKind::Dice { dice } => Some(dice),
            _ => None,
        }
    }

    /// Its damage or its healing.
    pub fn amount(&self) -> Option<i32> {
        let total = self.dice()?.total();
        Some(if self.is_halved() { total / 2 } else { total })
    }

    pub fn is_halved(&self) -> bool {
        matches!(self.kind, RollKind::Attack { halved: true, .. })
    }

    /// Whether it is an attack at a table that deals damage, and can therefore deal half.
    pub fn can_be_halved(&self) -> bool {
        let is_attack = matches!(self.kind, RollKind::Attack { .. }) && !self.targets().is_empty();
        is_attack && self.stands() && self.table.is_some() && self.dice().is_some()
    }

    pub fn on_hit(&self) -> Option<&OnHit> {
        match &self.kind {
            RollKind::Attack { on_hit, .. } => on_hit.as_ref(),
            _ => None,
        }
    }

    /// What gets said aloud. `None` where the GM was only told whether it passed.
    pub fn total(&self) -> Option<i32> {
        match self.throw() {
            Some(throw) => throw.total(),
            None => self.dice().map(RolledDamage::sum),
        }
    }

    pub fn outcome(&self) -> Outcome {
        match &self.kind {
            RollKind::Check { outcome, .. }
            | RollKind::Aid { outcome, .. }
            | RollKind::RollOff { outcome, .. }
            | RollKind::Attack { outcome, .. } => *outcome,
            RollKind::Healing { .. } | RollKind::Reaction { .. } | RollKind::Dice { .. } => {
                Outcome::Total
            }
        }
    }

    pub fn target(&self) -> Option<&Target> {
        match &self.kind {
            RollKind::Check { target, .. }
            | RollKind::Aid { target, .. }
            | RollKind::Attack { target, .. } => target.as_ref(),
            _ => None,
        }
    }

    pub fn occasion(&self) -> Option<&Occasion> {
        match &self.kind {
            RollKind::Check { occasion, .. }
            | RollKind::Aid { occasion, .. }
            | RollKind::RollOff { occasion, .. } => Some(occasion),
            _ => None,
        }
    }

    /// What was attempted. Empty if it had no name.
    pub fn name(&self) -> &str {
        self.occasion().map_or("", |occasion| &occasion.name)
    }

    /// The call that it answered. A helper's roll answers none.
    pub fn answers(&self) -> Option<&CallId> {
        match &self.kind {
            RollKind::Check { occasion, .. } | RollKind::RollOff { occasion, .. } => {
                occasion.call.as_ref()
            }
            _ => None,
        }
    }

    pub fn aided_by(&self) -> Option<&RollId> {
        match &self.kind {
            RollKind::Check { aided_by, .. } => aided_by.as_ref(),
            _ => None,
        }
    }

    /// Those whom it attacked or healed.
    pub fn targets(&self) -> &[TargetResult] {
        match &self.kind {
            RollKind::Attack { targets, .. } | RollKind::Healing { targets, .. } => targets,
            _ => &[],
        }
    }

    pub fn targets_mut(&mut self) -> &mut [TargetResult] {
        match &mut self.kind {
            RollKind::Attack { targets, .. } | RollKind::Healing { targets, .. } => targets,
            _ => &mut [],
        }
    }

    /// Whether it has damage or healing that waits for the GM to apply it.
    pub fn is_pending(&self) -> bool {
        self.stands()
            && self.table.is_some()
            && (self.dice().is_some() || self.on_hit().is_some())
            && self.targets().iter().any(TargetResult::is_pending)
    }

    /// Whether a person may say that it passed or failed. For a live table's call, the GM does.
    pub fn can_be_marked(&self) -> bool {
        let RollKind::Check { outcome, marked, .. } = &self.kind else { return false };
        (*marked || *outcome == Outcome::Unjudged)
            && self.stands()
            && self.origin != Origin::AnswerToTable
    }

    /// Whether it can count in place of the roll that the GM made for its player.
    pub fn can_be_swapped_in(&self) -> bool {
        self.status == RollStatus::Late && self.answers().is_some() && self.table.is_some()
    }
}
