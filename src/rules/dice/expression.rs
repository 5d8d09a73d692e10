//! Dice as people write them: a sum of dice and numbers, each perhaps with a label.

use crate::rules::{
    breakdown::{plain, signed},
    names::{joined, narrowed, same},
};
use serde::{Serialize, Serializer};
use std::{fmt, str::FromStr};

pub const MOST_DICE: i32 = 50;
pub const MOST_SIDES: i32 = 100;
const MOST_FLAT: i32 = 999;
const LONGEST_LABEL: usize = 40;

/// Words that ask for more than a sum. Taken as a label, they would be ignored in silence.
const INSTRUCTIONS: [&str; 20] = [
    "adv",
    "advantage",
    "best",
    "dis",
    "disadvantage",
    "double",
    "doubled",
    "drop",
    "explode",
    "exploding",
    "half",
    "halved",
    "highest",
    "keep",
    "lowest",
    "minus",
    "plus",
    "reroll",
    "times",
    "twice",
];

/// Dice of one size. A negative count is subtracted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub count: i32,
    pub sides: i32,
}

/// ```
/// # use skillwright::rules::dice::Dice;
/// let dice: Dice = "2 + 1D8 + (d6 – 1) fire".parse().unwrap();
/// assert_eq!(dice.to_string(), "1d8+1d6+1 fire");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dice {
    groups: Vec<Group>,
    flat: i32,
    label: String,
}

/// ```
/// # use skillwright::rules::dice::{Dice, DiceError};
/// assert_eq!("1d1".parse::<Dice>(), Err(DiceError::Sides));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiceError {
    #[error("Write dice like 1d8, 2d6 + 1 or 1d8 + 1d6 fire.")]
    Unreadable,
    #[error(
        "Join dice with + or −, like 1d8 + 1d6 fire. Labels take at most {LONGEST_LABEL} letters."
    )]
    Label,
    #[error("Dice are only added up here, so “{0}” can't be done. Roll them, and read each die.")]
    Instruction(&'static str),
    #[error("Use 1 to {MOST_DICE} dice.")]
    Count,
    #[error("A die has 2 to {MOST_SIDES} sides.")]
    Sides,
    #[error("Add or subtract at most {MOST_FLAT}.")]
    Flat,
}

impl Dice {
    /// `count` dice of one size, as far as the limits allow.
    pub fn of(count: i32, sides: i32) -> Self {
        let group = Group { count: count.clamp(1, MOST_DICE), sides: sides.clamp(2, MOST_SIDES) };
        Self { groups: vec![group], ..Self::default() }
    }

    pub fn plus(&self, flat: i32) -> Self {
        Self { flat: self.flat.saturating_add(flat), ..self.clone() }
    }

    /// The least and the most that they can come to.
    pub fn range(&self) -> (i32, i32) {
        let ends = self.groups.iter().map(|group| [group.count, group.count * group.sides]);
        ends.fold((self.flat, self.flat), |(least, most), [a, b]| {
            (least + a.min(b), most + a.max(b))
        })
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub fn flat(&self) -> i32 {
        self.flat
    }

    /// Such as "slashing". Empty for none.
    pub fn label(&self) -> &str {
        &self.label
    }

    fn add_dice(&mut self, count: i32, sides: i32) -> Result<(), DiceError> {
        let held: i32 = self.groups.iter().map(|group| group.count.abs()).sum();
        if !(1..=MOST_DICE - held).contains(&count.abs()) {
            return Err(DiceError::Count);
        }
        if !(2..=MOST_SIDES).contains(&sides) {
            return Err(DiceError::Sides);
        }
        self.groups.push(Group { count, sides });
        Ok(())
    }

    fn add_label(&mut self, label: &str) -> Result<(), DiceError> {
        let is_said = |word: &&str| label.split([' ', ',', '/']).any(|said| same(said, word));
        if let Some(word) = INSTRUCTIONS.into_iter().find(is_said) {
            return Err(DiceError::Instruction(word));
        }
        self.label = joined(&[&self.label, label], ", ");
        if self.label.chars().count() <= LONGEST_LABEL { Ok(()) } else { Err(DiceError::Label) }
    }
}

/// The text that is still to be read.
struct Rest<'a>(&'a str);

