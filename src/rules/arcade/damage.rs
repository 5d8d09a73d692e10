//! Damage dice: reading them as typed, and rolling them.

use crate::rules::{
    breakdown::{Breakdown, signed},
    check::Outcome,
    dice::{self, Source},
};
use serde::{Serialize, Serializer};
use std::{fmt, str::FromStr};

pub const MOST_DICE: i32 = 50;
pub const MOST_SIDES: i32 = 100;
pub const MOST_FLAT: i32 = 999;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dice {
    count: i32,
    sides: i32,
    flat: i32,
}

impl FromStr for Dice {
    type Err = String;

    /// ```
    /// # use skillwright::rules::arcade::damage::Dice;
    /// assert_eq!(" 2D6 + 1".parse::<Dice>().unwrap().to_string(), "2d6+1");
    /// ```
    fn from_str(typed: &str) -> Result<Self, String> {
        fn number(digits: &str) -> Option<i32> {
            let digits = digits.trim();
            let numeric = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            numeric.then(|| digits.parse().unwrap_or(i32::MAX))
        }
        let read = || {
            let (count, rest) = typed.split_once(['d', 'D'])?;
            let (sides, flat) = rest.split_once(['+', '-', '−']).unwrap_or((rest, "0"));
            Some(Self {
                count: if count.trim().is_empty() { 1 } else { number(count)? },
                sides: number(sides)?,
                flat: number(flat)? * if rest.contains('+') { 1 } else { -1 },
            })
        };
        let dice = read().ok_or("Write dice like 1d8, 2d6 + 1 or d4.")?;
        if !(1..=MOST_DICE).contains(&dice.count) {
            Err(format!("Use 1 to {MOST_DICE} dice."))
        } else if !(2..=MOST_SIDES).contains(&dice.sides) {
            Err(format!("A die has 2 to {MOST_SIDES} sides."))
        } else if dice.flat.abs() > MOST_FLAT {
            Err(format!("Add or subtract at most {MOST_FLAT}."))
        } else {
            Ok(dice)
        }
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let flat = if self.flat == 0 { String::new() } else { signed(self.flat) };
        write!(f, "{}d{}{flat}", self.count, self.sides)
    }
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&self.to_string())
    }
}

/// What an attack deals if it lands.
#[derive(Clone)]
pub struct Damage {
    pub dice: Dice,
    pub modifiers: Breakdown,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RolledDamage {
    pub sides: i32,
    pub faces: Vec<i32>,
    pub terms: Breakdown,
}

impl Damage {
    /// Nothing on a miss. A critical hit doubles the dice and not what is added to them.
    pub fn roll(&self, outcome: Outcome, source: &mut dyn Source) -> Option<RolledDamage> {
        let Dice { count, sides, flat } = self.dice;
        let count = if outcome.is_critical() { count * 2 } else { count };
        let mut terms = self.modifiers.clone();
        terms.add("flat", flat);
        (!outcome.fails()).then(|| RolledDamage {
            sides,
            faces: (0..count).map(|_| dice::roll(source, sides)).collect(),
            terms,
        })
    }

    pub fn summary(&self) -> String {
        format!("{}{}", self.dice, self.modifiers.arithmetic())
    }
}

impl RolledDamage {
    pub fn total(&self) -> i32 {
        (self.faces.iter().sum::<i32>() + self.terms.total()).max(0)
    }

    /// "2d6 (3 + 5) + 2 Strength".
    pub fn arithmetic(&self) -> String {
        let faces: Vec<_> = self.faces.iter().map(i32::to_string).collect();
        format!("{}d{} ({}){}", faces.len(), self.sides, faces.join(" + "), self.terms.arithmetic())
    }
}
