//! A toll on its way to a player's sheet.

use crate::play::SheetChange;
use serde::Serialize;

/// A change that the GM made to a player's state of play. Its number keeps it from applying twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PendingChange {
    pub number: i32,
    #[serde(flatten)]
    pub sheet_change: SheetChange,
}

impl PendingChange {
    /// An order for each of `sheet_changes`, counting on from `last`.
    pub fn numbered(sheet_changes: Vec<SheetChange>, last: &mut i32) -> Vec<Self> {
        let next = |sheet_change| {
            *last = last.saturating_add(1);
            Self { number: *last, sheet_change }
        };
        sheet_changes.into_iter().map(next).collect()
    }
}
