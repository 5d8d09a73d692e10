//! A roll that is about to be made, in words: what it adds, its odds, or why it is refused.

use super::phrase;
use crate::{
    play::{GivenAid, NextDie, RequestKind, RollRequest, RuleError},
    rules::{breakdown::signed, check::Outcome, damage::Damage, names::joined},
};

/// What is rolled.
pub fn what(request: &RollRequest) -> String {
    match &request.kind {
        RequestKind::Healing { what, .. } => phrase::healing(what),
        _ => request.what().to_string(),
    }
}

/// "+7", or for a roll with no d20 its dice.
pub fn adds(request: &RollRequest) -> String {
    match (request.check(), request.dice()) {
        (None, Some(dice)) => dice.brief(),
        _ => signed(request.terms().total()),
    }
}

/// "+7 · 1d8+3", or why it may not be rolled.
pub fn brief(request: &RollRequest) -> String {
    if let Some(refusal) = &request.refusal {
        return refusal_heading(refusal).to_owned();
    }
    let bonus = request.check().map_or("heals".to_owned(), |check| signed(check.terms.total()));
    joined(&[&bonus, &request.dice().map(Damage::brief).unwrap_or_default()], " · ")
}

/// "Nature +13 vs Moderate 18".
pub fn summary(request: &RollRequest) -> String {
    if let Some(refusal) = &request.refusal {
        return refusal_heading(refusal).to_owned();
    }
    let Some(check) = request.check() else { return what(request) };
    let target = check.target.as_ref().map(|target| format!("vs {target}")).unwrap_or_default();
    let against = match &request.kind {
        RequestKind::RollOff { opponent, .. } => {
            format!("vs {} {}", phrase::opponent(opponent), signed(opponent.throw.terms.total()))
        }
        RequestKind::Aid { .. } => joined(&["to aid", &target], ", "),
        RequestKind::Attack { targets, .. } if check.target.is_none() && !targets.is_empty() => {
            let names: Vec<_> = targets.iter().map(|target| target.who.as_str()).collect();
            format!("on {}", names.join(", "))
        }
        _ => target,
    };
    joined(&[&what(request), &adds(request), &against], " ")
}

/// "65% vs Moderate 19 · Perception", for a line that may be cut short.
pub fn at_a_glance(request: &RollRequest) -> String {
    match request.chance().zip(request.check().and_then(|check| check.target.as_ref())) {
        Some((chance, target)) => format!("{chance} vs {target} · {}", request.what()),
        None => summary(request),
    }
}

/// The odds in a sentence, or why it may not be rolled.
pub fn odds(request: &RollRequest) -> String {
    if let Some(refusal) = &request.refusal {
        return refusal.to_string();
    }
    match &request.kind {
        RequestKind::RollOff { rules, .. } => {
            let [win, tie, loss] =
                [Outcome::Win, Outcome::Tie, Outcome::Loss].map(|it| rules.chance(it));
            format!("{win} to win, {tie} to tie, {loss} to lose")
        }
        RequestKind::Attack { check, targets, .. } => {
            let odds = match check.chance().zip(check.lowest_passing_face()) {
                Some((chance, least)) => format!("{chance} to hit, on {least} or more"),
                None if targets.is_empty() => "No target: you get a total".to_owned(),
                None => "The GM says if it hits".to_owned(),
            };
            format!("{odds} · {} critical", check.critical_chance())
        }
        RequestKind::Check { check, .. } | RequestKind::Aid { check, .. } => {
            match (check.chance(), check.lowest_passing_face()) {
                (None, _) => "No target: you get a total".to_owned(),
                (Some(chance), None) => format!("{chance}: no roll can succeed, not even a 20"),
                (Some(chance), Some(1)) => format!("{chance}: it cannot fail"),
                (Some(chance), Some(least)) => format!("{chance} to succeed, on {least} or more"),
            }
        }
        RequestKind::Reaction { .. } => "The highest total goes first".to_owned(),
        RequestKind::Healing { dice, .. } | RequestKind::Dice { dice, .. } => dice.range_text(),
    }
}

/// Whose die the real-die pad asks for, and what it is for.
pub fn die_title(request: &RollRequest, die: NextDie) -> String {
    match (die, &request.kind) {
        (NextDie::OpposingD20, RequestKind::RollOff { opponent, .. }) => {
            phrase::opponent(opponent).to_owned()
        }
        (NextDie::D20 | NextDie::OpposingD20, _) => {
            format!("{}: {}", request.actor.name, request.what())
        }
        (NextDie::Other { number, of, .. }, RequestKind::Attack { .. }) => {
            format!("Damage die {number} of {of}")
        }
        (NextDie::Other { number, of, .. }, _) => format!("Die {number} of {of}"),
    }
}

/// "Björn's aid gives +1".
pub fn aid(aid: &GivenAid) -> String {
    let since = if aid.corrected { ", against the corrected target" } else { "" };
    format!("{}'s aid gives {}{since}", aid.helper, signed(aid.term.value))
}

fn refusal_heading(refusal: &RuleError) -> &'static str {
    match refusal {
        RuleError::Spent => "Spent",
        RuleError::OnlyForItsUser => "Only for its user",
        RuleError::TooManyTargets(_) => "Too many targets",
        RuleError::NotEnoughMana(_) => "Not enough mana",
        RuleError::NoMaximumMana => "No maximum mana",
        RuleError::Fallen(_) => "Fallen",
        RuleError::OwnOpponent => "The other side",
        RuleError::OtherGame => "For the other game",
        RuleError::StepAlreadyRolled(_) => "Has rolled this step",
        RuleError::AwaitsVerdict(_) => "Passed or failed?",
        RuleError::AlreadyAided(_) => "Has aided this round",
        _ => "No second try",
    }
}

/// Why it is refused, in a word or two that fit a tile.
pub fn refusal_word(refusal: &RuleError) -> &'static str {
    match refusal {
        RuleError::Spent => "spent",
        RuleError::TooManyTargets(_) => "too many targets",
        RuleError::NotEnoughMana(_) => "low mana",
        RuleError::NoMaximumMana => "no mana",
        RuleError::Fallen(_) => "fallen",
        _ => "closed",
    }
}
