//! The attack that is being put together: who makes it, and with what.

use super::requests::{Aim, move_request};
use crate::{
    play::{Actor, Modifiers, RollRequest},
    rules::{
        game::{Move, MoveRoll},
        id::{CharacterId, DefenceId},
        names::is_default,
    },
};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Attack {
    /// `None` for all whose turn it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attacker: Option<CharacterId>,
    /// `None` for the attacker's usual move.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub chosen: Option<Move>,

    /// Which of Arcade's defence scores it is against. `None` for the one that the move names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defence: Option<DefenceId>,
    #[serde(skip_serializing_if = "is_default")]
    pub modifiers: Modifiers,
}

impl Attack {
    /// Starts an attack by `attacker`. An unused modifier stays.
    pub fn start_next(&mut self, attacker: Option<CharacterId>) {
        self.attacker = attacker;
        self.chosen = None;
        self.defence = None;
    }

    /// The chosen move if `attacker` has it, or else their usual one.
    pub fn move_of(&self, attacker: &Actor) -> Option<Move> {
        let sheet = &attacker.sheet;
        let is_own = |chosen: &Move| {
            sheet.move_roll(chosen).is_some()
                || sheet.move_entries().iter().any(|it| it.id == *chosen)
        };
        self.chosen.clone().filter(is_own).or_else(|| Some(sheet.moves().into_iter().next()?.0))
    }

    /// What `attacker` would roll against `targets`. `None` for a move that takes no roll.
    pub fn request(&self, attacker: &Actor, targets: &[Actor]) -> Option<RollRequest> {
        let roll = attacker.sheet.move_roll(&self.move_of(attacker)?)?;
        Some(self.request_with(attacker, roll, targets))
    }

    /// The same, for a `roll` of theirs that is already worked out.
    pub fn request_with(&self, attacker: &Actor, roll: MoveRoll, targets: &[Actor]) -> RollRequest {
        let aim = Aim::Actors { targets, defence: self.defence.as_ref() };
        move_request(attacker, roll, &self.modifiers, &aim)
    }
}
