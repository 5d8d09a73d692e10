//! A change that is on its way to a player's sheet.

use crate::{play::SheetChange, rules::id::RollId};
use serde::Serialize;

/// A change that the GM made to a player's state of play. Its number keeps it from applying twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PendingChange {
    pub number: i32,
    #[serde(flatten)]
    pub change: SheetChange,
    /// The table's roll that caused it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roll: Option<RollId>,
}

impl PendingChange {
    /// Numbers `changes`, counting on from `last`.
    pub fn numbered(changes: Vec<SheetChange>, roll: Option<&RollId>, last: &mut i32) -> Vec<Self> {
        let mut numbered = Vec::new();
        for change in changes {
            *last = last.saturating_add(1);
            numbered.push(Self { number: *last, change, roll: roll.cloned() });
        }
        numbered
    }
}
