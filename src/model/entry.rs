//! Values as people type them into a field.

use super::limits;
use crate::rules::{
    bidi,
    breakdown::plain,
    names::{add_new, composed, narrowed},
};
use std::ops::RangeInclusive;

const NO_BREAK_SPACES: [char; 2] = ['\u{A0}', '\u{202F}'];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntryError {
    #[error("Enter {}.", whole_number(.0))]
    Number(RangeInclusive<i32>),
    #[error("This has {length} characters, and the limit is {most}.")]
    TooLong { length: usize, most: usize },
    #[error("List at most {0}.")]
    TooMany(usize),
}

/// ```
/// # use skillwright::model::entry::number;
/// assert_eq!(number(" −1 ", &(-5..=5)), Ok(-1));
/// assert!(number("six", &(-5..=5)).is_err());
/// ```
pub fn number(typed: &str, range: &RangeInclusive<i32>) -> Result<i32, EntryError> {
    let typed = narrowed(typed);
    let typed = typed.trim();
    let (sign, digits) = match typed.strip_prefix('-') {
        Some(digits) => (-1, digits.trim_start()),
        None => (1, typed.strip_prefix('+').unwrap_or(typed).trim_start()),
    };
    let digits = without_thousands_separators(digits);
    let numeric = digits.bytes().all(|byte| byte.is_ascii_digit());
    let value = digits.parse::<i32>().ok().filter(|_| numeric).map(|value| sign * value);
    value.filter(|value| range.contains(value)).ok_or_else(|| EntryError::Number(range.clone()))
}

/// "1200" for "1,200" or "1 200". A dot might be a decimal point, and so stays to be refused.
fn without_thousands_separators(digits: &str) -> String {
    let groups: Vec<_> = digits.split(|c: char| c == ',' || c.is_whitespace()).collect();
    let Some((first, rest)) = groups.split_first() else { return String::new() };
    let starts_well = (1..=3).contains(&first.len()) && !first.starts_with('0');
    if starts_well && rest.iter().all(|group| group.len() == 3) {
        groups.concat()
    } else {
        digits.to_owned()
    }
}

pub(crate) fn whole_number(range: &RangeInclusive<i32>) -> String {
    format!("a whole number from {} to {}", plain(*range.start()), plain(*range.end()))
}

/// One line of text, trimmed, and without the controls that would reverse the text around it.
pub fn line(typed: &str, most: usize) -> Result<String, EntryError> {
    let text = bidi::without_controls(typed).replace(char::is_control, " ");
    check_length(text.trim().to_owned(), most)
}

pub fn name(typed: &str) -> Result<String, EntryError> {
    line(typed, limits::NAME)
}

/// `name` with the usual encoding of its accents and spaces.
pub fn standard_spelling(name: &str) -> String {
    composed(name).replace(NO_BREAK_SPACES, " ")
}

/// A name cut to the length limit, for callers that would rather shorten it than refuse it.
pub fn clipped_name(typed: &str) -> Result<String, EntryError> {
    name(&typed.trim_start().chars().take(limits::NAME).collect::<String>())
}

/// `name` with `suffix` after it, and cut short where that is needed to fit.
pub fn with_suffix(name: &str, suffix: &str) -> String {
    let room = limits::NAME - suffix.chars().count();
    (name.chars().take(room).collect::<String>() + suffix).trim().to_owned()
}

pub fn notes(typed: &str) -> Result<String, EntryError> {
    lines(typed, limits::NOTES)
}

/// Text of any number of lines.
pub fn lines(typed: &str, most: usize) -> Result<String, EntryError> {
    check_length(typed.replace("\r\n", "\n").replace('\r', "\n"), most)
}

/// Checks that a challenge has room for these steps, one a line, and that none is too long.
pub fn check_steps(typed: &str) -> Result<(), EntryError> {
    let steps = typed.lines().filter(|line| !line.trim().is_empty());
    if steps.clone().count() > limits::LIST {
        return Err(EntryError::TooMany(limits::LIST));
    }
    for step in steps {
        line(step, limits::TEXT)?;
    }
    Ok(())
}

/// Names with commas between them.
pub fn names(typed: &str, most: usize) -> Result<Vec<String>, EntryError> {
    let mut names = Vec::new();
    for part in typed.split([',', ';', '，', '،']) {
        add_new(&mut names, &name(part)?);
        if names.len() > most {
            return Err(EntryError::TooMany(most));
        }
    }
    Ok(names)
}

/// A combat style's weapons, as a sentence lists them: "javelins, spears and nets".
pub fn weapons(typed: &str) -> Result<Vec<String>, EntryError> {
    let is_conjunction = |word: &str| ["and", "or", "&"].contains(&word.to_lowercase().as_str());
    let words = typed.trim_end_matches(['.', ' ']).split_whitespace();
    let words: Vec<_> = words.map(|word| if is_conjunction(word) { "," } else { word }).collect();
    names(&words.join(" "), limits::STYLE_WEAPONS)
}

fn check_length(text: String, most: usize) -> Result<String, EntryError> {
    let length = text.chars().count();
    if length > most { Err(EntryError::TooLong { length, most }) } else { Ok(text) }
}

/// A run of keystrokes: any that shorten a field's text, and then any that lengthen it.
///
/// Fields save at every keystroke, so on the way to a bad "1000" they pass a good "100" that
/// nobody meant. The last good value is the one from before the run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typing {
    pub text: String,
    pub last_good: String,
    shortening: bool,
}

impl Typing {
    /// The run after the field, holding the value `saved`, has come to show `text`.
    pub fn next(run: Option<&Self>, saved: &str, text: &str) -> Self {
        let before = run.map_or(saved, |run| &run.text);
        let has_one_more = |short: &str, long: &str| {
            long.strip_prefix(short).is_some_and(|rest| rest.chars().count() == 1)
        };
        let shortening = has_one_more(text, before);
        let continues = |run: &&Self| has_one_more(before, text) || (shortening && run.shortening);
        let last_good = run.filter(continues).map_or(saved, |run| &run.last_good);
        Self { text: text.to_owned(), last_good: last_good.to_owned(), shortening }
    }
}
