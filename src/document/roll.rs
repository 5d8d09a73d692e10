//! A roll as it was made. Later edits to the character never change it.

use super::Time;
use crate::rules::{
    arcade::damage::RolledDamage,
    breakdown::{Breakdown, plain},
    check::{Check, Outcome, Target},
    game::Call,
    names::{Named, is_default},
};
use serde::Serialize;

/// One d20 and what was added to it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Throw {
    pub who: String,
    pub what: String,
    pub die: i32,
    /// The die was a physical one.
    #[serde(skip_serializing_if = "is_default")]
    pub entered: bool,
    pub terms: Breakdown,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Roll {
    pub id: String,
    pub at: Time,
    pub character: String,
    /// The table that it was rolled at. Empty for a player's own roll.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub table: String,
    /// The name of the check.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(flatten)]
    pub throw: Throw,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Target>,
    /// The other side of a roll-off.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<Throw>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aids: Option<Aiding>,
    pub outcome: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<RolledDamage>,
    #[serde(skip_serializing_if = "is_default")]
    pub struck: bool,
}

/// Whom a helper's roll was for, and what it does to their total.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Aiding {
    pub character: String,
    pub call: Call,
    pub terms: Breakdown,
}

impl Throw {
    pub fn total(&self) -> i32 {
        self.die + self.terms.total()
    }

    /// "13 + 3 Spirit + 7 points = 23".
    pub fn arithmetic(&self) -> String {
        format!("{}{} = {}", self.die, self.terms.arithmetic(), plain(self.total()))
    }
}

impl Roll {
    /// `check` resolved with `die`. The log gives it its id and time.
    pub fn new(character: &super::Character, check: &Check, die: i32, entered: bool) -> Self {
        Self {
            id: String::new(),
            at: 0,
            character: character.id.clone(),
            table: String::new(),
            name: String::new(),
            throw: Throw {
                who: character.title().to_owned(),
                what: check.what.clone(),
                die,
                entered,
                terms: check.terms.clone(),
            },
            target: check.target.clone(),
            against: None,
            aids: None,
            outcome: check.resolve(die),
            damage: None,
            struck: false,
        }
    }

    /// "Subterfuge vs Hard 34".
    pub fn matchup(&self) -> String {
        match (&self.target, &self.against) {
            (Some(target), _) => format!("{} vs {}", self.throw.what, target.label),
            (_, Some(other)) => format!("{} vs {}", self.throw.what, other.who),
            _ => self.throw.what.clone(),
        }
    }

    /// "Success by 3". A margin is given only where the total, and not the die, decided.
    pub fn verdict(&self) -> String {
        let margin = self.target.as_ref().map(|target| self.throw.total() - target.number);
        let name = self.outcome.name();
        match (self.outcome, margin) {
            (Outcome::Unjudged, _) => format!("Total {}", plain(self.throw.total())),
            (Outcome::Success | Outcome::Hit, Some(0)) => format!("{name}, just"),
            (Outcome::Success | Outcome::Hit | Outcome::Failure | Outcome::Miss, Some(margin)) => {
                format!("{name} by {}", margin.abs())
            }
            (Outcome::Win, _) => format!("{} wins", self.throw.who),
            (Outcome::Loss, _) => format!(
                "{} wins",
                self.against.as_ref().map_or("The other side", |other| &other.who)
            ),
            _ => name.to_owned(),
        }
    }
}
