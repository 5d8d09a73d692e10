//! Taking in the table's view: its acknowledgements, its changes to the sheet, and its rulings.

use crate::{
    library::Library,
    live::LiveEvent,
    model::{
        PlaceState,
        live::{GuestState, OutboxEntry, PendingChange, PlayerAction, Ruling, SeatStatus, View},
    },
    play::{Attempt, Origin, Place, PlayLog, Roll, RollKind},
    rules::id::CharacterId,
};
use std::sync::Arc;

/// Saves all that `view` brings in one transaction, and gives what the player should hear of.
pub fn take_view(
    library: &mut Library,
    id: &CharacterId,
    before: &GuestState,
    view: &Arc<View>,
) -> Vec<LiveEvent> {
    let taken =
        library.edit_place(&Place::Sheet(id.clone()), |state, _| Ok(apply_view(state, id, view)));
    let (Ok(Some((after, changes))), Some(character)) = (taken, library.character(id)) else {
        return Vec::new();
    };
    let mut events = Vec::new();
    match (&before.view, view.feed.first()) {
        (None, _) => events.push(LiveEvent::SeatStatus(SeatStatus::Admitted)),
        (Some(old), Some(latest)) if old.feed.iter().all(|other| other.id != latest.id) => {
            events.push(LiveEvent::PublicRoll(latest.clone()));
        }
        _ => {}
    }
    let offered = before.offers(&character);
    for offer in after.offers(&character).iter().filter(|offer| !offered.contains(offer)) {
        events.push(LiveEvent::Offered(offer.title()));
    }
    let old_call = before.view.as_ref().and_then(|old| old.call.as_ref());
    if let Some(call) = &view.call
        && old_call.is_none_or(|old| old.id() != call.id())
    {
        events.push(LiveEvent::Called(Box::new(call.check.clone())));
    }
    if !changes.is_empty() {
        events.push(LiveEvent::SheetChanged(changes));
    }
    events
}

/// Gives the guest's new state, and the GM's changes that the sheet had not taken before.
fn apply_view(
    state: &mut PlaceState,
    id: &CharacterId,
    view: &Arc<View>,
) -> Option<(GuestState, Vec<PendingChange>)> {
    let live = state.live.as_mut()?;
    live.set_seat_status(SeatStatus::Admitted);
    let guest = live.guest_mut()?;
    guest.table = view.invite.table.clone();
    guest.view = Some(view.clone());
    guest.cursor = guest.cursor.take().max(view.cursor.clone());
    guest.outbox.retain(|entry| {
        let is_too_late =
            matches!(&entry.action, PlayerAction::Roll(roll) if roll.session != view.session);
        Some(&entry.id) > view.cursor.as_ref() && !is_too_late
    });
    mark_unsent_rolls_local(&mut state.log, guest);

    let mut changes = Vec::new();
    for pending in &view.changes {
        if pending.number > guest.applied {
            guest.applied = pending.number;
            changes.push(pending.clone());
        }
    }
    let guest = guest.clone();
    for pending in &changes {
        state.change_sheet(id, &pending.change);
    }
    for ruling in view.rulings.iter().rev() {
        // The table has yet to hear how the player marked this roll.
        let is_marked = |entry: &OutboxEntry| matches!(&entry.action, PlayerAction::Mark { roll, .. } if *roll == ruling.roll);
        if !guest.outbox.iter().any(is_marked) {
            apply_ruling(&mut state.log, ruling);
            apply_attempt(&mut state.log, id, ruling, &guest.outbox);
        }
    }
    Some((guest, changes))
}

/// A roll that will never reach the table is the player's own again, to strike out or to mark.
pub fn mark_unsent_rolls_local(log: &mut PlayLog, guest: &GuestState) {
    for roll in &mut log.rolls {
        if roll.was_sent()
            && Some(&roll.id) > guest.cursor.as_ref()
            && guest.outbox.iter().all(|entry| entry.id != roll.id)
        {
            Arc::make_mut(roll).origin = Origin::Here;
        }
    }
}

/// Changes only the record. What a strike-out does to the sheet comes as the GM's changes.
fn apply_ruling(log: &mut PlayLog, ruling: &Ruling) {
    let Some(held) = log.roll(&ruling.roll).filter(|roll| roll.was_sent()) else { return };
    let mut roll = Roll { status: ruling.status, ..Roll::clone(held) };
    let answer = ruling.answer.clone().filter(|_| roll.origin == Origin::AnswerToTable);
    match &mut roll.kind {
        RollKind::Check { throw, target, outcome, marked, .. } => {
            *outcome = ruling.outcome;
            *marked = ruling.marked;
            if let Some(answer) = answer {
                throw.terms = answer.terms;
                *target = answer.target;
            }
        }
        RollKind::Aid { outcome, .. } | RollKind::RollOff { outcome, .. } => {
            *outcome = ruling.outcome
        }
        RollKind::Attack { outcome, targets, .. } => {
            *outcome = ruling.outcome;
            for target in targets {
                if let Some(ruled) =
                    ruling.targets.iter().find(|it| it.character == target.defender.character)
                {
                    target.outcome = ruled.outcome;
                }
            }
        }
        RollKind::Healing { .. } | RollKind::Reaction { .. } | RollKind::Dice { .. } => {}
    }
    if roll != **held {
        log.replace_roll(roll);
    }
}

fn apply_attempt(log: &mut PlayLog, id: &CharacterId, ruling: &Ruling, outbox: &[OutboxEntry]) {
    let Some(theirs) = &ruling.attempt else { return };
    let mut attempt =
        Attempt { id: ruling.roll.clone(), character: id.clone(), table: None, ..theirs.clone() };
    let held = log.attempts.iter().position(|held| held.id == attempt.id);
    if let Some(held) = held.map(|index| &log.attempts[index]) {
        attempt.skills.clone_from(&held.skills);
        // The table never hears of a pass at home.
        if held
            .passed_by
            .as_ref()
            .and_then(|pass| log.roll(pass))
            .is_some_and(|pass| !pass.was_sent())
        {
            attempt.passed_by.clone_from(&held.passed_by);
        }
    }
    // Nor has it heard yet of what is in the outbox.
    for entry in outbox {
        if let PlayerAction::SituationChanged { name, step, changed } = &entry.action
            && attempt.is_for(id, name, step.as_ref())
        {
            attempt.changed = *changed;
        }
    }
    match held {
        Some(index) if *log.attempts[index] != attempt => log.attempts[index] = Arc::new(attempt),
        None if attempt.stands() => log.attempts.insert(0, Arc::new(attempt)),
        _ => {}
    }
}
