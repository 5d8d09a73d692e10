//! Someone who rolls.

use crate::rules::{game::Sheet, id::CharacterId};
use std::sync::Arc;

/// A character as play sees them, under the settings of the place where they roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Actor {
    pub id: CharacterId,
    pub name: String,
    pub sheet: Arc<Sheet>,
    /// Their numbers are for the GM alone.
    pub npc: bool,
}

/// Looks someone up at the place where an action is taken.
pub type Find<'a> = dyn Fn(&CharacterId) -> Option<Actor> + 'a;
