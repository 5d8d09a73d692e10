//! The phrases that a whole roll and its public view share.

use crate::{
    play::Opponent,
    rules::{
        breakdown::{plain, signed},
        check::Outcome,
        label::Label,
        names::{Named, joined, or},
    },
};

/// A result that was only told as passed or failed has no total.
pub fn total_text(total: Option<i32>) -> String {
    total.map_or("–".to_owned(), plain)
}

/// "Success by 3". A margin is given only where the total, and not the die, decided.
pub fn with_margin(outcome: Outcome, margin: Option<i32>) -> String {
    match (outcome, margin) {
        (Outcome::Hit, Some(0)) => "Barely hit".to_owned(),
        (Outcome::Success, Some(0)) => "Success, barely".to_owned(),
        (Outcome::Success | Outcome::Hit | Outcome::Failure | Outcome::Miss, Some(margin)) => {
            format!("{} by {}", outcome.name(), margin.abs())
        }
        _ => outcome.name().to_owned(),
    }
}

pub fn hits(hits: usize, targets: usize) -> String {
    format!("Hit {hits} of {targets}")
}

pub fn aid(skill: &Label, roller: &str) -> String {
    joined(&[&skill.to_string(), "to aid", roller], " ")
}

pub fn healing(power: &Label) -> String {
    format!("Healing: {power}")
}

pub fn gives(amount: i32) -> String {
    format!("Gives {}", signed(amount))
}

pub fn opponent(opponent: &Opponent) -> &str {
    or(&opponent.who, "The other side")
}
