//! Dice as people write them: a sum of dice and numbers, with words between them.

use super::{
    Dice, DiceError, Group, instruction,
    limits::{LONGEST_LABEL, MOST_DICE, MOST_FLAT, MOST_SIDES},
};
use crate::rules::names::{joined, narrowed};
use std::str::FromStr;

/// The dice of a Power or a weapon as they are typed, such as "1d8 slashing + 1d6 fire".
impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(typed: &str) -> Result<Self, DiceError> {
        Self::parse_with(typed, |words| refuse(instruction::find(words)))
    }
}

impl Dice {
    /// Dice from a file, a link or storage. Their label may hold an instruction that an earlier
    /// release let through, which [`Dice::instruction`] then reports.
    pub fn parse_saved(text: &str) -> Result<Self, DiceError> {
        Self::parse_with(text, |words| refuse(instruction::find_never_saved(words)))
    }

    /// Dice for the free roller, and their label, which is only what follows a `#`.
    ///
    /// ```
    /// # use skillwright::rules::dice::Dice;
    /// let (dice, label) = Dice::parse_free("1d20 + 5 # Stealth").unwrap();
    /// assert_eq!((dice.to_string().as_str(), label.as_str()), ("1d20+5", "Stealth"));
    /// assert!(Dice::parse_free("1d20 + 5 Stealth").is_err());
    /// ```
    pub fn parse_free(typed: &str) -> Result<(Self, String), DiceError> {
        let (sum, label) = typed.split_once(['#', '＃']).unwrap_or((typed, ""));
        let refuse_words = |words: &str| {
            refuse(instruction::find(words))?;
            Err(DiceError::StrayWords(words.chars().take(LONGEST_LABEL).collect()))
        };
        let dice = Self::parse_with(sum, refuse_words).map_err(|error| match error {
            // The advice of these two shows a label with no `#`.
            DiceError::Unreadable | DiceError::Label => {
                instruction::find(sum).map_or(DiceError::NotASum, DiceError::Instruction)
            }
            other => other,
        })?;
        let label = label.replace(char::is_control, " ").trim().to_owned();
        if label.chars().count() > LONGEST_LABEL {
            return Err(DiceError::LongLabel);
        }
        Ok((dice, label))
    }

    /// A word of the label that asks for more than a sum, and that a roll does not obey.
    pub fn instruction(&self) -> Option<&'static str> {
        instruction::find(&self.label)
    }

    /// `check_words` decides whether the words after a term may join the label.
    fn parse_with(
        typed: &str,
        check_words: fn(&str) -> Result<(), DiceError>,
    ) -> Result<Self, DiceError> {
        let typed = narrowed(typed).replace(" plus ", " + ");
        let mut cursor = Cursor(typed.trim_end_matches(['.', ' ']));
        let mut dice = Self::default();
        // The sign that each open bracket gives to what is inside it.
        let mut brackets: Vec<i32> = Vec::new();
        loop {
            let mut sign = brackets.last().copied().unwrap_or(1);
            loop {
                if cursor.take(&['-']) {
                    sign = -sign;
                } else if cursor.take(&['(']) {
                    brackets.push(sign);
                } else if !cursor.take(&['+']) {
                    break;
                }
            }
            match (cursor.number(), cursor.sides()) {
                (count, Some(sides)) => dice.add_dice(sign * count.unwrap_or(1), sides)?,
                (Some(flat), None) => dice.add_flat(sign * flat)?,
                (None, None) => return Err(DiceError::Unreadable),
            }
            while cursor.take(&[')']) {
                brackets.pop().ok_or(DiceError::Unreadable)?;
            }
            if let Some(words) = cursor.words()? {
                check_words(&words)?;
                dice.add_label(&words)?;
            }
            if cursor.0.is_empty() {
                break;
            }
        }
        if brackets.is_empty() { Ok(dice) } else { Err(DiceError::Unreadable) }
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

    fn add_flat(&mut self, flat: i32) -> Result<(), DiceError> {
        self.flat = self.flat.saturating_add(flat);
        if (-MOST_FLAT..=MOST_FLAT).contains(&self.flat) { Ok(()) } else { Err(DiceError::Flat) }
    }

    fn add_label(&mut self, words: &str) -> Result<(), DiceError> {
        self.label = joined(&[&self.label, words], ", ");
        if self.label.chars().count() <= LONGEST_LABEL { Ok(()) } else { Err(DiceError::Label) }
    }
}

fn refuse(instruction: Option<&'static str>) -> Result<(), DiceError> {
    match instruction {
        Some(word) => Err(DiceError::Instruction(word)),
        None => Ok(()),
    }
}

/// The text that is still to be read.
struct Cursor<'a>(&'a str);

impl Cursor<'_> {
    /// Moves past the next character if it is one of `any_of`, and says whether it was.
    fn take(&mut self, any_of: &[char]) -> bool {
        let Some(rest) = self.0.trim_start().strip_prefix(any_of) else { return false };
        self.0 = rest;
        true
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
        let mut ahead = Cursor(self.0.trim_start().strip_prefix(['d', 'D'])?);
        let sides = if ahead.take(&['%']) { 100 } else { ahead.number()? };
        *self = ahead;
        Some(sides)
    }

    /// The words before the next term, if any. A hyphen between words starts no term.
    fn words(&mut self) -> Result<Option<String>, DiceError> {
        let text = self.0;
        let joins_words = |at: usize| {
            let after = text[at + 1..].trim_start();
            text[..at].trim_end().ends_with(char::is_alphabetic)
                && after.starts_with(char::is_alphabetic)
                && Cursor(after).sides().is_none()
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
