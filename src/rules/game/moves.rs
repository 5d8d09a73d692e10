//! What a character can do to someone in a battle.

use crate::rules::{
    arcade::Grip,
    atomic::Archetype,
    check::{Check, Target},
    damage::Damage,
    health::Cost,
    id::{DefenceId, PowerId, WeaponId},
    label::{Label, Word},
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Move {
    BasicAttack(Archetype),
    Power(PowerId),
    Weapon { weapon: WeaponId, grip: Grip },
}

/// Whom a move can be used on at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    OnlyItsUser,
    AtMost(i32),
    AnyNumber,
}

/// What a move rolls, before it has a target or a modifier.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveRoll {
    Attack {
        check: Check,
        against: DefenceKind,
        damage: Option<Damage>,
        cost: Option<Cost>,
        reach: Reach,
    },
    Healing {
        what: Label,
        dice: Damage,
        cost: Option<Cost>,
        reach: Reach,
    },
}

/// Which of its target's defences an attack must reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DefenceKind {
    Atomic(Archetype),
    /// `None` for each target's first.
    Arcade(Option<DefenceId>),
}

impl DefenceKind {
    pub fn target(&self, number: i32) -> Target {
        let label = match self {
            Self::Atomic(kind) => Label::Stat(kind.defense()),
            Self::Arcade(_) => Word::Defence.into(),
        };
        Target { label, number }
    }
}

impl MoveRoll {
    pub fn reach(&self) -> Reach {
        let (Self::Attack { reach, .. } | Self::Healing { reach, .. }) = self;
        *reach
    }
}
