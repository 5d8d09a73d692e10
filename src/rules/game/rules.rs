//! All that the shared code asks of a game's sheet. No method has a default, so the compiler lists
//! what a new game must decide.

use super::{Call, DefenceKind, Game, Move, MoveEntry, MoveRoll, Settings};
use crate::rules::{
    atomic::{Skill, modifier::Modifier, roll_off::RollOff},
    breakdown::Term,
    check::{Check, Target},
    fact::Facts,
    health::{Cost, HealthStatus, Pool},
    label::Label,
    problem::Problem,
};
use serde::Serialize;

/// A skill that a failed check offered, with the Skill Points that it held at the time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TriedSkill {
    pub skill: Skill,
    pub points: i32,
}

pub trait GameRules {
    fn game(&self) -> Game;

    // The build.

    fn settings(&self) -> Settings;
    /// Puts the sheet under `settings`, if they are its own game's. No choice is removed.
    fn adopt(&mut self, settings: &Settings);
    /// The character in one line.
    fn summary(&self) -> String;
    fn problems(&self) -> Vec<Problem>;
    fn describe_build(&self, facts: &mut Facts);

    /// Describes the numbers that a player looks for first in a new version of the sheet.
    fn describe_overview(&self, facts: &mut Facts);

    // Checks.

    /// This character's side of `call`, unless that is for another game.
    fn check(&self, call: &Call) -> Option<Check>;
    /// What a GM's named modifier adds. `None` in a game that has none.
    fn modifier_term(&self, modifier: Modifier) -> Option<Term>;
    /// What this character's aid is worth. `None` in a game with no Aid Another.
    fn helper_tier(&self) -> Option<i32>;
    /// What a helper of `tier` does to this character's total.
    fn aid_term(&self, tier: i32, passed: bool) -> Option<Term>;
    /// `None` in a game with no roll-off.
    fn roll_off(&self, bonuses: [i32; 2]) -> Option<RollOff>;
    /// The skills that failing `call` would bar from a second try. Empty in a game that allows one.
    fn tried_skills(&self, call: &Call) -> Vec<TriedSkill>;
    /// Whether the character has put more points in a skill since trying it.
    fn has_trained_since(&self, tried: &TriedSkill) -> bool;

    // Battle.

    /// The roll for a place in the turn order. `None` in a game that rolls none.
    fn reaction(&self) -> Option<Check>;
    /// The moves that have a target, the usual one first.
    fn moves(&self) -> Vec<(Move, Label)>;
    /// The same with their texts, and with the moves that take no roll.
    fn move_entries(&self) -> Vec<MoveEntry>;
    /// The skills that can attack besides [`GameRules::moves`].
    fn skill_attacks(&self) -> Vec<(Move, Label)>;
    /// `None` for a move that is not on the sheet, or that takes no roll.
    fn move_roll(&self, chosen: &Move) -> Option<MoveRoll>;
    /// What an attack must reach. `None` where the sheet has no such score.
    fn defence(&self, kind: &DefenceKind) -> Option<Target>;
    /// Every defence that has a score.
    fn defences(&self) -> Vec<Target>;
    /// Recharges what lasts for one battle, in case it was tried out beforehand.
    fn begin_battle(&mut self);
    /// Recharges and ends what lasts for one battle.
    fn end_battle(&mut self);

    // The state of play.

    /// Hit Points, or Arcade's health once it has been entered.
    fn health(&self) -> Option<Pool>;
    fn health_name(&self) -> &'static str;
    fn mana(&self) -> Option<Pool>;
    fn health_status(&self) -> HealthStatus;
    /// The health below which the character is dead. `None` in a game where they are only down.
    fn death_limit(&self) -> Option<i32>;
    fn hurt(&mut self, amount: i32);
    fn heal(&mut self, amount: i32);
    /// Changes health by exactly `by`. Unlike healing, this can undo damage that went below 0.
    fn shift_health(&mut self, by: i32);
    fn can_pay(&self, cost: &Cost) -> bool;
    fn pay(&mut self, cost: &Cost);
    fn repay(&mut self, cost: &Cost);
    /// The names of the game's own conditions that the character is under.
    fn condition_names(&self) -> Vec<&'static str>;
    /// Conditions of the player's own, which change no number.
    fn tags(&self) -> &[String];
    fn tags_mut(&mut self) -> &mut Vec<String>;
    /// Describes what the game keeps in play besides health and conditions.
    fn describe_resources(&self, facts: &mut Facts);
    /// Resets the state of play, and keeps the build.
    fn clear_play(&mut self);
}
