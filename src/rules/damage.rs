//! What an attack deals, and its roll.

use super::{
    breakdown::Breakdown,
    check::Outcome,
    dice::{self, Dice, Group, Source},
    names::is_default,
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq)]
pub struct Damage {
    pub dice: Dice,
    pub modifiers: Breakdown,
}

/// What one [`Group`] showed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RolledGroup {
    pub sides: i32,
    pub faces: Vec<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub subtracted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RolledDamage {
    pub dice: Vec<RolledGroup>,
    pub terms: Breakdown,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub label: String,
}

impl Damage {
    /// Nothing on a miss. A critical hit doubles every die, and not what is added to them.
    pub fn roll(&self, outcome: Outcome, source: &mut dyn Source) -> Option<RolledDamage> {
        let times = if outcome.is_critical() { 2 } else { 1 };
        let roll = |&Group { count, sides }: &Group| RolledGroup {
            sides,
            faces: (0..count.abs() * times).map(|_| dice::roll(source, sides)).collect(),
            subtracted: count < 0,
        };
        let mut terms = self.modifiers.clone();
        terms.add("flat", self.dice.flat());
        (!outcome.fails()).then(|| RolledDamage {
            dice: self.dice.groups().iter().map(roll).collect(),
            terms,
            label: self.dice.label().to_owned(),
        })
    }

    pub fn summary(&self) -> String {
        format!("{}{}", self.dice, self.modifiers.arithmetic())
    }
}

impl RolledDamage {
    pub fn total(&self) -> i32 {
        let sum = |group: &RolledGroup| {
            group.faces.iter().sum::<i32>() * if group.subtracted { -1 } else { 1 }
        };
        (self.dice.iter().map(sum).sum::<i32>() + self.terms.total()).max(0)
    }

    /// "2d6 (3 + 5) + 1d4 (2) + 2 Strength".
    pub fn arithmetic(&self) -> String {
        let mut text = String::new();
        for RolledGroup { sides, faces, subtracted } in &self.dice {
            let faces: Vec<_> = faces.iter().map(i32::to_string).collect();
            let sign = if *subtracted { '−' } else { '+' };
            text += &format!(" {sign} {}d{sides} ({})", faces.len(), faces.join(" + "));
        }
        (text + &self.terms.arithmetic()).trim_start_matches([' ', '+']).to_owned()
    }
}
