//! Puts the other ways in which people list foes into the order that a foe's line has: its name
//! first, and then its count and the rest.

use crate::rules::names::same;

const NUMBER_WORDS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen twenty";
/// Words that say how many, but that we do not read as a number.
const OTHER_AMOUNTS: &str = "or to up about around roughly dozen pair couple few several some many \
    thirty forty fifty sixty seventy eighty ninety hundred";

pub fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| same(it, word))
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.chars().all(char::is_numeric)
}

/// What `line` says before the colon that it ends in, if it does.
pub fn before_last_colon(line: &str) -> Option<&str> {
    line.trim_end().strip_suffix(':')
}

pub fn gives_count(line: &str) -> bool {
    line.split([' ', ',', '(', ')']).next().is_some_and(is_amount)
        || count_positions(line).next().is_some()
        || line.split('(').skip(1).any(|rest| rest.starts_with(char::is_numeric))
}

/// Whether a line says how many, how strong or how hidden some foes are.
pub fn describes_foes(line: &str) -> bool {
    gives_count(line)
        || line.split([' ', ',', '(', ')']).any(|word| is_among("hidden level lvl", word))
}

/// Whether a line starts with "2-3", which would otherwise pass for item 2 of a list.
pub fn starts_with_range(line: &str) -> bool {
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let after_number = line.trim_start_matches(char::is_numeric).trim_start();
    let after_dash = after_number.strip_prefix(['-', '–', '—']);
    after_dash.is_some_and(|rest| rest.trim_start().starts_with(char::is_numeric))
}

/// Where a count such as the "x2" of "Enforcer x2 grunt" starts, with the space before it.
pub fn count_positions(line: &str) -> impl Iterator<Item = usize> {
    let signs = [" x", " X", " ×"].into_iter().flat_map(|sign| line.match_indices(sign));
    signs
        .filter(|(at, sign)| line[at + sign.len()..].starts_with(char::is_numeric))
        .map(|(at, _)| at)
}

fn as_count(word: &str) -> Option<String> {
    let spelled = NUMBER_WORDS.split(' ').position(|it| same(it, word)).map(|index| index + 1);
    let article = ["a", "an"].iter().any(|it| same(it, word)).then_some(1);
    spelled.or(article).map(|it| it.to_string()).or(is_number(word).then(|| word.to_owned()))
}

/// "Two hidden level 3 snipers" as the count "2", the rest "snipers" and the details "hidden level 3".
pub fn split_leading_count(line: &str) -> Option<(String, &str, String)> {
    let (first, mut rest) = line.split_once(' ')?;
    // "7 of Nine" is a name, and so is anything that has its count after it.
    if rest.starts_with("of ") || count_positions(line).next().is_some() {
        return None;
    }
    let (count, mut details) = (as_count(first)?, Vec::new());
    while let Some((word, after)) = rest.split_once(' ') {
        let is_level = |word: &str| same(word, "level") || same(word, "lvl");
        let follows_level = details.last().is_some_and(|last: &&str| is_level(last));
        if !(same(word, "hidden") || is_level(word) || (follows_level && is_number(word))) {
            break;
        }
        details.push(word);
        rest = after;
    }
    Some((count, rest, details.join(" ")))
}

/// Whether a number in a new foe's name may be how many there are, as in "Eel 3", "Ogre*2" and
/// "a pack of 6 wolves". In "7 of Nine" it is not, and neither is it in "3 T-800s", which has a `count`.
pub fn may_hold_count(name: &str, count: Option<i32>) -> bool {
    match (name.split_once(" of "), count) {
        (Some((first, _)), _) if is_number(first) => false,
        (_, Some(_)) => name.split(' ').any(is_number),
        (_, None) => name.contains(char::is_numeric),
    }
}

/// Whether a name goes on to a second kind of foe, as "Goblins and 2 wolves" does.
pub fn names_another_kind(name: &str) -> bool {
    let words: Vec<_> = name.split(' ').collect();
    let joins = |word: &str| ["and", "&", "+", "plus", "with"].iter().any(|it| same(it, word));
    words.windows(2).any(|pair| joins(pair[0]) && as_count(pair[1]).is_some())
}

/// "4", "x3", "four", "twenty-five", "2-3", "1d4" or "few".
pub fn is_amount(word: &str) -> bool {
    let first = word.split('-').next().unwrap_or(word);
    !word.contains(' ')
        && (word.trim_start_matches(['x', 'X', '×', '~']).starts_with(char::is_numeric)
            || is_among(NUMBER_WORDS, first)
            || is_among(OTHER_AMOUNTS, first))
}

/// "2-3", "x3+" or "1d4".
pub fn is_range_or_dice(word: &str) -> bool {
    let number = word.trim_start_matches(['x', 'X', '×']);
    let rest = number.trim_start_matches(char::is_numeric);
    let is_followed_by_number = |signs: &[char]| {
        rest.strip_prefix(signs).is_some_and(|after| after.starts_with(char::is_numeric))
    };
    let starts_with_number = rest != number;
    is_followed_by_number(&['d', 'D'])
        || (starts_with_number && (rest == "+" || is_followed_by_number(&['-', '–', '—'])))
}

/// Whether a name starts with an amount in words, as "few wolves" and "twenty-five wolves" do.
pub fn starts_with_loose_amount(name: &str) -> bool {
    let Some((first, rest)) = name.split_once(' ') else { return false };
    let is_in_words = |part: &str| is_among(NUMBER_WORDS, part) || is_among(OTHER_AMOUNTS, part);
    (first.split('-').all(is_in_words) && !rest.starts_with("of "))
        || is_among(OTHER_AMOUNTS, first)
        || (same(first, "half") && rest.starts_with("a "))
}
