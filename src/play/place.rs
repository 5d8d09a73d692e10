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

    /// Whether [`Place::of`] would give this. It copies nothing, so it suits a search of the log.
    pub fn is(&self, table: Option<&TableId>, character: &CharacterId) -> bool {
        match self {
            Self::Sheet(id) => table.is_none() && id == character,
            Self::Table(id) => table == Some(id),
        }
    }

    pub fn table(&self) -> Option<&TableId> {
        if let Self::Table(id) = self { Some(id) } else { None }
    }
}

/// The id and time for a roll that an action may make.
#[derive(Clone)]
pub struct Stamp {
    pub id: RollId,
    pub at: Time,
}
