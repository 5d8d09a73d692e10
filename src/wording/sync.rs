//! A sync's progress and its result in words.

use super::relay;
use crate::{
    library::ImportSummary,
    live::{
        OtherVersion, RelayStatus,
        sync::{LeftOut, SyncProblem, SyncStage, SyncStatus},
    },
    rules::names::{count, joined},
};

/// How it stands, and what to do.
pub fn stage(status: &SyncStatus, relays: &RelayStatus) -> String {
    let other = &status.other;
    match (&status.stage, relays) {
        (SyncStage::Finished, _) if is_complete(status) => format!("In step with the {other}."),
        (SyncStage::Finished, _) => "The sync has ended, but not everything was copied.".to_owned(),
        (_, RelayStatus::Failed(_)) => relay::problem(relays).unwrap_or_default(),
        (SyncStage::Asking(_), _) => {
            format!(
                "Both devices changed the same thing. Choose what to keep, and the {other} follows."
            )
        }
        (_, RelayStatus::Connecting) => "Connecting…".to_owned(),
        (SyncStage::ShowingCode(_), _) => {
            "On your other device, open this link, or tap Scan a code under Backup.".to_owned()
        }
        (SyncStage::Confirming { number }, _) => {
            format!(
                "A device ({other}) asks to sync. Confirm only if it is yours, and shows {number}."
            )
        }
        (SyncStage::AwaitingConfirmation { number }, _) => {
            format!(
                "Tap Confirm on the {other}, if it shows {number}. If it shows nothing, or has turned this device away, make a new code there."
            )
        }
        (SyncStage::AwaitingOther, _) => {
            format!(
                "Waiting for the {other}. Close any earlier sync there, and tap Sync under Backup. If it has forgotten this device, pair the two again."
            )
        }
        (SyncStage::OtherVersion(OtherVersion::Newer), _) => {
            "The other device has a newer Skillwright. Update this one.".to_owned()
        }
        (SyncStage::OtherVersion(OtherVersion::Older), _) => {
            "The other device has an older Skillwright. Update it.".to_owned()
        }
        (SyncStage::Sending { .. }, _) => "Syncing. Keep this open on both devices.".to_owned(),
        (SyncStage::OtherIsMerging, _) => {
            format!("Waiting for the {other} to merge. It may have a question for you.")
        }
        (SyncStage::Cut, _) => {
            format!("The {other} has stopped answering. This goes on once it is back and syncing.")
        }
    }
}

fn is_complete(status: &SyncStatus) -> bool {
    status.summary.left_here.is_none()
        && status.summary.left_there.is_none()
        && status.summary.undecided.is_empty()
}

/// What a sync that has not finished has yet to do.
pub fn still_to_do(status: &SyncStatus) -> String {
    let other = &status.other;
    match (status.has_merged, status.has_other_merged) {
        (false, false) => {
            format!("Nothing has changed here yet, and the {other} may lack this device's changes.")
        }
        (true, false) => format!(
            "This device has merged the changes of the {other}, which may still lack this one's."
        ),
        (false, true) => {
            format!("The {other} has merged this device's changes, but its own have yet to arrive.")
        }
        (true, true) => "Both devices have merged.".to_owned(),
    }
}

/// What has changed on this device. Empty if nothing has.
pub fn changes(status: &SyncStatus) -> String {
    let summary = &status.summary;
    let imported = &summary.imported;
    let mut sentences = Vec::new();
    for (verb, titles) in [
        ("Added", &imported.added),
        ("Updated", &imported.updated),
        ("Kept both versions of", &imported.doubled),
        ("Left for later", &summary.undecided),
        ("Moved to the bin", &summary.binned),
        ("This device can now run", &summary.handed_over),
    ] {
        if !titles.is_empty() {
            sentences.push(format!("{verb}: {}.", listed(titles)));
        }
    }
    if !imported.restored.is_empty() {
        sentences.push(format!("Copied {}.", ImportSummary::counted(&imported.restored)));
    }
    sentences.join(" ")
}

/// What either device could not take, and what to do about it. Empty if they took everything.
pub fn left_out(status: &SyncStatus) -> String {
    let (summary, other) = (&status.summary, format!("The {}", status.other));
    let here = summary.left_here.as_ref().map(|left| left_on("This device", left));
    let there = summary.left_there.as_ref().map(|left| left_on(&other, left));
    joined(&[&here.unwrap_or_default(), &there.unwrap_or_default()], " ")
}

fn left_on(device: &str, left: &LeftOut) -> String {
    let rolls = if left.rolls == 0 { String::new() } else { count(left.rolls, "roll") };
    let what = joined(&[&listed(&left.titles), &rolls], ", and ");
    match left.cause {
        SyncProblem::Full => {
            format!("{device} has no room for {what}. Empty its bin, and sync again.")
        }
        SyncProblem::PastLimit => {
            format!(
                "{device} can't take {what}, since that would pass a limit of its library. Delete some for good there, and sync again."
            )
        }
        SyncProblem::Unreadable => {
            format!(
                "{device} can't read the other's changes. Update Skillwright on both, and sync again."
            )
        }
    }
}

fn listed(titles: &[String]) -> String {
    const NAMED: usize = 5;
    let named: Vec<_> = titles.iter().take(NAMED).map(|title| format!("“{title}”")).collect();
    match titles.len().saturating_sub(NAMED) {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}
