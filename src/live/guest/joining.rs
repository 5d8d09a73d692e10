//! What a player does with a live table: keeping its invitation, joining it, and leaving.

use super::views::mark_unsent_rolls_local;
use crate::{
    format::file::File,
    library::{Choice, Destination, Edit, Library, LibraryError},
    model::{
        Character, Document, Invite, PlaceState,
        live::{GuestState, Key, Live, Role, SeatStatus},
        prep::HandoutCursor,
    },
    play::Place,
    rules::id::CharacterId,
};
use std::sync::Arc;

/// Keeps what `invite` holds for a character, so that it is scanned only once. Nothing connects
/// until they join.
pub fn keep_invitation(
    library: &mut Library,
    id: &CharacterId,
    invite: &Invite,
) -> Result<(), LibraryError> {
    // With storage full, joining matters more, and a live table sends the pack again.
    _ = library.keep_handouts(id, invite.pack.as_slice());
    let Some(mut access) = invite.live.clone() else { return Ok(()) };
    let own_key = Key::random(library.dice());
    let place = Place::Sheet(id.clone());
    library.edit_place(&place, |state, _| {
        let is_same_table =
            state.guest_mut().is_some_and(|guest| guest.table.id == invite.table.id);
        if !is_same_table {
            abandon_outbox(state);
            let guest = GuestState {
                table: invite.table.clone(),
                former_device: None,
                status: SeatStatus::Invited,
                cursor: state.log.rolls.first().map(|roll| roll.id.clone()),
                outbox: Vec::new(),
                tables_copy: None,
                declined: Vec::new(),
                handouts: HandoutCursor::default(),
                view: None,
            };
            state.live =
                Some(Live::new(place.clone(), access.clone(), Role::Guest(guest), own_key));
        }
        if let Some(live) = &mut state.live {
            // An older invitation to the same room must not unlearn the GM's key.
            if access.host_key.is_none() && access.room.key == live.access.room.key {
                access.host_key = live.access.host_key;
            }
            // Someone who scans again in the middle of an evening stays in it.
            let stays = live.on && access.room.key == live.access.room.key;
            live.access = access;
            if !stays {
                live.set_seat_status(SeatStatus::Invited);
            }
        }
        Ok(())
    })
}

pub fn join(library: &mut Library, id: &CharacterId) -> Result<(), LibraryError> {
    let tab = library.tab().to_owned();
    library.edit_live(&Place::Sheet(id.clone()), |live| {
        live.tab = tab;
        if !live.on {
            live.set_seat_status(SeatStatus::Waiting);
        }
    })
}

/// Applies the table's settings to a character, and asks for a seat if the table can be live.
pub fn accept_invitation(
    library: &mut Library,
    id: &CharacterId,
    invite: &Invite,
) -> Result<(), LibraryError> {
    library.edit_character(id, Edit::new("joining a table"), |character| character.join(invite))?;
    keep_invitation(library, id, invite)?;
    if invite.live.is_some() {
        join(library, id)?;
    }
    Ok(())
}

/// Joins as the table's copy of a `sheet`, whose seat the GM has given to `own_key`. If the library
/// has that character, the two merge as they would on any evening.
pub(super) fn take_back_seat(
    library: &mut Library,
    sheet: &Arc<Character>,
    invite: &Invite,
    own_key: &Key,
) -> Result<CharacterId, LibraryError> {
    let place = Place::Sheet(sheet.id.clone());
    if library.document(&place).is_none() {
        let file = File::from(Document::Character(sheet.clone()));
        let mut import = library.preview(&Destination::Library, Arc::new(file))?;
        // The seat goes with this id, so it must not merge into a relative that has another.
        for candidate in &mut import.candidates {
            candidate.choice = Choice::Add;
        }
        library.import(&import)?;
    }
    keep_invitation(library, &sheet.id, invite)?;
    library.edit_live(&place, |live| {
        live.set_own_key(own_key.clone());
        live.set_seat_status(SeatStatus::Invited);
    })?;
    join(library, &sheet.id)?;
    Ok(sheet.id.clone())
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
