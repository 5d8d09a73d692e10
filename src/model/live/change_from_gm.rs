//! A change that has come from the table to a player's state of play, and the rolls behind it.

use crate::{play::SheetChange, rules::id::RollId};
use serde::Serialize;

/// What one of the table's rolls last did to a player's health. A strike-out has the opposite sign.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct AppliedRoll {
    pub roll: RollId,
    pub health: i32,
}

/// One that the player can undo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChangeFromGm {
    pub changes: Vec<SheetChange>,
    /// Empty if the GM entered it by hand.
    pub rolls: Vec<AppliedRoll>,
}

impl ChangeFromGm {
    /// `None` if the `rolls` that are new to the player explain only some of the change in health.
    /// The table could then not tell which of them an Undo takes back.
    pub fn new(changes: &[SheetChange], mut rolls: Vec<AppliedRoll>) -> Option<Self> {
        let health = changes.iter().find_map(|change| match change {
            SheetChange::Health(health) => Some(i64::from(*health)),
            _ => None,
        });
        let by_rolls: i64 = rolls.iter().map(|roll| i64::from(roll.health)).sum();
        match health {
            None => rolls.clear(),
            Some(health) if !rolls.is_empty() && health != by_rolls => return None,
            Some(_) => {}
        }
        Some(Self { changes: changes.to_vec(), rolls })
    }
}
