//! The targets of a roll, and what it came to on each.

use super::{Actor, Die};
use crate::rules::{
    atomic::Archetype,
    breakdown::signed,
    check::{Check, HIGHEST_TARGET, Outcome, Target},
    game::Sheet,
    id::{CharacterId, DefenceId},
    names::{Named, joined},
};
use serde::Serialize;

/// Someone whom a roll is aimed at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Defender {
    pub character: CharacterId,
    pub who: String,
    /// `None` for healing, and where an Arcade sheet has no such score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defence: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TargetResult {
    #[serde(flatten)]
    pub at: Defender,
    pub outcome: Outcome,
    /// Once it is applied: by how much their health really changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub applied: Option<i32>,
}

impl Actor {
    /// What an Atomic attack of `kind`, or an Arcade one against `named`, must reach.
    pub(super) fn defence(
        &self,
        kind: Option<Archetype>,
        named: Option<&DefenceId>,
    ) -> Option<i32> {
        match &*self.sheet {
            Sheet::Atomic(sheet) => {
                Some(sheet.stat(kind?.defense()).total().clamp(0, HIGHEST_TARGET))
            }
            Sheet::Arcade(sheet) => sheet.defence_against(named),
        }
    }
}

impl Defender {
    pub(super) fn new(target: &Actor, defence: Option<i32>) -> Self {
        Self { character: target.id.clone(), who: target.name.clone(), defence }
    }

    pub(super) fn struck_by(&self, check: &Check, die: Die) -> TargetResult {
        let target = self.defence.map(|number| Target { label: "".into(), number });
        TargetResult {
            at: self.clone(),
            outcome: Check { target, ..check.clone() }.resolve(die.face),
            applied: None,
        }
    }
}

impl TargetResult {
    pub(super) fn is_pending(&self) -> bool {
        self.applied.is_none() && !self.outcome.fails()
    }

    /// "Goblin 2: Hit, −7".
    pub fn summary(&self) -> String {
        let outcome = if matches!(self.outcome, Outcome::Total | Outcome::Unjudged) {
            ""
        } else {
            self.outcome.name()
        };
        joined(
            &[
                &self.at.who,
                &joined(&[outcome, &self.applied.map(signed).unwrap_or_default()], ", "),
            ],
            ": ",
        )
    }
}
