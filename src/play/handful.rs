//! Dice that are rolled with no d20.

use super::{Actor, Defender};
use crate::rules::{
    breakdown::Breakdown,
    damage::{Critical, Damage},
    dice::Dice,
    health::Cost,
};

/// Dice that are rolled for their sum alone: healing, or whatever a player asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handful {
    pub actor: Actor,
    pub what: String,
    pub dice: Damage,
    pub cost: Option<Cost>,
    pub heals: bool,
    /// Whom it heals.
    pub defenders: Vec<Defender>,
}

impl Handful {
    pub fn free(actor: Actor, dice: Dice) -> Self {
        let what = dice.to_string();
        let dice = Damage { dice, modifiers: Breakdown::default(), critical: Critical::Doubled };
        Self { actor, what, dice, cost: None, heals: false, defenders: Vec::new() }
    }
}
