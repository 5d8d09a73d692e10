//! A live table's news in words.

use crate::{
    live::OtherVersion,
    model::live::SeatStatus,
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
        SeatStatus::Removed => "The GM has not kept a seat for you.",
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

pub fn sheet_change(change: &SheetChange) -> String {
    match change {
        SheetChange::Health(lost @ ..0) => format!("{} damage", -lost),
        SheetChange::Health(gained) => format!("{gained} healing"),
        SheetChange::Paid(Cost::Mana(mana)) => format!("{mana} mana spent"),
        SheetChange::Repaid(Cost::Mana(mana)) => format!("{mana} mana back"),
        SheetChange::Paid(Cost::Power(_)) => "a Power spent".to_owned(),
        SheetChange::Repaid(Cost::Power(_)) => "a Power recharged".to_owned(),
        SheetChange::Under(condition) => condition.name().to_owned(),
        SheetChange::Freed(condition) => format!("no more {}", condition.name()),
        SheetChange::Tagged(tag) => tag.clone(),
        SheetChange::Untagged(tag) => format!("no longer {tag}"),
    }
}
