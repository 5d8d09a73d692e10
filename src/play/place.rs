//! Where and when things happen.

use crate::rules::id::{CharacterId, RollId, TableId};
use serde::Serialize;

/// Milliseconds since 1970, or 0 when unknown. Clocks are often wrong, so it is only for display.
pub type Time = i64;

/// Where rolls are made. Each place has its own log, failed attempts and set-up.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Place {
    Sheet(CharacterId),
    Table(TableId),
}

impl Place {
    /// Where a character's roll was made: at `table`, or else on their own sheet.
    pub fn of(table: Option<&TableId>, character: &CharacterId) -> Self {
        table.cloned().map_or_else(|| Self::Sheet(character.clone()), Self::Table)
    }

    pub fn table(&self) -> Option<&TableId> {
        if let Self::Table(id) = self { Some(id) } else { None }
    }
}

/// The id and the time of a new roll.
#[derive(Clone)]
pub struct Stamp {
    pub id: RollId,
    pub at: Time,
}
