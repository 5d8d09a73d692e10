//! What changes on a sheet during an evening, and is no edit of its build.

use super::{Condition, Sheet};
use crate::rules::{
    id::{BonusId, ById, PowerId},
    names::is_default,
};
use serde::Serialize;
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PlayState {
    /// The bonuses that are switched off.
    #[serde(skip_serializing_if = "is_default")]
    pub off: BTreeSet<BonusId>,
    /// `None` while they are full.
    #[serde(skip_serializing_if = "is_default")]
    pub hit_points: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub spent: BTreeSet<PowerId>,
    #[serde(skip_serializing_if = "is_default")]
    pub conditions: BTreeSet<Condition>,
    #[serde(skip_serializing_if = "is_default")]
    pub tags: Vec<String>,
}

impl PlayState {
    pub fn is_on(&self, bonus: &BonusId) -> bool {
        !self.off.contains(bonus)
    }
}

impl Sheet {
    /// Takes the state of another version. A bonus that only this one has keeps its own switch.
    pub fn take_play(&mut self, other: &Self) {
        let own = self.play.off.iter().filter(|id| other.bonuses.by_id(id).is_none());
        let shared = other.play.off.iter().filter(|id| self.bonuses.by_id(id).is_some());
        let spent = other.play.spent.iter().filter(|id| self.powers.by_id(id).is_some());
        self.play = PlayState {
            off: own.chain(shared).cloned().collect(),
            spent: spent.cloned().collect(),
            ..other.play.clone()
        };
    }
}
