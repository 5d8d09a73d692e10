//! Someone who rolls.

use super::{RuleError, SheetChange};
use crate::rules::{
    game::Sheet,
    health::{Cost, HealthStatus},
    id::CharacterId,
};
use std::sync::Arc;

/// A character as play sees them, under the settings of the place where they roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Actor {
    pub id: CharacterId,
    pub name: String,
    pub sheet: Arc<Sheet>,
    /// An NPC's numbers are for the GM alone.
    pub npc: bool,
}

/// The characters of one place: a table's members, or the one whose sheet it is.
pub trait Cast {
    fn actor(&self, id: &CharacterId) -> Option<Actor>;
    /// The heroes who are not absent, and then the NPCs.
    fn present(&self) -> Vec<Actor>;
    fn change_sheet(&mut self, id: &CharacterId, change: &SheetChange);
}

impl Actor {
    /// A fallen hero keeps their turn until they are dead, since dying takes turns.
    pub fn takes_turns(&self) -> bool {
        let status = self.sheet.health_status();
        if self.npc { status.is_up() } else { status != HealthStatus::Dead }
    }

    pub fn check_can_pay(&self, cost: &Cost) -> Result<(), RuleError> {
        match cost {
            _ if self.sheet.can_pay(cost) => Ok(()),
            Cost::Power(_) => Err(RuleError::Spent),
            Cost::Mana(_) if self.sheet.mana().is_none() => Err(RuleError::NoMaximumMana),
            Cost::Mana(mana) => Err(RuleError::NotEnoughMana(*mana)),
        }
    }

    /// Whether they can attack or heal now, at `cost`.
    pub fn check_can_fight(&self, cost: Option<&Cost>) -> Result<(), RuleError> {
        if !self.sheet.health_status().is_up() {
            return Err(RuleError::Fallen(self.name.clone()));
        }
        cost.map_or(Ok(()), |cost| self.check_can_pay(cost))
    }
}
