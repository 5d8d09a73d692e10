//! The public view of a roll in words, for the feed and the recap.

use super::phrase;
use crate::{
    play::{PublicDetail, PublicRoll, RollStatus},
    rules::{breakdown::plain, check::Outcome, names::joined},
};

pub fn total_text(roll: &PublicRoll) -> String {
    phrase::total_text(roll.total())
}

/// "Calm the hounds · Nature vs Moderate 19", or "Spear on Hound".
pub fn matchup(roll: &PublicRoll) -> String {
    let what = match &roll.detail {
        PublicDetail::Aid { roller, .. } => phrase::aid(&roll.what, roller),
        PublicDetail::Healing { .. } => phrase::healing(&roll.what),
        PublicDetail::NpcMove { .. } if roll.outcome == Outcome::Total => {
            phrase::healing(&roll.what)
        }
        _ => roll.what.to_string(),
    };
    let against = match (roll.target(), roll.targets()) {
        (Some(target), _) => format!("vs {target}"),
        (_, Some(targets)) if !targets.names.is_empty() => {
            format!("on {}", targets.names.join(" and "))
        }
        (_, Some(targets)) if targets.count > 0 => format!("on {} targets", targets.count),
        _ => String::new(),
    };
    joined(&[&roll.name, &joined(&[&what, &against], " ")], " · ")
}

/// "Hit · 15 damage". Empty for a mere total.
pub fn verdict(roll: &PublicRoll) -> String {
    let outcome = match (roll.outcome, roll.targets()) {
        (Outcome::Total | Outcome::Unjudged, _) => String::new(),
        (Outcome::Hit, Some(targets)) if targets.count > 1 => {
            phrase::hits(targets.hits, targets.count)
        }
        (outcome, _) => {
            let margin =
                roll.total().zip(roll.target()).map(|(total, target)| total - target.number);
            phrase::with_margin(outcome, margin)
        }
    };
    let effect = match roll.detail {
        PublicDetail::Aid { gives: Some(amount), .. } => phrase::gives(amount),
        PublicDetail::Attack { damage: Some(damage), .. }
        | PublicDetail::NpcMove { damage: Some(damage), .. }
            if roll.outcome.passes() =>
        {
            format!("{damage} damage")
        }
        PublicDetail::Attack { damage: Some(damage), .. } => format!("{damage} damage if it hits"),
        _ => String::new(),
    };
    let late = if roll.status == RollStatus::Late { "Late" } else { "" };
    joined(&[late, &outcome, &effect], " · ")
}

pub fn line(roll: &PublicRoll) -> String {
    let total = roll.total().map(plain).unwrap_or_default();
    format!("{}: {}", roll.who, joined(&[&total, &verdict(roll), &matchup(roll)], " · "))
}
