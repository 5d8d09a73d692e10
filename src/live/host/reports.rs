//! Taking in a seated player's report: their sheet, and then the entries of their outbox.

use super::player_rolls;
use crate::{
    library::{Library, Sources},
    model::{
        Character, PlaceState,
        live::{OutboxEntry, PlayerAction, PlayerSeat, PublicKey},
    },
    play::{Attempt, Place, Roll, RuleError, Turn, actions},
    rules::id::{CharacterId, TableId},
};
use std::sync::Arc;

/// The seat of `device`, while its character is at the table.
pub fn seat_of(library: &Library, id: &TableId, device: PublicKey) -> Option<PlayerSeat> {
    let seat = library.live(&Place::Table(id.clone()))?.host()?.seat(device)?.clone();
    library.table(id)?.member(&seat.character).map(|_| seat)
}

/// Merges a player's sheet into the table's copy, and gives that. Unlike an import, this has no
/// preview and leaves nothing in the bin. `None` if the sheet is refused.
pub fn take_sheet(
    library: &mut Library,
    id: &TableId,
    seat: &PlayerSeat,
    sheet: &Character,
) -> Option<Arc<Character>> {
    if sheet.id != seat.character || sheet.sheet.game() != library.table(id)?.settings.game() {
        return None;
    }
    library.merge_players_sheet(id, Arc::new(sheet.without_notes())).ok()?;
    Some(library.table(id)?.member(&seat.character)?.character.clone())
}

/// Whether it is a roll from an evening that has ended. Its device keeps it, once it learns that.
pub fn is_too_late(library: &Library, id: &TableId, entry: &OutboxEntry) -> bool {
    let live = library.live(&Place::Table(id.clone()));
    let session = live.as_ref().and_then(|live| live.host()).map(|host| host.session);
    matches!(&entry.action, PlayerAction::Roll(roll) if Some(roll.session) != session)
}

/// Carries out an entry, and gives the roll that it logged. Taking one twice does no more than once.
pub fn take_entry(
    library: &mut Library,
    id: &TableId,
    sender: &CharacterId,
    entry: &OutboxEntry,
) -> Option<Roll> {
    let taken = library.edit_place(&Place::Table(id.clone()), |state, sources| {
        carry_out(state, sources, sender, entry)
    });
    // Only a faulty device sends what can't be resolved. It must not hold up the rest.
    taken.unwrap_or(None)
}

fn carry_out(
    state: &mut PlaceState,
    sources: &mut Sources,
    sender: &CharacterId,
    entry: &OutboxEntry,
) -> Result<Option<Roll>, RuleError> {
    match &entry.action {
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
        PlayerAction::Claim { thing } => state.claim_loot(thing, sender, sources.now()),
        PlayerAction::EndTurn { round } => {
            state.end_turn(&Turn { round: *round, character: sender.clone() })
        }
        PlayerAction::SetDuration { condition, lasts } => {
            state.set_duration(sender, condition, lasts.as_ref())
        }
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
