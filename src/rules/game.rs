//! The one place where the games meet: an enum arm each.

use super::{
    arcade, atomic,
    check::Check,
    fact::Facts,
    id::{Id, SkillId},
    names::{Named, named},
    problem::Problem,
};
use serde::Serialize;

named! {
    Game { Atomic, Arcade }
}

impl Game {
    pub fn title(self) -> &'static str {
        match self {
            Self::Atomic => "Atomic RPG System",
            Self::Arcade => "Tabletop Arcade",
        }
    }
}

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

/// What a table decides for its characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "game", content = "settings", rename_all = "lowercase")]
pub enum Settings {
    Atomic(atomic::Settings),
    Arcade(arcade::Settings),
}

/// A check as a GM calls it, before it meets a character.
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

impl Sheet {
    pub fn new(settings: &Settings) -> Self {
        match settings {
            Settings::Atomic(settings) => Self::Atomic(atomic::Sheet::new(settings.clone())),
            Settings::Arcade(settings) => Self::Arcade(arcade::Sheet::new(settings.clone())),
        }
    }

    pub fn game(&self) -> Game {
        match self {
            Self::Atomic(_) => Game::Atomic,
            Self::Arcade(_) => Game::Arcade,
        }
    }

    pub fn atomic(&self) -> Option<&atomic::Sheet> {
        if let Self::Atomic(sheet) = self { Some(sheet) } else { None }
    }

    pub fn arcade(&self) -> Option<&arcade::Sheet> {
        if let Self::Arcade(sheet) = self { Some(sheet) } else { None }
    }

    pub fn settings(&self) -> Settings {
        match self {
            Self::Atomic(sheet) => Settings::Atomic(sheet.settings.clone()),
            Self::Arcade(sheet) => Settings::Arcade(sheet.settings.clone()),
        }
    }

    /// Puts the sheet under `settings` of its own game. No choice is removed.
    pub fn adopt(&mut self, settings: &Settings) {
        match (self, settings) {
            (Self::Atomic(sheet), Settings::Atomic(settings)) => sheet.settings = settings.clone(),
            (Self::Arcade(sheet), Settings::Arcade(settings)) => sheet.adopt(settings.clone()),
            _ => {}
        }
    }

    /// The build alone, as at the start of an evening.
    pub fn without_play(&self) -> Self {
        let mut sheet = self.clone();
        match &mut sheet {
            Self::Atomic(sheet) => sheet.play = Default::default(),
            Self::Arcade(sheet) => sheet.play = Default::default(),
        }
        sheet
    }

    /// Takes the state of play from another version of the sheet.
    pub fn take_play(&mut self, other: &Self) {
        match (self, other) {
            (Self::Atomic(sheet), Self::Atomic(other)) => sheet.take_play(other),
            (Self::Arcade(sheet), Self::Arcade(other)) => sheet.take_play(other),
            _ => {}
        }
    }

    pub fn describe_play(&self) -> Facts {
        let mut facts = Facts::default();
        facts.add(
            self.health_name(),
            &self.health().map(|pool| pool.to_string()).unwrap_or_default(),
        );
        facts.add("Conditions", &self.conditions().join(", "));
        match self {
            Self::Atomic(sheet) => sheet.describe_play(&mut facts),
            Self::Arcade(sheet) => sheet.describe_play(&mut facts),
        }
        facts
    }

    /// The character in one line.
    pub fn summary(&self) -> String {
        match self {
            Self::Atomic(sheet) => sheet.summary(),
            Self::Arcade(sheet) => sheet.summary(),
        }
    }

    pub fn problems(&self) -> Vec<Problem> {
        match self {
            Self::Atomic(sheet) => sheet.problems(),
            Self::Arcade(sheet) => sheet.problems(),
        }
    }

    pub fn describe(&self, facts: &mut Facts) {
        match self {
            Self::Atomic(sheet) => sheet.describe(facts),
            Self::Arcade(sheet) => sheet.describe(facts),
        }
        self.settings().describe(facts);
    }

    /// This character's side of `call`, unless it is for the other game.
    pub fn check(&self, call: &Call) -> Option<Check> {
        match (self, call) {
            (Self::Atomic(sheet), Call::Atomic(call)) => Some(sheet.check(call)),
            (Self::Arcade(sheet), Call::Arcade(call)) => Some(sheet.check(call)),
            _ => None,
        }
    }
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
        match self.clone() {
            Self::Atomic(atomic::Settings { house_rules, .. }) => {
                Self::Atomic(atomic::Settings { house_rules, ..Default::default() })
            }
            Self::Arcade(arcade::Settings { attributes, criticals, .. }) => {
                Self::Arcade(arcade::Settings { attributes, criticals, ..Default::default() })
            }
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

impl Call {
    /// A middling check to start from.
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

    /// Takes the present names of what `settings` define.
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

    pub fn remove_target(&mut self) {
        match self {
            Self::Atomic(call) => call.target = atomic::TargetChoice::None,
            Self::Arcade(call) => call.dc = None,
        }
    }
}
