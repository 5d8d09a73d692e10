//! What a player does with a live table: keeping its invitation, joining it, and leaving.

use super::views::mark_unsent_rolls_local;
use crate::{
    library::{Library, LibraryError},
    model::{
        Invite, PlaceState,
        live::{GuestState, Live, Role, SeatStatus},
    },
    play::Place,
    rules::id::CharacterId,
};

/// Keeps what `invite` holds for a character, so that it is scanned only once. Nothing connects
/// until they join.
pub fn keep_invitation(
    library: &mut Library,
    id: &CharacterId,
    invite: &Invite,
) -> Result<(), LibraryError> {
    let Some(access) = invite.live.clone() else { return Ok(()) };
    let place = Place::Sheet(id.clone());
    library.edit_place(&place, |state, sources| {
        let is_same_table =
            state.guest_mut().is_some_and(|guest| guest.table.id == invite.table.id);
        if !is_same_table {
            abandon_outbox(state);
            let guest = GuestState {
                table: invite.table.clone(),
                device: sources.new_id(),
                status: SeatStatus::Invited,
                cursor: state.log.rolls.first().map(|roll| roll.id.clone()),
                outbox: Vec::new(),
                tables_copy: None,
                declined: Vec::new(),
                view: None,
            };
            state.live = Some(Live::new(place.clone(), access.clone(), Role::Guest(guest)));
        }
        if let Some(live) = &mut state.live {
            live.access = access;
            live.set_seat_status(SeatStatus::Invited);
        }
        Ok(())
    })
}

pub fn join(library: &mut Library, id: &CharacterId) -> Result<(), LibraryError> {
    let tab = library.tab().to_owned();
    library.edit_live(&Place::Sheet(id.clone()), |live| {
        live.tab = tab;
        live.set_seat_status(SeatStatus::Waiting);
    })
}

pub fn leave(library: &mut Library, id: &CharacterId) -> Result<(), LibraryError> {
    library.edit_live(&Place::Sheet(id.clone()), |live| live.set_seat_status(SeatStatus::Left))
}

/// Forgets a table's invitation, and with it the key.
pub fn forget_invitation(library: &mut Library, id: &CharacterId) -> Result<(), LibraryError> {
    let place = Place::Sheet(id.clone());
    library.edit_place(&place, |state, _| {
        abandon_outbox(state);
        Ok(())
    })?;
    library.remove_live(&place)
}

fn abandon_outbox(state: &mut PlaceState) {
    if let Some(guest) = state.live.as_mut().and_then(Live::guest_mut) {
        guest.outbox.clear();
        mark_unsent_rolls_local(&mut state.log, guest);
    }
}
