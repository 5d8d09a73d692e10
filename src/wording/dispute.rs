//! "One wound or two?": what a player and their GM both entered while apart, in words.

use super::merge::HEALED_ONCE;
use crate::model::{
    Character,
    merge::Resolution,
    versions::{Dispute, PartKind},
};
use std::sync::Arc;

fn are_two_wounds(pool: PartKind, dispute: Dispute) -> bool {
    pool == PartKind::Health && dispute.players > 0 && dispute.tables > 0
}

pub fn title(pool: PartKind, dispute: Dispute) -> &'static str {
    match dispute {
        _ if are_two_wounds(pool, dispute) => "One wound or two?",
        Dispute { players: 0, .. } | Dispute { tables: 0, .. } => "Which is right?",
        _ => "One change or two?",
    }
}

fn amount(pool: PartKind, lost: i32) -> String {
    let size = lost.unsigned_abs();
    match (pool, lost) {
        (_, 0) => "ended where it began".to_owned(),
        (PartKind::Mana, 1..) => format!("spent {size} mana"),
        (PartKind::Mana, _) => format!("got {size} mana back"),
        (_, 1..) => format!("took {size} damage"),
        _ => format!("healed {size}"),
    }
}

pub fn what_happened(pool: PartKind, dispute: Dispute) -> String {
    let [players, tables] = [dispute.players, dispute.tables].map(|lost| amount(pool, lost));
    format!("While you weren't connected, your sheet {players}, and the GM's copy {tables}.")
}

/// Each answer, with what it would leave.
pub fn answers(
    character: &Arc<Character>,
    pool: PartKind,
    dispute: Dispute,
) -> Vec<(Resolution, String)> {
    let (one, two) = match are_two_wounds(pool, dispute) {
        true => ("One wound", "Two wounds"),
        false => ("One change", "Two changes"),
    };
    let mut answers = match dispute.players == dispute.tables {
        true => vec![(Resolution::Mine, one), (Resolution::Both, two)],
        false => vec![
            (Resolution::Mine, "Only mine"),
            (Resolution::Theirs, "Only the GM's"),
            (Resolution::Both, two),
        ],
    };
    let left = |answer| character.with_dispute_settled(pool, answer).pool(pool);
    if answers.len() > 2 {
        answers.retain(|(answer, _)| {
            *answer != Resolution::Both
                || ![Resolution::Mine, Resolution::Theirs].map(left).contains(&left(*answer))
        });
    }
    if answers.iter().all(|(answer, _)| left(*answer) != left(Resolution::BothHealedOnce)) {
        answers.push((Resolution::BothHealedOnce, HEALED_ONCE));
    }
    let with_result = |(answer, text)| {
        (
            answer,
            format!("{text}: {}", left(answer).map(|left| left.to_string()).unwrap_or_default()),
        )
    };
    answers.into_iter().map(with_result).collect()
}
