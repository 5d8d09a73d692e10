//! Dice instructions, such as "keep highest". We only add dice up, so these must be refused rather
//! than taken for a label and silently ignored.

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

/// Like [`find`], but ignores the words that an earlier release accepted.
pub fn find_never_saved(words: &str) -> Option<&'static str> {
    words.split([' ', ',', '/']).find_map(|word| among(NEVER_SAVED, word))
}

fn among(list: &'static str, word: &str) -> Option<&'static str> {
    list.split(' ').find(|instruction| same(instruction, word))
}
