//! Something to say after a critical or a fumble. These are our ideas, and no rules.

use crate::{
    play::Roll,
    rules::{check::Outcome, id::Id},
};

const SUCCESSES: &[&str] = &[
    "What else do you learn that you weren't looking for?",
    "It takes half the time. What do you do with the rest?",
    "Someone saw that, and is impressed. Who?",
    "You make it easier for a friend. How?",
    "It will work just as well next time. Why?",
    "You come away with something useful. What is it?",
];

const FUMBLES: &[&str] = &[
    "You are sure that it worked. What really happened?",
    "Something of yours breaks or goes missing. What?",
    "The wrong person noticed. Who?",
    "You are stuck halfway. Who could get you out?",
    "It works, but on the wrong thing. On what?",
    "Now there is far less time. What is coming?",
];

const HITS: &[&str] = &[
    "Describe the blow that they will sing about.",
    "Your foe reels. What do they let slip?",
    "Who sees it, and thinks twice?",
];

const MISSES: &[&str] = &[
    "What do you hit instead?",
    "Your foe sees an opening. Where?",
    "What got in the way at the last moment?",
];

/// The same one for as long as the roll is kept.
pub fn prompt(roll: &Roll) -> Option<&'static str> {
    let prompts = match roll.outcome() {
        _ if !roll.stands() => return None,
        Outcome::CriticalSuccess => SUCCESSES,
        Outcome::Fumble => FUMBLES,
        Outcome::CriticalHit => HITS,
        Outcome::CriticalMiss => MISSES,
        _ => return None,
    };
    Some(prompts[roll.id.as_str().bytes().map(usize::from).sum::<usize>() % prompts.len()])
}
