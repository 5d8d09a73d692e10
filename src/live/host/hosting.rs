//! What a GM does with a live table: going live, letting players in, and ending the evening.

use crate::{
    library::{ImportCandidate, Library, LibraryError},
    live::JoinRequest,
    model::live::{Access, HostState, Key, Live, PlayerSeat, Relay, Role},
    play::Place,
    rules::id::{CharacterId, TableId},
};

/// Asks for the table to be live on `relay`. It keeps its key and its seats from last time.
pub fn go_live(library: &mut Library, id: &TableId, relay: Relay) -> Result<(), LibraryError> {
    let place = Place::Table(id.clone());
    library.refresh(&place.live_key());
    let mut live = match library.live(&place) {
        Some(held) => {
            Live { access: Access { relay, key: held.access.key.clone() }, ..Live::clone(&held) }
        }
        None => {
            let access = Access { relay, key: Key::random(library.dice()) };
            Live::new(place, access, Role::Host(HostState::default()))
        }
    };
    live.on = true;
    live.tab = library.tab().to_owned();
    library.put_live(live)
}

/// Rolls that have not arrived by now stay on their players' devices.
pub fn end_evening(library: &mut Library, id: &TableId) -> Result<(), LibraryError> {
    library.edit_place(&Place::Table(id.clone()), |state, _| {
        state.setup.call.withdraw();
        if let Some(live) = &mut state.live {
            live.on = false;
            if let Some(host) = live.host_mut() {
                host.session = host.session.saturating_add(1);
            }
        }
        Ok(())
    })
}

/// Shuts out whoever holds the old invitation. Seats stay, for those who scan the new one.
pub fn change_key(library: &mut Library, id: &TableId) -> Result<(), LibraryError> {
    let key = Key::random(library.dice());
    library.edit_live(&Place::Table(id.clone()), |live| live.access.key = key)
}

pub fn remove_seat(
    library: &mut Library,
    id: &TableId,
    character: &CharacterId,
) -> Result<(), LibraryError> {
    move_gifts_to_table(library, id)?;
    library.edit_host(id, |host| host.seats.retain(|seat| seat.character != *character))
}

/// Format 2 listed a player's waiting gifts with their seat, and they must outlast it.
fn move_gifts_to_table(library: &mut Library, id: &TableId) -> Result<(), LibraryError> {
    let live = library.live(&Place::Table(id.clone()));
    let Some(host) = live.as_ref().and_then(|live| live.host()) else { return Ok(()) };
    library.edit_table(id, |table| {
        for seat in &host.seats {
            table.add_recipient(&seat.gifts, &seat.character);
        }
    })
}

/// Gives a device the seat of its character. If the table has that sheet, the two merge as they
/// would on any evening.
pub fn admit(
    library: &mut Library,
    id: &TableId,
    request: &JoinRequest,
) -> Result<(), LibraryError> {
    let JoinRequest { device, sheet } = request;
    let table = library.table(id).ok_or(LibraryError::Gone)?;
    if sheet.sheet.game() != table.settings.game() || table.is_npc(&sheet.id) {
        return Err(LibraryError::NoSeat(sheet.title().to_owned()));
    }
    if table.member(&sheet.id).is_none() {
        library.seat(id, &[ImportCandidate::new_to_us(sheet.without_notes().into())])?;
    }
    library.edit_table(id, |table| {
        table.change_seat(&sheet.id, |seat| {
            seat.absent = false;
            seat.premade = false;
        });
    })?;
    move_gifts_to_table(library, id)?;
    library.edit_host(id, |host| {
        host.seats.retain(|seat| {
            seat.character != sheet.id
                && seat.device != *device
                && table.member(&seat.character).is_some()
        });
        host.seats.push(PlayerSeat {
            device: device.clone(),
            character: sheet.id.clone(),
            cursor: None,
            delivered: None,
            question: None,
            offered: Vec::new(),
            gifts: Vec::new(),
        });
    })
}
