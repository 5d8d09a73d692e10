//! A live table's news in words.

use super::relay;
use crate::{
    live::{OtherVersion, RecoveryStatus, RelayStatus, TableStatus},
    model::{
        Character,
        live::{GuestState, Live, OpenQuestion, OwnTurn, SeatStatus},
    },
    play::{Place, SheetChange},
    rules::{
        health::Cost,
        names::{Named, count},
    },
};

pub fn seat_status(status: SeatStatus) -> &'static str {
    match status {
        SeatStatus::Invited => "Join your GM's game",
        SeatStatus::Waiting => "Waiting for the GM to admit you.",
        SeatStatus::Admitted => "You are at the live table.",
        SeatStatus::Left => "You have left. Rejoin when you like.",
        SeatStatus::Ended => "The GM has ended the evening. Rejoin next time.",
        SeatStatus::Removed => "You have no seat now. Ask the GM, and then join again.",
        SeatStatus::Rekeyed => "The table has a new invitation. Scan it to join.",
    }
}

/// Why a player's table is not live, and what to do. `connection` is `None` if this tab has none.
pub fn why_not_live(seat: SeatStatus, connection: Option<&TableStatus>) -> String {
    let Some(TableStatus { relays, presence }) = connection else {
        return match seat {
            SeatStatus::Waiting | SeatStatus::Admitted => {
                "Live in another tab. Tap to use this one."
            }
            other => seat_status(other),
        }
        .to_owned();
    };
    let text = match (relays, presence.other_version) {
        (RelayStatus::Failed(error), _) => return relay::problem_for_player(*error),
        (RelayStatus::Connecting, _) => "Connecting. You can keep playing.",
        _ if presence.host => seat_status(seat),
        (_, Some(OtherVersion::Older)) => "Ask the GM to update Skillwright.",
        (_, Some(OtherVersion::Newer)) => "Update Skillwright to join.",
        (_, None) => NO_ANSWER,
    };
    text.to_owned()
}

/// A GM who is away and one who has moved to other relays sound the same.
const NO_ANSWER: &str = "No answer from the GM yet. If they are live, scan their code again.";

/// What joining another table does to the seat that a character has.
pub fn leaving(guest: &GuestState) -> String {
    let unsent = match guest.unsent_rolls() {
        0 => String::new(),
        rolls => format!(" That table will never get {} made since.", count(rolls, "roll")),
    };
    format!("Joining gives up this character's seat at {}.{unsent}", guest.table.name)
}

pub fn recovery(relays: &RelayStatus, status: &RecoveryStatus) -> String {
    let text = match (status, relays) {
        (RecoveryStatus::NotSaved(error), _) => {
            return format!("Your sheet arrived, but was not saved. {error}");
        }
        (RecoveryStatus::Recovered(_), _) => "You have your sheet back.",
        (RecoveryStatus::TurnedAway, _) => "The GM has turned this phone away. Ask them why.",
        (RecoveryStatus::InvitationWithdrawn, _) => seat_status(SeatStatus::Rekeyed),
        (_, RelayStatus::Failed(error)) => return relay::problem_for_player(*error),
        (_, RelayStatus::Connecting) => "Connecting…",
        (RecoveryStatus::Calling, _) => {
            "No answer from the GM yet. Ask them to go live, or to send you your sheet as a link."
        }
        (RecoveryStatus::AwaitingApproval, _) => "Waiting for the GM to admit you. Keep this open.",
    };
    text.to_owned()
}

pub fn host_button(status: &TableStatus) -> String {
    match status.relays {
        _ if status.presence.other_version.is_some() => "Live · update needed".to_owned(),
        RelayStatus::Open { .. } => format!("Live · {} here", status.presence.seats.len()),
        RelayStatus::Failed(_) => "Not connected".to_owned(),
        RelayStatus::Connecting => "Connecting…".to_owned(),
    }
}

pub fn host_problem(status: &TableStatus) -> Option<String> {
    if let Some(problem) = relay::problem(&status.relays) {
        return Some(format!("{problem} You can keep playing without it."));
    }
    let text = match status.presence.other_version? {
        OtherVersion::Newer => {
            "Another device has a newer Skillwright, whose messages this one can't read. Update this one."
        }
        OtherVersion::Older => {
            "Another device has an older Skillwright, and can't play with this one until it is updated. Its seat will be kept."
        }
    };
    Some(text.to_owned())
}

/// What a table is waiting for from its player, for the title of their tab.
pub fn alert(live: &Live) -> Option<&'static str> {
    let (guest, Place::Sheet(id)) = (live.guest()?, &live.place) else { return None };
    if guest.open_call().is_some_and(|call| call.rolls) {
        return Some("The GM calls!");
    }
    (guest.own_turn(id) == Some(OwnTurn::Now)).then_some("Your turn!")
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
