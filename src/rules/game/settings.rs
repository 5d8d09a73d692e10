//! The settings of either game.

use super::Game;
use crate::rules::{arcade, atomic, fact::Facts};
use serde::Serialize;

/// What a table decides for its characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "game", content = "settings", rename_all = "lowercase")]
pub enum Settings {
    Atomic(atomic::Settings),
    Arcade(arcade::Settings),
}

impl Settings {
    pub fn new(game: Game) -> Self {
        match game {
            Game::Atomic => Self::Atomic(atomic::Settings::default()),
            Game::Arcade => Self::Arcade(arcade::Settings::default()),
        }
    }

    pub fn game(&self) -> Game {
        match self {
            Self::Atomic(_) => Game::Atomic,
            Self::Arcade(_) => Game::Arcade,
        }
    }

    /// Only what decides a check, which is all that a called check's link needs.
    pub fn for_checks(&self) -> Self {
        match self {
            Self::Atomic(settings) => Self::Atomic(atomic::Settings {
                house_rules: settings.house_rules.clone(),
                ..Default::default()
            }),
            Self::Arcade(settings) => Self::Arcade(arcade::Settings {
                attributes: settings.attributes.clone(),
                criticals: settings.criticals,
                ..Default::default()
            }),
        }
    }

    pub fn atomic(&self) -> Option<&atomic::Settings> {
        if let Self::Atomic(settings) = self { Some(settings) } else { None }
    }

    pub fn arcade(&self) -> Option<&arcade::Settings> {
        if let Self::Arcade(settings) = self { Some(settings) } else { None }
    }

    pub fn describe(&self, facts: &mut Facts) {
        match self {
            Self::Atomic(settings) => settings.describe(facts),
            Self::Arcade(settings) => settings.describe(facts),
        }
    }
}
