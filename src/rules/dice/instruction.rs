//! Dice instructions that we don't carry out, such as "explode". They must be refused rather than
//! taken for a label and silently ignored.

use crate::rules::names::same;

/// Instructions that every release has refused.
const NEVER_SAVED: &str = "adv advantage best dis disadvantage double doubled drop explode \
    exploding half halved highest keep lowest minus plus reroll times twice";

/// Instructions that format 2 took for a label, and that a saved sheet may therefore hold.
const ONCE_SAVED: &str = "advantaged cf crit critical cs dh disadv disadvantaged divided dl \
    doubles drophighest droplowest dropped dropping drops exploded explodes halve halves higher \
    k keephighest keeping keeplowest keeps kept kh kl lower max maximised maximized maximum min \
    minimum multiplied r rerolled rerolling rerolls ro roll rr thrice triple tripled worst x";

/// The first instruction among `words`.
pub fn find(words: &str) -> Option<&'static str> {
    let mut typed = words.split(|c: char| !c.is_alphabetic());
    typed.find_map(|word| among(NEVER_SAVED, word).or_else(|| among(ONCE_SAVED, word)))
}

/// The same among dice, where the notation that we do carry out is not to blame.
pub fn find_in_sum(sum: &str) -> Option<&'static str> {
    let words = sum.split(|c: char| !c.is_alphabetic());
    words.filter(|word| among("k kh kl dh dl x", word).is_none()).find_map(find)
}

/// What a chat command asks for beyond one open roll: a secret one, or the three of "3#1d20".
pub fn find_command(sum: &str, label: &str) -> Option<&'static str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let sides = label.trim_start_matches(is_digit).strip_prefix(['d', 'D', 'w', 'W']);
    if sum.trim().parse::<u32>().is_ok() && sides.is_some_and(|it| it.starts_with(is_digit)) {
        return Some("repeat");
    }
    among("/gr /gmroll /gmr /br /blindroll /sr /selfroll", sum.split_whitespace().next()?)
}

/// The name of the first notation in `text` that other tools know, such as the "!" of "1d6!".
pub fn find_notation(text: &str) -> Option<&'static str> {
    let text = text.to_lowercase().replace(' ', "");
    let mut after_numbers = text.split(|c: char| c.is_ascii_digit()).skip(1);
    after_numbers.find_map(|after| match after {
        _ if after.starts_with('!') || after == "e" => Some("explode"),
        _ if after.starts_with(['<', '>', '=']) || after.starts_with("cs") => {
            Some("count successes")
        }
        _ if after.starts_with(['/', '÷']) => Some("divide"),
        "vs" | "dc" => Some("compare"),
        "." if text.contains(['x', '×', '*']) => Some("fractions"),
        _ if after.starts_with("df") => Some("Fate dice"),
        "r" | "ro" | "rr" | "r<" | "ro<" => Some("reroll"),
        _ => None,
    })
}

/// Like [`find`], but ignores the words that an earlier release accepted.
pub fn find_never_saved(words: &str) -> Option<&'static str> {
    words.split([' ', ',', '/']).find_map(|word| among(NEVER_SAVED, word))
}

fn among(list: &'static str, word: &str) -> Option<&'static str> {
    list.split(' ').find(|instruction| same(instruction, word))
}
