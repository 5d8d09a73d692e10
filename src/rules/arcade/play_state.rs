//! What changes on a sheet during play, as opposed to its build.

use crate::rules::id::FeatId;
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayState {
    /// The feats and items that are switched off.
    pub off: BTreeSet<FeatId>,
    /// How far health is below its maximum, so that it follows the maximum when that moves.
    pub damage_taken: i32,
    pub mana_spent: i32,
    pub tags: Vec<String>,
}
