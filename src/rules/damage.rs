//! What an attack deals, and its roll.

use super::{
    breakdown::{Breakdown, plain},
    check::Outcome,
    dice::{Dice, Group},
    label::Word,
    names::{is_default, named},
};
use serde::Serialize;

/// ```
/// # use skillwright::rules::{breakdown::Breakdown, check::Outcome, damage::{Critical, Damage}};
/// let dice = "1d8 + 2d6".parse().unwrap();
/// let damage = Damage { dice, modifiers: Breakdown::default(), critical: Critical::Doubled };
/// assert_eq!(damage.dice_to_roll(Outcome::Success), [8, 6, 6]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Damage {
    pub dice: Dice,
    pub modifiers: Breakdown,
    pub critical: Critical,
}

named! {
    /// What a critical hit does to the dice. What is added to them counts once either way.
    Critical { Doubled, Maximum }
}

/// What one [`Group`] showed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RolledGroup {
    pub sides: i32,
    pub faces: Vec<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub subtracted: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct RolledDamage {
    pub dice: Vec<RolledGroup>,
    pub terms: Breakdown,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub label: String,
    /// At least one was a real die, whose face was typed in.
    #[serde(skip_serializing_if = "is_default")]
    pub entered: bool,
}

impl Damage {
    /// The sides of each die that must be thrown after `outcome`.
    pub fn dice_to_roll(&self, outcome: Outcome) -> Vec<i32> {
        let mut all = Vec::new();
        self.roll(outcome, &mut |sides| {
            all.push(sides);
            sides
        });
        all
    }

    /// Rolls the damage, or gives `None` on a miss. `face` rolls one die with so many sides.
    pub fn roll(&self, outcome: Outcome, face: &mut dyn FnMut(i32) -> i32) -> Option<RolledDamage> {
        if outcome.fails() {
            return None;
        }
        let critical = Some(self.critical).filter(|_| outcome.is_critical());
        let roll = |&Group { count, sides }: &Group| {
            let faces = match critical {
                Some(Critical::Maximum) => {
                    vec![if count < 0 { 1 } else { sides }; count.unsigned_abs() as usize]
                }
                Some(Critical::Doubled) => (0..2 * count.abs()).map(|_| face(sides)).collect(),
                None => (0..count.abs()).map(|_| face(sides)).collect(),
            };
            RolledGroup { sides, faces, subtracted: count < 0 }
        };
        let mut terms = self.modifiers.clone();
        terms.add(Word::Flat, self.dice.flat());
        Some(RolledDamage {
            entered: false,
            dice: self.dice.groups().iter().map(roll).collect(),
            terms,
            label: self.dice.label().to_owned(),
        })
    }

    /// "5 to 20, average 12.5".
    pub fn range_text(&self) -> String {
        let (least, most) = self.range();
        format!("{} to {}, average {}", plain(least), plain(most), self.average_text())
    }

    /// "12.5".
    pub fn average_text(&self) -> String {
        let (least, most) = self.range();
        let doubled = least + most;
        let sign = if doubled < 0 { "−" } else { "" };
        let half = if doubled % 2 == 0 { "" } else { ".5" };
        format!("{sign}{}{half}", doubled.abs() / 2)
    }

    fn range(&self) -> (i32, i32) {
        self.dice.plus(self.modifiers.total()).range()
    }

    /// "2d6+5", with what is added as one number.
    pub fn brief(&self) -> String {
        self.dice.plus(self.modifiers.total()).to_string()
    }

    pub fn summary(&self) -> String {
        format!("{}{}", self.dice, self.modifiers.arithmetic())
    }
}

impl RolledDamage {
    /// The sum, but never below 0, so that damage never heals.
    pub fn total(&self) -> i32 {
        self.sum().max(0)
    }

    pub fn sum(&self) -> i32 {
        let sum = |group: &RolledGroup| {
            group.faces.iter().sum::<i32>() * if group.subtracted { -1 } else { 1 }
        };
        self.dice.iter().map(sum).sum::<i32>() + self.terms.total()
    }

    /// "2d6 (3 + 5) + 1d4 (2) + 2 Strength".
    pub fn arithmetic(&self) -> String {
        let mut text = String::new();
        for RolledGroup { sides, faces, subtracted } in &self.dice {
            let faces: Vec<_> = faces.iter().map(i32::to_string).collect();
            let sign = if *subtracted { '−' } else { '+' };
            text += &format!(" {sign} {}d{sides} ({})", faces.len(), faces.join(" + "));
        }
        let real = if self.entered { " (real dice)" } else { "" };
        (text + &self.terms.arithmetic() + real).trim_start_matches([' ', '+']).to_owned()
    }
}
