//! A check of either game.

use super::{Game, Settings};
use crate::rules::{
    arcade, atomic,
    id::{Id, SkillId},
    names::Named,
};
use serde::Serialize;

/// A check as a GM calls it, without any character's bonus.
///
/// ```
/// # use skillwright::rules::game::{Call, Game, Settings, Sheet};
/// let call = Call::new(&Settings::new(Game::Atomic));
/// assert!(Sheet::new(&Settings::new(Game::Arcade)).check(&call).is_none());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Call {
    Atomic(atomic::Call),
    Arcade(arcade::Call),
}

impl Call {
    /// A check of moderate difficulty to start from.
    pub fn new(settings: &Settings) -> Self {
        match settings {
            Settings::Atomic(_) => Self::Atomic(atomic::Call::default()),
            Settings::Arcade(settings) => Self::Arcade(arcade::Call::new(settings)),
        }
    }

    pub fn game(&self) -> Game {
        match self {
            Self::Atomic(_) => Game::Atomic,
            Self::Arcade(_) => Game::Arcade,
        }
    }

    /// The call as a GM says it: "Nature or Perception, Moderate".
    pub fn summary(&self) -> String {
        match self {
            Self::Atomic(call) => call.summary(),
            Self::Arcade(call) => call.summary(),
        }
    }

    pub fn atomic(&self) -> Option<&atomic::Call> {
        if let Self::Atomic(call) = self { Some(call) } else { None }
    }

    pub fn arcade(&self) -> Option<&arcade::Call> {
        if let Self::Arcade(call) = self { Some(call) } else { None }
    }

    /// The skills that it offers.
    pub fn skills(&self) -> Vec<SkillId> {
        match self {
            Self::Atomic(call) => {
                call.skills().iter().map(|skill| Id::of_name(skill.name())).collect()
            }
            Self::Arcade(call) => call.skills.iter().map(|skill| skill.id.clone()).collect(),
        }
    }

    /// Takes the current names of what `settings` define.
    pub fn relabel(&mut self, settings: &Settings) {
        if let (Self::Arcade(call), Settings::Arcade(settings)) = (self, settings) {
            call.relabel(settings);
        }
    }

    pub fn has_target(&self) -> bool {
        match self {
            Self::Atomic(call) => call.target != atomic::TargetChoice::None,
            Self::Arcade(call) => call.dc.is_some(),
        }
    }

    pub fn without_target(&self) -> Self {
        let mut call = self.clone();
        call.remove_target();
        call
    }

    pub fn remove_target(&mut self) {
        match self {
            Self::Atomic(call) => call.target = atomic::TargetChoice::None,
            Self::Arcade(call) => call.dc = None,
        }
    }
}
