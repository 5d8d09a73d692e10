//! What changes on a sheet during an evening, and is no edit of its build.

use crate::rules::id::BonusId;
use serde::Serialize;
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct PlayState {
    /// The bonuses that are switched off.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub off: BTreeSet<BonusId>,
}

impl PlayState {
    pub fn is_on(&self, bonus: &BonusId) -> bool {
        !self.off.contains(bonus)
    }
}
