//! Dice as people write them: a sum of dice and numbers, with words between them.

use super::{
    Dice, DiceError, Group, Keep, instruction,
    limits::{LONGEST_LABEL, MOST_DICE, MOST_FLAT, MOST_SIDES, MOST_TIMES},
    typed,
};
use crate::rules::names::{joined, narrowed};
use std::str::FromStr;

/// The dice of a Power or a weapon as they are typed, such as "1d8 slashing + 1d6 fire".
impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let (sum, label) = typed::split(text);
        refuse(instruction::find_command(&sum, &label))?;
        let check_words = |words: &str| refuse(instruction::find(words));
        Self::parse_with(&joined(&[sum.trim(), &label], " "), check_words)
            .map_err(|error| naming_notation(error, &sum))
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
    pub fn parse_free(text: &str) -> Result<(Self, String), DiceError> {
        let (sum, label) = typed::split(text);
        refuse(instruction::find_command(&sum, &label))?;
        let refuse_words = |words: &str| {
            refuse(instruction::find(words))?;
            Err(DiceError::StrayWords(words.chars().take(LONGEST_LABEL).collect()))
        };
        let dice = Self::parse_with(&sum, refuse_words).map_err(|error| {
            match naming_notation(error, &sum) {
                // The advice of these two shows a label with no `#`.
                DiceError::Unreadable | DiceError::Label => instruction::find_in_sum(&sum)
                    .map_or(DiceError::NotASum, DiceError::Instruction),
                other => other,
            }
        })?;

        if label.chars().count() > LONGEST_LABEL {
            return Err(DiceError::LongLabel);
        }
        Ok((dice, label))
    }

    /// A word of the label that asks for more than a sum, and that a roll does not obey.
    pub fn instruction(&self) -> Option<&'static str> {
        instruction::find(&self.label())
    }

    /// `check_words` decides whether the words after a term may join the label.
    fn parse_with(
        typed: &str,
        check_words: fn(&str) -> Result<(), DiceError>,
    ) -> Result<Self, DiceError> {
        let typed = narrowed(typed).replace(" plus ", " + ");
        let mut cursor = Cursor(typed.trim_end_matches(['.', ' ']));
        let mut dice = Self::default();
        let mut brackets: Vec<Term> = Vec::new();
        loop {
            let mut term = dice.start_term();
            loop {
                if cursor.take(&['-']) {
                    term.times = -term.times;
                } else if let Some(times) = cursor.times_before() {
                    term.times = term.times.saturating_mul(times);
                } else if cursor.take(&['(']) {
                    brackets.push(term);
                    term = dice.start_term();
                } else if !cursor.take(&['+']) {
                    break;
                }
            }
            match (cursor.number(), cursor.sides()) {
                (count, Some(sides)) => {
                    let group = Group::of(count.unwrap_or(1), sides);
                    dice.add_dice(Group { keep: cursor.keep(group.count)?, ..group })?
                }
                (Some(flat), None) => dice.flat = dice.flat.saturating_add(flat),
                (None, None) => return Err(DiceError::Unreadable),
            }
            dice.end_term(term, cursor.times_after())?;
            while cursor.take(&[')']) {
                dice.end_term(brackets.pop().ok_or(DiceError::Unreadable)?, cursor.times_after())?;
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

    fn start_term(&self) -> Term {
        Term { groups_before: self.groups.len(), flat_before: self.flat, times: 1 }
    }

    /// Multiplies all that has been added since `term` started.
    fn end_term(&mut self, term: Term, times_after: Option<i32>) -> Result<(), DiceError> {
        let times = term.times.saturating_mul(times_after.unwrap_or(1));
        for group in &mut self.groups[term.groups_before..] {
            group.times = group.times.saturating_mul(times);
            if !(1..=MOST_TIMES).contains(&group.times.saturating_abs()) {
                return Err(DiceError::Times);
            }
        }
        let added = self.flat.saturating_sub(term.flat_before).saturating_mul(times);
        self.flat = term.flat_before.saturating_add(added);
        if (-MOST_FLAT..=MOST_FLAT).contains(&self.flat) { Ok(()) } else { Err(DiceError::Flat) }
    }

    fn add_dice(&mut self, group: Group) -> Result<(), DiceError> {
        if !(1..=MOST_DICE - self.count()).contains(&group.count) {
            return Err(DiceError::Count);
        }
        if !(2..=MOST_SIDES).contains(&group.sides) {
            return Err(DiceError::Sides);
        }
        // Words after a number that comes first are for the dice that follow it.
        if let Some(label) = self.labels.remove(&0) {
            self.labels.insert(1, label);
        }
        self.groups.push(group);
        Ok(())
    }

    fn add_label(&mut self, words: &str) -> Result<(), DiceError> {
        let label = self.labels.entry(self.groups.len()).or_default();
        *label = joined(&[label, words], ", ");
        if self.label().chars().count() <= LONGEST_LABEL { Ok(()) } else { Err(DiceError::Label) }
    }
}

/// Dice, a number or a bracket, while it is being read.
#[derive(Clone, Copy)]
struct Term {
    groups_before: usize,
    flat_before: i32,
    /// Its sign, and any number that multiplies it from the front.
    times: i32,
}

fn naming_notation(error: DiceError, sum: &str) -> DiceError {
    match (&error, instruction::find_notation(sum)) {
        (DiceError::Unreadable | DiceError::Label, Some(name)) => DiceError::Instruction(name),
        _ => error,
    }
}

fn refuse(instruction: Option<&'static str>) -> Result<(), DiceError> {
    match instruction {
        Some(word) => Err(DiceError::Instruction(word)),
        None => Ok(()),
    }
}

const TIMES_SIGNS: [char; 4] = ['×', 'x', 'X', '*'];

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

    /// The "d8" of "2d8", or the German "W8". The "d" of "1 dagger" is left alone.
    fn sides(&mut self) -> Option<i32> {
        let mut ahead = Cursor(self.0.trim_start().strip_prefix(['d', 'D', 'w', 'W'])?);
        let sides = if ahead.take(&['%']) { 100 } else { ahead.number()? };
        *self = ahead;
        Some(sides)
    }

    /// The "kh3" of "4d6kh3", or its "dl1", for `thrown` dice.
    fn keep(&mut self, thrown: i32) -> Result<Option<Keep>, DiceError> {
        let rest =
            self.0.trim_start_matches(|c: char| c.is_ascii_alphabetic() && !"xX".contains(c));
        let (keeps, lowest) = match self.0[..self.0.len() - rest.len()].to_lowercase().as_str() {
            "k" | "kh" => (true, false),
            "kl" => (true, true),
            "dl" => (false, false),
            "d" if rest.starts_with(|c: char| c.is_ascii_digit()) => (false, false),
            "dh" => (false, true),
            _ => return Ok(None),
        };
        self.0 = rest;
        let number = self.number().unwrap_or(1);
        let count = if keeps { number } else { thrown.saturating_sub(number) };
        if !(1..=thrown).contains(&count) {
            return Err(DiceError::Keep);
        }
        Ok((count < thrown).then_some(Keep { count, lowest }))
    }

    /// The "× 10" of "1d6 × 10".
    fn times_after(&mut self) -> Option<i32> {
        let mut ahead = Cursor(self.0);
        let times = ahead.take(&TIMES_SIGNS).then(|| ahead.number())??;
        // In "2 × 1d6" the number is that of the dice.
        if Cursor(ahead.0).sides().is_some() {
            return None;
        }
        *self = ahead;
        Some(times)
    }

    /// The "2 ×" of "2 × 1d6".
    fn times_before(&mut self) -> Option<i32> {
        let mut ahead = Cursor(self.0);
        let times = ahead.number()?;
        let next = ahead.0.trim_start().strip_prefix(TIMES_SIGNS)?;
        let mut term = Cursor(next);
        term.number();
        if term.sides().is_none() && !next.trim_start().starts_with('(') {
            return None;
        }
        self.0 = next;
        Some(times)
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
        // Without a space it is notation that we don't know, such as "1d6r".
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
