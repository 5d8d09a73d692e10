//! A condition of either kind, and one that a hit leaves on its target.

use super::{
    atomic::Condition,
    game::Sheet,
    names::{Named, count, same},
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum AnyCondition {
    /// One of Atomic's.
    Condition(Condition),
    /// One that somebody has named. It changes no number.
    Tag(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum HitDuration {
    /// Until the start of the target's next turn.
    TheirNextTurn,
    Battle,
    #[serde(untagged)]
    Rounds(i32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct OnHit {
    #[serde(flatten)]
    pub condition: AnyCondition,
    pub lasts: HitDuration,
}

impl AnyCondition {
    pub fn name(&self) -> &str {
        match self {
            Self::Condition(condition) => condition.name(),
            Self::Tag(tag) => tag,
        }
    }

    /// The game's condition of that name, or else a tag.
    pub fn named(name: &str, sheet: &Sheet) -> Self {
        let own = Self::of_game(sheet).into_iter().find(|it| same(it.name(), name));
        own.unwrap_or_else(|| Self::Tag(name.to_owned()))
    }

    /// Those that the game of `sheet` has rules for.
    pub fn of_game(sheet: &Sheet) -> Vec<Self> {
        match sheet {
            Sheet::Atomic(_) => Condition::ALL.iter().copied().map(Self::Condition).collect(),
            Sheet::Arcade(_) => Vec::new(),
        }
    }

    pub fn all_on(sheet: &Sheet) -> Vec<Self> {
        let own = sheet.atomic().into_iter().flat_map(|sheet| &sheet.play.conditions);
        let tags = sheet.tags().iter().cloned().map(Self::Tag);
        own.copied().map(Self::Condition).chain(tags).collect()
    }

    pub fn is_on(&self, sheet: &Sheet) -> bool {
        Self::all_on(sheet).iter().any(|held| same(held.name(), self.name()))
    }

    /// The one that it can't be on a sheet with.
    pub fn opposite(&self) -> Option<Self> {
        match self {
            Self::Condition(condition) => Some(Self::Condition(condition.replaces())),
            Self::Tag(_) => None,
        }
    }
}

impl HitDuration {
    /// "for 1 round".
    pub fn text(self) -> String {
        match self {
            Self::Rounds(rounds) => format!("for {}", count(rounds, "round")),
            Self::TheirNextTurn => "until their next turn".to_owned(),
            Self::Battle => "until the battle ends".to_owned(),
        }
    }
}

impl OnHit {
    /// "Prone until their next turn".
    pub fn text(&self) -> String {
        format!("{} {}", self.condition.name(), self.lasts.text())
    }
}
