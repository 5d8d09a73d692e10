//! What people type around their dice, as chat tools have taught them.

use crate::rules::names::{narrowed, same};

const COMMANDS: [&str; 2] = ["r", "roll"];

/// Each with the notation that it stands for. A longer phrase comes before one that it starts with.
const PHRASES: [(&str, &str); 12] = [
    (" keep the highest", "kh"),
    (" keep the lowest", "kl"),
    (" drop the highest", "dh"),
    (" drop the lowest", "dl"),
    (" keep highest", "kh"),
    (" keep lowest", "kl"),
    (" drop highest", "dh"),
    (" drop lowest", "dl"),
    (" kh", "kh"),
    (" kl", "kl"),
    (" dh", "dh"),
    (" dl", "dl"),
];

/// The dice of `typed` in plain notation, and what follows any `#`.
pub fn split(typed: &str) -> (String, String) {
    let (sum, label) = typed.split_once(['#', '＃']).unwrap_or((typed, ""));
    let label = label.replace(char::is_control, " ");
    let label = label.trim().trim_end_matches(['`', ']']).trim().to_owned();
    let sum = narrowed(sum).replace("[[", " ").replace("]]", " ").replace('`', " ");
    let mut sum = without_command(sum.trim()).to_owned();
    for (phrase, notation) in PHRASES {
        sum = with_notation(&sum, phrase, notation);
    }
    (sum, label)
}

/// Drops "/r", "!roll" and their like.
fn without_command(text: &str) -> &str {
    let Some((first, rest)) = text.split_once(' ') else { return text };
    let word = first.trim_start_matches(['/', '!', '.']);
    if COMMANDS.iter().any(|command| same(command, word)) { rest } else { text }
}

/// Replaces `phrase` where it follows a number and is a whole word.
fn with_notation(text: &str, phrase: &str, notation: &str) -> String {
    let (mut replaced, mut done) = (String::new(), 0);
    for (at, _) in text.to_ascii_lowercase().match_indices(phrase) {
        let end = at + phrase.len();
        if text[..at].ends_with(|c: char| c.is_ascii_digit())
            && !text[end..].starts_with(char::is_alphabetic)
        {
            replaced = replaced + &text[done..at] + notation;
            done = end;
        }
    }
    replaced + &text[done..]
}
