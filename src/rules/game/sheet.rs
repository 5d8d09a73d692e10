//! A sheet of either game. It dereferences to [`GameRules`], whose methods it therefore has.

use super::{GameRules, Settings};
use crate::rules::{
    arcade, atomic,
    fact::Facts,
    names::{Named, joined},
};
use serde::Serialize;
use std::ops::{Deref, DerefMut};

/// A player's choices. Every number is derived from these.
///
/// ```
/// # use skillwright::rules::game::{Call, Game, Settings, Sheet};
/// let [atomic, arcade] = [Game::Atomic, Game::Arcade].map(Settings::new);
/// let sheet = Sheet::new(&atomic);
/// assert!(sheet.check(&Call::new(&atomic)).is_some() && sheet.check(&Call::new(&arcade)).is_none());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Sheet {
    Atomic(atomic::Sheet),
    Arcade(arcade::Sheet),
}

impl Deref for Sheet {
    type Target = dyn GameRules;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Atomic(sheet) => sheet,
            Self::Arcade(sheet) => sheet,
        }
    }
}

impl DerefMut for Sheet {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Atomic(sheet) => sheet,
            Self::Arcade(sheet) => sheet,
        }
    }
}

impl Sheet {
    pub fn new(settings: &Settings) -> Self {
        match settings {
            Settings::Atomic(settings) => Self::Atomic(atomic::Sheet::new(settings.clone())),
            Settings::Arcade(settings) => Self::Arcade(arcade::Sheet::new(settings.clone())),
        }
    }

    pub fn atomic(&self) -> Option<&atomic::Sheet> {
        if let Self::Atomic(sheet) = self { Some(sheet) } else { None }
    }

    pub fn arcade(&self) -> Option<&arcade::Sheet> {
        if let Self::Arcade(sheet) = self { Some(sheet) } else { None }
    }

    pub fn without_play(&self) -> Self {
        let mut sheet = self.clone();
        sheet.clear_play();
        sheet
    }

    /// Takes the state of play from another version of the sheet.
    pub fn take_play(&mut self, other: &Self) {
        match (self, other) {
            (Self::Atomic(sheet), Self::Atomic(other)) => sheet.take_play(other),
            (Self::Arcade(sheet), Self::Arcade(other)) => sheet.take_play(other),
            (Self::Atomic(_) | Self::Arcade(_), _) => {}
        }
    }

    pub fn describe(&self, facts: &mut Facts) {
        self.describe_build(facts);
        self.settings().describe(facts);
    }

    pub fn describe_play(&self) -> Facts {
        let mut facts = Facts::default();
        if let Some(health) = self.health() {
            facts.add(self.health_name(), &health.to_string());
        }
        facts.add("Conditions", &self.conditions().join(", "));
        self.describe_resources(&mut facts);
        facts
    }

    /// The names of all that the character is under: the game's conditions, and then tags.
    pub fn conditions(&self) -> Vec<String> {
        self.condition_names().into_iter().map(str::to_owned).chain(self.tags().to_vec()).collect()
    }

    /// Takes back what lay between `before` and `after`, and nothing else. It refuses, and changes
    /// nothing, if the same thing has changed again since.
    pub fn take_back(&mut self, before: &Self, after: &Self) -> bool {
        fn revert<T: Clone + PartialEq>(now: &mut T, before: &T, after: &T) -> bool {
            let is_untouched = before == after || now == after;
            if before != after {
                now.clone_from(before);
            }
            is_untouched
        }
        let mut taken = self.clone();
        let is_clean = match (&mut taken, before, after) {
            (Self::Atomic(now), Self::Atomic(before), Self::Atomic(after)) => {
                let (now, before, after) = (&mut now.play, &before.play, &after.play);
                revert(&mut now.hit_points, &before.hit_points, &after.hit_points)
                    && revert(&mut now.conditions, &before.conditions, &after.conditions)
                    && revert(&mut now.spent, &before.spent, &after.spent)
            }
            (Self::Arcade(now), Self::Arcade(before), Self::Arcade(after)) => {
                let (now, before, after) = (&mut now.play, &before.play, &after.play);
                revert(&mut now.health, &before.health, &after.health)
                    && revert(&mut now.mana, &before.mana, &after.mana)
            }
            _ => false,
        };
        if is_clean {
            *self = taken;
        }
        is_clean
    }

    /// "−3 of 20 · Dying · Cover", for where it is plain what is counted.
    pub fn brief_state(&self) -> String {
        let health = self.health().map(|pool| pool.to_string()).unwrap_or_default();
        let standing =
            Some(self.standing()).filter(|standing| !standing.is_up()).map_or("", Named::name);
        let mana = self.mana().map(|pool| format!("Mana {pool}"));
        joined(
            &[&health, standing, &mana.unwrap_or_default(), &self.conditions().join(", ")],
            " · ",
        )
    }

    /// "Hit Points 20 of 123 · Hurt · Cover". Empty where there is nothing to say.
    pub fn state(&self) -> String {
        let health = self
            .health()
            .map(|pool| format!("{} {pool} · {}", self.health_name(), self.standing().name()));
        let mana = self.mana().map(|pool| format!("Mana {pool}"));
        health.into_iter().chain(mana).chain(self.conditions()).collect::<Vec<_>>().join(" · ")
    }
}
