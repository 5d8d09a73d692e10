//! What an attack deals, and its roll.

use super::{
    breakdown::{Breakdown, plain},
    check::Outcome,
    dice::{Dice, Group, Keep},
    label::Word,
    names::{is_default, joined, named},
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keep: Option<Keep>,
    /// What the sum is multiplied by, if that is not 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub times: Option<i32>,
    /// Empty unless it differs from that of other dice.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub label: String,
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
        let mut dice = Vec::new();
        self.for_each_throw(outcome, |index, Group { count, sides, keep, times }, fixed| {
            dice.push(RolledGroup {
                sides,
                faces: (0..count).map(|_| fixed.unwrap_or_else(|| face(sides))).collect(),
                subtracted: times < 0,
                keep,
                times: Some(times.abs()).filter(|times| *times != 1),
                label: self.dice.own_label(index).to_owned(),
            });
        });
        let mut terms = self.modifiers.clone();
        terms.add(Word::Flat, self.dice.flat());
        Some(RolledDamage { entered: false, dice, terms, label: self.dice.label() })
    }

    /// Visits the dice that `outcome` calls for: the index of their group, the dice, and the face that
    /// they all show if they are not thrown.
    fn for_each_throw(&self, outcome: Outcome, mut visit: impl FnMut(usize, Group, Option<i32>)) {
        let critical = Some(self.critical).filter(|_| outcome.is_critical());
        for (index, &group) in self.dice.groups().iter().enumerate() {
            match (critical, group.keep) {
                // Doubling dice of which only some are kept means rolling them twice.
                (Some(Critical::Doubled), Some(_)) => {
                    (0..2).for_each(|_| visit(index, group, None))
                }
                (Some(Critical::Doubled), None) => {
                    visit(index, Group { count: 2 * group.count, ..group }, None)
                }
                (Some(Critical::Maximum), _) => {
                    visit(index, group, Some(if group.times < 0 { 1 } else { group.sides }))
                }
                (None, _) => visit(index, group, None),
            }
        }
    }

    /// What [`Damage::roll`] comes to on a hit, with no record of the dice.
    pub fn total(&self, outcome: Outcome, face: &mut dyn FnMut(i32) -> i32) -> i32 {
        let mut sum = self.modifiers.total() + self.dice.flat();
        self.for_each_throw(outcome, |_, group, fixed| {
            let faces = (0..group.count).map(|_| fixed.unwrap_or_else(|| face(group.sides)));
            sum += group.times
                * match group.keep {
                    Some(keep) => keep.sum(&faces.collect::<Vec<_>>()),
                    None => faces.sum(),
                };
        });
        sum.max(0)
    }

    pub fn average(&self) -> f64 {
        self.dice.plus(self.modifiers.total()).average()
    }

    /// "5 to 20, average 12.5".
    pub fn range_text(&self) -> String {
        let (least, most) = self.range();
        format!("{} to {}, average {}", plain(least), plain(most), self.average_text())
    }

    /// "12.5", or "about 12.245" where three decimals are too few.
    pub fn average_text(&self) -> String {
        let exact = self.average() * 1000.0;
        let about = if (exact - exact.round()).abs() > 1e-5 { "about " } else { "" };
        let thousandths = exact.round() as i64;
        let sign = if thousandths < 0 { "−" } else { "" };
        let number = format!("{}.{:03}", thousandths.abs() / 1000, thousandths.abs() % 1000);
        format!("{about}{sign}{}", number.trim_end_matches('0').trim_end_matches('.'))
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

impl RolledGroup {
    fn kept(&self) -> Vec<bool> {
        self.keep.map_or(vec![true; self.faces.len()], |keep| keep.kept(&self.faces))
    }

    fn sum(&self) -> i32 {
        let kept = self.keep.map_or_else(|| self.faces.iter().sum(), |keep| keep.sum(&self.faces));
        let sign = if self.subtracted { -1 } else { 1 };
        kept * self.times.unwrap_or(1) * sign
    }

    /// "4d6kh3 (3 + 5 + 6, not 1) × 2 fire".
    fn arithmetic(&self) -> String {
        let faces = |wanted: bool, separator| {
            let faces =
                self.faces.iter().zip(self.kept()).filter(|(_, is_kept)| *is_kept == wanted);
            faces.map(|(face, _)| face.to_string()).collect::<Vec<_>>().join(separator)
        };
        let dice = Group { keep: self.keep, ..Group::of(self.faces.len() as i32, self.sides) };
        let shown = joined(&[&faces(true, " + "), &faces(false, " or ")], ", not ");
        let times = self.times.map(|times| format!("× {times}")).unwrap_or_default();
        joined(&[&format!("{dice} ({shown})"), &times, &self.label], " ")
    }
}

impl RolledDamage {
    /// The sum, but never below 0, so that damage never heals.
    pub fn total(&self) -> i32 {
        self.sum().max(0)
    }

    pub fn sum(&self) -> i32 {
        self.dice.iter().map(RolledGroup::sum).sum::<i32>() + self.terms.total()
    }

    /// "2d6 (3 + 5) + 1d4 (2) + 2 Strength".
    pub fn arithmetic(&self) -> String {
        let mut text = String::new();
        for group in &self.dice {
            text +=
                &format!(" {} {}", if group.subtracted { '−' } else { '+' }, group.arithmetic());
        }
        let real = if self.entered { " (real dice)" } else { "" };
        (text + &self.terms.arithmetic() + real).trim_start_matches([' ', '+']).to_owned()
    }
}
