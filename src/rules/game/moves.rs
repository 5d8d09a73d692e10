//! What a character can do to someone in a battle.

use crate::rules::{
    arcade::Grip,
    atomic::Archetype,
    check::{Check, Target},
    condition::OnHit,
    damage::Damage,
    health::Cost,
    id::{DefenceId, PowerId, SkillId, WeaponId},
    label::{Label, Word},
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Move {
    BasicAttack(Archetype),
    Power(PowerId),
    Weapon {
        weapon: WeaponId,
        grip: Grip,
    },
    /// An Arcade attack with a skill.
    Skill(SkillId),
    /// One with none.
    NoSkill,
}

/// A move as a list of them shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveEntry {
    pub id: Move,
    pub name: String,
    /// What it does besides its roll. Empty for nothing.
    pub text: String,
    pub cost: Option<Cost>,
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
        on_hit: Option<OnHit>,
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
    pub fn cost(&self) -> Option<&Cost> {
        let (Self::Attack { cost, .. } | Self::Healing { cost, .. }) = self;
        cost.as_ref()
    }

    pub fn heals(&self) -> bool {
        matches!(self, Self::Healing { .. })
    }

    pub fn reach(&self) -> Reach {
        let (Self::Attack { reach, .. } | Self::Healing { reach, .. }) = self;
        *reach
    }
}