impl Rest<'_> {
    fn take(&mut self, any_of: &[char]) -> bool {
        self.0.trim_start().strip_prefix(any_of).map(|rest| self.0 = rest).is_some()
    }

    fn number(&mut self) -> Option<i32> {
        let text = self.0.trim_start();
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = Some(&text[..text.len() - rest.len()]).filter(|digits| !digits.is_empty())?;
        self.0 = rest;
        Some(digits.parse().unwrap_or(i32::MAX))
    }

    /// The "d8" of "2d8". The "d" of "1 dagger" is left alone.
    fn sides(&mut self) -> Option<i32> {
        let mut ahead = Rest(self.0.trim_start().strip_prefix(['d', 'D'])?);
        let sides = if ahead.take(&['%']) { 100 } else { ahead.number()? };
        *self = ahead;
        Some(sides)
    }

    /// The words before the next term, if any. A hyphen between words starts no term.
    fn label(&mut self) -> Result<Option<String>, DiceError> {
        let text = self.0;
        let joins_words = |at: usize| {
            let after = text[at + 1..].trim_start();
            text[..at].trim_end().ends_with(char::is_alphabetic)
                && after.starts_with(char::is_alphabetic)
                && Rest(after).sides().is_none()
        };
        let mut signs = text.match_indices(['+', '-']);
        let end = signs.find(|&(at, sign)| sign == "+" || !joins_words(at));
        let (words, rest) = text.split_at(end.map_or(text.len(), |(at, _)| at));
        self.0 = rest;
        let label = words.trim().trim_matches(['(', ')', '[', ']', ',']).trim();
        // Without a space it is notation that we don't know, such as "2d20kh".
        let set_apart = words.starts_with(|c: char| c.is_whitespace() || "([,".contains(c));
        if words.trim().is_empty() {
            Ok(None)
        } else if !set_apart || !label.starts_with(char::is_alphabetic) || label == "d" {
            Err(DiceError::Unreadable)
        } else if label.chars().all(|c| c.is_alphabetic() || " ,/'-".contains(c)) {
            Ok(Some(label.to_owned()))
        } else {
            Err(DiceError::Label)
        }
    }
}

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(typed: &str) -> Result<Self, DiceError> {
        let typed = narrowed(typed).replace(" plus ", " + ");
        let (mut rest, mut dice) = (Rest(typed.trim_end_matches(['.', ' '])), Self::default());
        // The sign that each open bracket gives to what is inside it.
        let mut brackets: Vec<i32> = Vec::new();
        loop {
            let mut sign = brackets.last().copied().unwrap_or(1);
            loop {
                if rest.take(&['-']) {
                    sign = -sign;
                } else if rest.take(&['(']) {
                    brackets.push(sign);
                } else if !rest.take(&['+']) {
                    break;
                }
            }
            match (rest.number(), rest.sides()) {
                (count, Some(sides)) => dice.add_dice(sign * count.unwrap_or(1), sides)?,
                (Some(flat), None) => dice.flat = dice.flat.saturating_add(sign * flat),
                (None, None) => return Err(DiceError::Unreadable),
            }
            if !(-MOST_FLAT..=MOST_FLAT).contains(&dice.flat) {
                return Err(DiceError::Flat);
            }
            while rest.take(&[')']) {
                brackets.pop().ok_or(DiceError::Unreadable)?;
            }
            if let Some(label) = rest.label()? {
                dice.add_label(&label)?;
            }
            if rest.0.is_empty() {
                break;
            }
        }
        if brackets.is_empty() { Ok(dice) } else { Err(DiceError::Unreadable) }
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, Group { count, sides }) in self.groups.iter().enumerate() {
            write!(f, "{}d{sides}", if index == 0 { plain(*count) } else { signed(*count) })?;
        }
        match (self.groups.is_empty(), self.flat) {
            (true, flat) => f.write_str(&plain(flat))?,
            (false, 0) => {}
            (false, flat) => f.write_str(&signed(flat))?,
        }
        if self.label.is_empty() { Ok(()) } else { write!(f, " {}", self.label) }
    }
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}
