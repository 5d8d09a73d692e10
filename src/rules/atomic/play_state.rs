//! What changes on a sheet during play, as opposed to its build.

use super::Condition;
use crate::rules::id::{BonusId, PowerId};
use std::collections::BTreeSet;

/// ```
/// # use skillwright::rules::atomic::{Bonus, Sheet};
/// let mut sheet = Sheet::new(Default::default());
/// let cloak = sheet.add_bonus(Bonus::new("Cloak"));
/// sheet.switch(&cloak, false);
/// assert!(!sheet.play.is_on(&cloak));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayState {
    /// The bonuses that are switched off.
    pub off: BTreeSet<BonusId>,
    /// How far Hit Points are below their maximum, so that they follow it when it moves.
    pub damage_taken: i32,
    pub spent: BTreeSet<PowerId>,
    pub conditions: BTreeSet<Condition>,
    pub tags: Vec<String>,
}

impl PlayState {
    pub fn is_on(&self, bonus: &BonusId) -> bool {
        !self.off.contains(bonus)
    }
}
