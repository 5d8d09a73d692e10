//! What a term, a target or a roll is called. The games' own words are saved and sent as keys, and
//! become English only when they are shown.

use super::{
    atomic::{
        Archetype, BonusKind, Condition, Difficulty, LadderStep, Rank, Skill, Stat, Style, Trait,
        modifier::Modifier,
    },
    names::{Named, named, or},
};
use serde::Serialize;
use std::fmt;

named! {
    /// The labels that belong to no list of the games'.
    Word {
        Point = "point",
        Points = "points",
        Primary,
        Secondary,
        Aid = "aid",
        FailedAid = "failed aid",
        Modifier = "modifier",
        Bonus = "bonus",
        Flat = "flat",
        InAll = "in all",
        AsTold = "as told",
        NoSkill = "No skill",
        RollOff = "Roll-off",
        Target,
        Dc = "DC",
        Defence,
        NotOnSheet = "not on this sheet",
        OnlyBestSkill = "only the best skill counts",
    }
}

/// ```
/// # use skillwright::rules::{atomic::Condition, label::Label};
/// let label = Label::Condition(Condition::Advantage);
/// assert_eq!(label.to_string(), "Tactical Advantage");
/// assert_eq!(serde_json::to_string(&label).unwrap(), r#"{"condition":"advantage"}"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Label {
    Word(Word),
    Trait(Trait),
    Skill(Skill),
    Style(Style),
    Archetype(Archetype),
    Rank(Rank),
    Stat(Stat),
    Condition(Condition),
    Modifier(Modifier),
    Difficulty(Difficulty),
    Ladder(LadderStep),
    BasicAttack(Archetype),
    Bonus {
        name: String,
        kind: BonusKind,
    },
    /// Names the stronger bonus of the same kind.
    DoesNotStack {
        name: String,
        kind: BonusKind,
    },
    /// An Arcade attribute that is rolled alone.
    Doubled {
        name: String,
        modifier: i32,
    },
    /// The attributes of an Arcade check with no skill.
    Attributes(Vec<String>),
    /// An Arcade skill that is ruled close to a weapon.
    HalfOf(String),
    /// An Arcade weapon.
    Thrown(String),
    /// An Arcade defence score.
    Defence(String),
    /// A name that someone typed, an explanation that is never saved, or the words of a roll that
    /// was saved before there were keys.
    #[serde(untagged)]
    Text(String),
}

impl From<Word> for Label {
    fn from(word: Word) -> Self {
        Self::Word(word)
    }
}

impl From<String> for Label {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Label {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Word(word) => f.write_str(word.name()),
            Self::Trait(source) => f.write_str(source.name()),
            Self::Skill(skill) => f.write_str(skill.name()),
            Self::Style(style) => f.write_str(style.name()),
            Self::Archetype(archetype) => f.write_str(archetype.name()),
            Self::Rank(rank) => f.write_str(rank.name()),
            Self::Stat(stat) => f.write_str(stat.name()),
            Self::Condition(condition) => f.write_str(condition.name()),
            Self::Modifier(modifier) => f.write_str(modifier.name()),
            Self::Difficulty(difficulty) => f.write_str(difficulty.name()),
            Self::Ladder(step) => f.write_str(&step.label()),
            Self::BasicAttack(kind) => write!(f, "{} Basic Attack", kind.name()),
            Self::Bonus { name, kind } => write!(f, "{} ({})", or(name, "Unnamed"), kind.name()),
            Self::DoesNotStack { name, kind } => {
                write!(f, "doesn't stack with {} ({})", or(name, "Unnamed"), kind.name())
            }
            Self::Doubled { name, modifier: negative @ ..0 } => {
                write!(f, "{name} (−{} doubled)", negative.abs())
            }
            Self::Doubled { name, modifier } => write!(f, "{name} ({modifier} doubled)"),
            Self::Attributes(names) => f.write_str(&names.join(" and ")),
            Self::HalfOf(skill) => write!(f, "half of {skill} (close)"),
            Self::Thrown(weapon) => write!(f, "{weapon} (thrown)"),
            Self::Defence(text) | Self::Text(text) => f.write_str(text),
        }
    }
}
