//! Taking in the table's view: its acknowledgements and its rulings.

use crate::{
    library::Library,
    live::{BattleNews, LiveEvent},
    model::{
        PlaceState,
        live::{
            ChangeFromGm, GuestState, OpenQuestion, OutboxEntry, OwnTurn, PlayerAction, Ruling,
            SeatStatus, View,
        },
        prep::HandoutPage,
    },
    play::{Attempt, Origin, Place, PlayLog, Roll, RollKind, SheetChange},
    rules::id::CharacterId,
};
use std::sync::Arc;

/// How things stood before a view arrived.
pub struct Earlier<'a> {
    pub guest: &'a GuestState,
    pub question: Option<OpenQuestion>,
}

/// Saves all that `view` brings in one transaction, and gives what the player should hear of. That
/// includes the `changes` that came with it, in the table's copy of the sheet.
pub fn take_view(
    library: &mut Library,
    id: &CharacterId,
    earlier: &Earlier,
    view: &Arc<View>,
    changes: Vec<SheetChange>,
) -> Vec<LiveEvent> {
    let taken =
        library.edit_place(&Place::Sheet(id.clone()), |state, _| Ok(apply_view(state, id, view)));
    let (Ok(Some(after)), Some(character)) = (taken, library.character(id)) else {
        return Vec::new();
    };
    let before = earlier.guest;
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
    let old_loot = before.view.iter().flat_map(|old| &old.loot);
    if view.loot.iter().any(|thing| old_loot.clone().all(|old| old.id != thing.id)) {
        events.push(LiveEvent::LootToClaim);
    }
    let old_call = before.view.as_ref().and_then(|old| old.call.as_ref());
    if let Some(call) = &view.call
        && old_call.is_none_or(|old| old.id() != call.id())
    {
        events.push(LiveEvent::Called(Box::new(call.check.clone())));
    }
    events.extend(battle_news(before, &after, id).into_iter().map(LiveEvent::Battle));
    if !changes.is_empty() {
        // The table's answer to an Undo is nothing to undo in turn.
        let awaits_undo =
            before.outbox.iter().any(|it| matches!(it.action, PlayerAction::Undo { .. }));
        // While "One wound or two?" is open, the change may be the one that counts for both.
        let can_undo = !awaits_undo && character.disputes().is_empty();
        let undoable = before.view.as_ref().filter(|_| can_undo).and_then(|old| {
            let new_rolls = view.applied.iter().filter(|roll| !old.applied.contains(roll));
            ChangeFromGm::new(&changes, new_rolls.cloned().collect())
        });
        events.push(undoable.map_or(LiveEvent::CaughtUp(changes), LiveEvent::SheetChanged));
    }
    let question = after.open_question(&character).filter(|it| Some(*it) != earlier.question);
    events.extend(question.map(LiveEvent::Asked));
    events
}

/// Those that can't be saved come again with the next view, or the next connection.
pub fn take_handouts(
    library: &mut Library,
    id: &CharacterId,
    page: &HandoutPage,
) -> Option<LiveEvent> {
    let news = library.keep_handouts(id, &page.items).ok()?;
    library
        .edit_live(&Place::Sheet(id.clone()), |live| {
            if let Some(guest) = live.guest_mut() {
                guest.handouts = page.cursor;
            }
        })
        .ok()?;
    news.into_iter().rfind(|it| !it.text.is_empty()).map(|latest| LiveEvent::Shown(latest.name))
}

fn battle_news(before: &GuestState, after: &GuestState, id: &CharacterId) -> Vec<BattleNews> {
    let turn = |guest: &GuestState| Some((guest.own_turn(id)?, guest.battle()?.round));
    let mut news = Vec::new();
    match (turn(before), turn(after)) {
        (Some(_), None) => news.push(BattleNews::Ended),
        (None, Some(_)) => news.push(BattleNews::Started),
        _ => {}
    }
    match turn(after).filter(|now| Some(*now) != turn(before)) {
        Some((OwnTurn::Now, _)) => news.push(BattleNews::YourTurn),
        Some((OwnTurn::Next, _)) => news.push(BattleNews::YouAreNext),
        Some((OwnTurn::Later, _)) | None => {}
    }
    news
}

/// Gives the guest's new state.
fn apply_view(state: &mut PlaceState, id: &CharacterId, view: &Arc<View>) -> Option<GuestState> {
    let live = state.live.as_mut()?;
    live.set_seat_status(SeatStatus::Admitted);
    let guest = live.guest_mut()?;
    guest.table = view.invite.table.clone();
    guest.former_device = None;
    guest.view = Some(view.clone());
    guest.cursor = guest.cursor.take().max(view.cursor.clone());
    guest.outbox.retain(|entry| {
        let is_too_late =
            matches!(&entry.action, PlayerAction::Roll(roll) if roll.session != view.session);
        Some(&entry.id) > view.cursor.as_ref() && !is_too_late
    });
    mark_unsent_rolls_local(&mut state.log, guest);

    let guest = guest.clone();
    for ruling in view.rulings.iter().rev() {
        // The table has yet to hear how the player marked this roll.
        let is_marked = |entry: &OutboxEntry| matches!(&entry.action, PlayerAction::Mark { roll, .. } if *roll == ruling.roll);
        if !guest.outbox.iter().any(is_marked) {
            apply_ruling(&mut state.log, ruling);
            apply_attempt(&mut state.log, id, ruling, &guest.outbox);
        }
    }
    Some(guest)
}

/// A roll that will never reach the table is the player's own again, to strike out or to mark.
pub fn mark_unsent_rolls_local(log: &mut PlayLog, guest: &GuestState) {
    for roll in &mut log.rolls {
        if roll.was_sent() && Some(&roll.id) > guest.cursor.as_ref() && !guest.is_unsent(&roll.id) {
            Arc::make_mut(roll).origin = Origin::Here;
        }
    }
}

/// Changes only the record. What a strike-out does to the sheet comes in the table's copy.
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
        attempt.revision = held.revision;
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
