//! The attack that is being put together: who makes it, with what, and on whom.

use super::requests::{Aim, move_request};
use crate::{
    play::{Actor, Modifiers, RollRequest},
    rules::{
        game::Move,
        id::{CharacterId, DefenceId},
        names::is_default,
    },
};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Attack {
    /// `None` for whoever's turn it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attacker: Option<CharacterId>,
    /// `None` for the attacker's usual move.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub chosen: Option<Move>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub targets: Vec<CharacterId>,
    /// Which of Arcade's defence scores it is against. `None` for each target's first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defence: Option<DefenceId>,
    #[serde(skip_serializing_if = "is_default")]
    pub modifiers: Modifiers,
}

impl Attack {
    /// Starts an attack by `attacker`. The kind of defence stays, and so does an unused modifier.
    pub fn start_next(&mut self, attacker: Option<CharacterId>) {
        self.attacker = attacker;
        self.chosen = None;
        self.targets.clear();
    }

    /// The chosen move if `attacker` has it, or else their usual one.
    pub fn move_of(&self, attacker: &Actor) -> Option<Move> {
        let moves: Vec<_> = attacker.sheet.moves().into_iter().map(|(own, _)| own).collect();
        self.chosen.clone().filter(|chosen| moves.contains(chosen)).or(moves.into_iter().next())
    }

    /// What `attacker` would roll against `targets`. `None` if they have no move.
    pub fn request(&self, attacker: &Actor, targets: &[Actor]) -> Option<RollRequest> {
        let roll = attacker.sheet.move_roll(&self.move_of(attacker)?)?;
        let aim = Aim::Actors { targets, defence: self.defence.as_ref() };
        Some(move_request(attacker, roll, &self.modifiers, &aim))
    }
}
