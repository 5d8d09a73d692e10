//! Taking in a seated player's report: their sheet, and then the entries of their outbox.

use super::player_rolls;
use crate::{
    library::{Library, LibraryError, Sources},
    live::Report,
    model::{
        Document, Dot, Member, PlaceState, Seat,
        live::{HostState, Live, OutboxEntry, PlayerAction, PlayerSeat},
    },
    play::{Attempt, Place, Roll, RuleError, actions},
    rules::id::{CharacterId, DeviceId, TableId},
};
use std::sync::Arc;

/// The seat of `device`, while its character is at the table.
pub fn seat_of(library: &Library, id: &TableId, device: &DeviceId) -> Option<PlayerSeat> {
    let seat = library.live(&Place::Table(id.clone()))?.host()?.seat(device)?.clone();
    library.table(id)?.member(&seat.character).map(|_| seat)
}

/// Takes the sheet in `report` as the table's copy, with the GM's changes that it does not show
/// yet. Unlike an import, this has no preview and leaves nothing in the bin.
pub fn take_sheet(
    library: &mut Library,
    id: &TableId,
    device: &DeviceId,
    report: &Report,
) -> Result<(), LibraryError> {
    let Some(sheet) = &report.sheet else { return Ok(()) };
    let mut table = library.fresh_table(id)?;
    let mut live =
        Arc::unwrap_or_clone(library.live(&Place::Table(id.clone())).ok_or(LibraryError::Gone)?);
    let seat = live.host_mut().and_then(|host| host.seat_mut(device)).ok_or(LibraryError::Gone)?;
    if report.revision != seat.revision
        || sheet.id != seat.character
        || sheet.sheet.game() != table.settings.game()
    {
        return Ok(());
    }
    let mut member = table.member(&seat.character).ok_or(LibraryError::Gone)?.clone();
    let held = Document::Character(member.character.clone());
    let taken = Document::from(sheet.without_notes()).mirroring(&held, &Dot::new("live".into()));
    member.match_attributes_by_name(&table.settings);
    table.replace(Member {
        character: taken.character().cloned().ok_or(LibraryError::Gone)?,
        seat: Seat { received: library.now(), ..member.seat.clone() },
    });
    seat.changes.retain(|pending| pending.number > report.applied);
    table.play(&seat.character, |sheet| {
        for pending in &seat.changes {
            pending.change.apply(sheet);
        }
    });
    seat.revision = seat.revision.saturating_add(1);
    seat.sheet_digest.clone_from(&report.digest);
    library.save_players_sheet(table, live)
}

pub enum EntryCheck {
    AlreadyTaken,
    Ready,
    /// It is not acknowledged, and neither is any entry after it.
    NotNow,
}

pub fn check_entry(
    library: &Library,
    id: &TableId,
    device: &DeviceId,
    report: &Report,
    entry: &OutboxEntry,
) -> EntryCheck {
    let live = library.live(&Place::Table(id.clone()));
    let Some(host) = live.as_ref().and_then(|live| live.host()) else { return EntryCheck::NotNow };
    match (host.seat(device), &entry.action) {
        (None, _) => EntryCheck::NotNow,
        (Some(seat), _) if seat.cursor.as_ref() >= Some(&entry.id) => EntryCheck::AlreadyTaken,
        // Its device will keep it at home, once it learns that the evening has ended.
        (_, PlayerAction::Roll(roll)) if roll.session != host.session => EntryCheck::NotNow,
        // The table's copy must show what a roll has cost before the roll can be struck out.
        (Some(seat), _) if seat.sheet_digest != report.digest => EntryCheck::NotNow,
        _ => EntryCheck::Ready,
    }
}

/// Carries out an entry and acknowledges it, in one transaction. Gives the roll that it logged.
pub fn take_entry(
    library: &mut Library,
    id: &TableId,
    device: &DeviceId,
    entry: &OutboxEntry,
) -> Option<Roll> {
    let sender = seat_of(library, id, device)?.character;
    let acknowledge = |host: &mut HostState| {
        if let Some(seat) = host.seat_mut(device) {
            seat.cursor = Some(entry.id.clone());
        }
    };
    let taken = library.edit_place(&Place::Table(id.clone()), |state, sources| {
        if let Some(host) = state.live.as_mut().and_then(Live::host_mut) {
            acknowledge(host);
        }
        carry_out(state, sources, &sender, entry)
    });
    taken.unwrap_or_else(|_| {
        // Only a faulty device sends what can't be resolved or saved. It must not hold up the rest.
        _ = library.edit_host(id, acknowledge);
        None
    })
}

fn carry_out(
    state: &mut PlaceState,
    sources: &mut Sources,
    sender: &CharacterId,
    entry: &OutboxEntry,
) -> Result<Option<Roll>, RuleError> {
    match &entry.action {
        // A device that was admitted anew may repeat a roll whose acknowledgement it missed.
        PlayerAction::Roll(_) if state.log.roll_from_player(sender, &entry.id).is_some() => {}
        PlayerAction::Roll(sent) => {
            return player_rolls::log_roll(state, sources, sender, &entry.id, sent).map(Some);
        }
        PlayerAction::Mark { roll, passed } => {
            let own_check =
                state.log.roll_from_player(sender, roll).filter(|it| it.answers().is_none());
            if let Some(roll) = own_check.cloned() {
                state.mark(&roll.id, *passed, sources.roll_id())?;
            }
        }
        PlayerAction::Undo { roll, health } => state.receive_undo(sender, roll, *health),
        PlayerAction::SituationChanged { name, step, changed } => {
            let at_task = |attempt: &&Arc<Attempt>| {
                !attempt.secret && !attempt.struck && attempt.is_for(sender, name, step.as_ref())
            };
            let attempts = state.log.attempts.iter().filter(at_task);
            let mut ids: Vec<_> = attempts.map(|attempt| attempt.id.clone()).collect();
            if !changed {
                // The latest is enough to close the task again.
                ids.truncate(1);
            }
            actions::set_situation_changed(&mut state.log, &ids, *changed);
        }
    }
    Ok(None)
}
