//! A sheet of either game. It dereferences to [`GameRules`], whose methods it therefore has.

use super::{GameRules, Settings};
use crate::rules::{
    arcade, atomic,
    fact::Facts,
    health::HealthStatus,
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

    pub fn has_settings(&self, settings: &Settings) -> bool {
        match (self, settings) {
            (Self::Atomic(sheet), Settings::Atomic(settings)) => sheet.settings == *settings,
            (Self::Arcade(sheet), Settings::Arcade(settings)) => sheet.settings == *settings,
            (Self::Atomic(_) | Self::Arcade(_), _) => false,
        }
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

    pub fn describe_play(&self, facts: &mut Facts) {
        if let Some(health) = self.health() {
            facts.add(self.health_name(), &health.to_string());
        }
        facts.add("Conditions", &self.conditions().join(", "));
        self.describe_resources(facts);
    }

    /// The names of the game's conditions on the character, and then the player's own tags.
    pub fn conditions(&self) -> Vec<String> {
        self.condition_names().into_iter().map(str::to_owned).chain(self.tags().to_vec()).collect()
    }

    /// Whether all that changed from `before` to `after` is still as `after` left it.
    pub fn can_undo_change(&self, before: &Self, after: &Self) -> bool {
        fn is_untouched<T: PartialEq>(now: &T, before: &T, after: &T) -> bool {
            before == after || now == after
        }
        match (self, before, after) {
            (Self::Atomic(now), Self::Atomic(before), Self::Atomic(after)) => {
                let (now, before, after) = (&now.play, &before.play, &after.play);
                is_untouched(&now.damage_taken, &before.damage_taken, &after.damage_taken)
                    && is_untouched(&now.conditions, &before.conditions, &after.conditions)
                    && is_untouched(&now.spent, &before.spent, &after.spent)
            }
            (Self::Arcade(now), Self::Arcade(before), Self::Arcade(after)) => {
                let (now, before, after) = (&now.play, &before.play, &after.play);
                is_untouched(&now.damage_taken, &before.damage_taken, &after.damage_taken)
                    && is_untouched(&now.mana_spent, &before.mana_spent, &after.mana_spent)
            }
            (Self::Atomic(_) | Self::Arcade(_), ..) => false,
        }
    }

    /// Undoes the change from `before` to `after`, and nothing else. It returns `false`, and
    /// changes nothing, if the same thing has changed again since.
    pub fn undo_change(&mut self, before: &Self, after: &Self) -> bool {
        fn revert<T: Clone + PartialEq>(now: &mut T, before: &T, after: &T) {
            if before != after {
                now.clone_from(before);
            }
        }
        if !self.can_undo_change(before, after) {
            return false;
        }
        match (self, before, after) {
            (Self::Atomic(now), Self::Atomic(before), Self::Atomic(after)) => {
                let (now, before, after) = (&mut now.play, &before.play, &after.play);
                revert(&mut now.damage_taken, &before.damage_taken, &after.damage_taken);
                revert(&mut now.conditions, &before.conditions, &after.conditions);
                revert(&mut now.spent, &before.spent, &after.spent);
            }
            (Self::Arcade(now), Self::Arcade(before), Self::Arcade(after)) => {
                let (now, before, after) = (&mut now.play, &before.play, &after.play);
                revert(&mut now.damage_taken, &before.damage_taken, &after.damage_taken);
                revert(&mut now.mana_spent, &before.mana_spent, &after.mana_spent);
            }
            (Self::Atomic(_) | Self::Arcade(_), ..) => {}
        }
        true
    }

    /// "−3 of 20 · Dying · Cover", for places that need no label for health.
    pub fn brief_state(&self) -> String {
        let health = self.health().filter(|_| self.health_status() != HealthStatus::Dead);
        let health = health.map(|pool| pool.to_string()).unwrap_or_default();
        let standing = if self.health_status().is_up() { "" } else { self.health_status().name() };
        let mana = self.mana().map(|pool| format!("Mana {pool}")).unwrap_or_default();
        joined(&[&health, standing, &mana, &self.conditions().join(", ")], " · ")
    }

    /// "Hit Points 20 of 123 · Hurt · Cover". Empty where there is nothing to say.
    pub fn state(&self) -> String {
        let mut parts = Vec::new();
        if let Some(health) = self.health() {
            if self.health_status() != HealthStatus::Dead {
                parts.push(format!("{} {health}", self.health_name()));
            }
            parts.push(self.health_status().name().to_owned());
        }
        if let Some(mana) = self.mana() {
            parts.push(format!("Mana {mana}"));
        }
        parts.extend(self.conditions());
        parts.join(" · ")
    }
}
