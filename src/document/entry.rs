//! Values as people type them into a field.

use super::limits;
use crate::rules::{breakdown::plain, names::add_new};
use std::ops::RangeInclusive;

/// ```
/// # use skillwright::document::entry::number;
/// assert_eq!(number(" −1 ", &(-5..=5)), Ok(-1));
/// assert!(number("six", &(-5..=5)).is_err());
/// ```
pub fn number(typed: &str, range: &RangeInclusive<i32>) -> Result<i32, String> {
    let typed = typed.trim();
    let (sign, digits) = match typed.strip_prefix(['-', '−', '–']) {
        Some(digits) => (-1, digits.trim_start()),
        None => (1, typed.strip_prefix('+').unwrap_or(typed).trim_start()),
    };
    let numeric = digits.bytes().all(|byte| byte.is_ascii_digit());
    let value = digits.parse::<i32>().ok().filter(|_| numeric).map(|value| sign * value);
    value
        .filter(|value| range.contains(value))
        .ok_or_else(|| format!("Enter {}.", whole_number(range)))
}

pub(super) fn whole_number(range: &RangeInclusive<i32>) -> String {
    format!("a whole number from {} to {}", plain(*range.start()), plain(*range.end()))
}

/// One line of text, trimmed.
pub fn line(typed: &str, most: usize) -> Result<String, String> {
    within(typed.replace(char::is_control, " ").trim().to_owned(), most)
}

pub fn name(typed: &str) -> Result<String, String> {
    line(typed, limits::NAME)
}

pub fn notes(typed: &str) -> Result<String, String> {
    let mut text = String::new();
    let mut after_return = false;
    for c in typed.chars() {
        match c {
            '\n' if after_return => {}
            '\r' => text.push('\n'),
            _ => text.push(c),
        }
        after_return = c == '\r';
    }
    within(text, limits::NOTES)
}

/// Names with commas between them.
pub fn names(typed: &str, most: usize) -> Result<Vec<String>, String> {
    let mut names = Vec::new();
    for part in typed.split([',', '，', '،']) {
        add_new(&mut names, &name(part)?);
        if names.len() > most {
            return Err(format!("List at most {most}."));
        }
    }
    Ok(names)
}

fn within(text: String, most: usize) -> Result<String, String> {
    match text.chars().count() {
        length if length > most => {
            Err(format!("This has {length} characters, and the limit is {most}."))
        }
        _ => Ok(text),
    }
}

/// A run of keystrokes: any that shorten a field's text, and then any that lengthen it.
///
/// Fields save at every keystroke, so on the way to a bad "1000" they pass a good "100" that
/// nobody meant. The last good value is the one from before the run.
#[derive(Clone, Debug, PartialEq)]
pub struct Typing {
    pub text: String,
    pub last_good: String,
    shortening: bool,
}

impl Typing {
    /// The run after the field, holding the value `saved`, has come to show `text`.
    pub fn next(run: Option<&Self>, saved: &str, text: &str) -> Self {
        let before = run.map_or(saved, |run| &run.text);
        let one_more = |short: &str, long: &str| {
            long.strip_prefix(short).is_some_and(|rest| rest.chars().count() == 1)
        };
        let shortening = one_more(text, before);
        let goes_on = |run: &&Self| one_more(before, text) || (shortening && run.shortening);
        let last_good = run.filter(goes_on).map_or(saved, |run| &run.last_good);
        Self { text: text.to_owned(), last_good: last_good.to_owned(), shortening }
    }
}
