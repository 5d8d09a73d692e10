//! A live table's news in words.

use crate::{
    live::OtherVersion,
    model::{
        Character,
        live::{OpenQuestion, SeatStatus},
    },
    play::SheetChange,
    rules::{health::Cost, names::Named},
};

pub fn seat_status(status: SeatStatus) -> &'static str {
    match status {
        SeatStatus::Invited => "Join your GM's game",
        SeatStatus::Waiting => "Waiting for the GM to admit you.",
        SeatStatus::Admitted => "You are at the live table.",
        SeatStatus::Left => "You have left the live table.",
        SeatStatus::Ended => "The GM has ended the evening.",
        SeatStatus::Removed => {
            "You have no seat now. The GM removed it, or another device took it."
        }
        SeatStatus::Rekeyed => "The table has a new invitation. Scan it to join again.",
    }
}

pub fn other_version(version: OtherVersion) -> &'static str {
    match version {
        OtherVersion::Newer => {
            "Another device has a newer Skillwright, whose messages this one can't read. Update this one."
        }
        OtherVersion::Older => {
            "Another device has an older Skillwright, and can't play with this one until it is updated. Its seat will be kept."
        }
    }
}

/// What a player is told when the question arrives.
pub fn question(question: OpenQuestion) -> &'static str {
    match question {
        OpenQuestion::OneOrTwo => {
            "Your sheet and the GM's copy both changed while you weren't connected."
        }
        OpenQuestion::Sheet => "The GM's copy of your sheet has changes that yours lacks.",
    }
}

/// The words on the button that opens the question that is open for `character`.
pub fn question_button(character: &Character) -> &'static str {
    match character.disputes().first() {
        Some(&(pool, dispute)) => super::dispute::title(pool, dispute),
        None => "Review changes",
    }
}

/// The same for the GM, who has this `copy` of the sheet.
pub fn question_for_gm(copy: &Character) -> String {
    match copy.disputes().first() {
        Some(&(pool, dispute)) => {
            format!("Asked: {}", super::dispute::title(pool, dispute).to_lowercase())
        }
        None => "Asked to review changes".to_owned(),
    }
}

pub fn sheet_changes(changes: &[SheetChange]) -> String {
    changes.iter().map(sheet_change).collect::<Vec<_>>().join(", ")
}

fn sheet_change(change: &SheetChange) -> String {
    match change {
        SheetChange::Health(lost @ ..0) => format!("{} damage", -lost),
        SheetChange::Health(gained) => format!("{gained} healing"),
        SheetChange::Paid(Cost::Mana(mana)) => format!("{mana} mana spent"),
        SheetChange::Repaid(Cost::Mana(mana)) => format!("{mana} mana back"),
        SheetChange::Paid(Cost::Power(_)) => "a Power spent".to_owned(),
        SheetChange::Repaid(Cost::Power(_)) => "a Power recharged".to_owned(),
        SheetChange::Under(condition) => condition.name().to_owned(),
        SheetChange::Freed(condition) => format!("{} has ended", condition.name()),
        SheetChange::Tagged(tag) => tag.clone(),
        SheetChange::Untagged(tag) => format!("{tag} has ended"),
    }
}
