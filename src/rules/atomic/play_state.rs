//! What changes on a sheet during an evening, and is no edit of its build.

use super::Condition;
use crate::rules::{
    id::{BonusId, PowerId},
    names::is_default,
};
use serde::Serialize;
use std::collections::BTreeSet;

/// ```
/// # use skillwright::rules::atomic::{Bonus, Sheet};
/// let mut sheet = Sheet::new(Default::default());
/// let cloak = sheet.add_bonus(Bonus::new("Cloak"));
/// sheet.switch(&cloak, false);
/// assert!(!sheet.play.is_on(&cloak));
/// ```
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
