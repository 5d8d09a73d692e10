//! What a GM does with a live table: going live, letting players in, and ending the evening.

use crate::{
    library::{ImportCandidate, Library, LibraryError},
    model::{
        Character, limits,
        live::{
            Access, HostState, Key, Live, PlayerSeat, PublicKey, Relay, Role, Room, SeatHolder,
        },
    },
    play::Place,
    rules::id::{CharacterId, DeviceId, TableId},
};

/// Asks for the table to be live on `relays`. It keeps its keys and its seats from last time.
pub fn go_live(
    library: &mut Library,
    id: &TableId,
    relays: Vec<Relay>,
) -> Result<(), LibraryError> {
    let place = Place::Table(id.clone());
    library.refresh(&place.live_key());
    let mut live = match library.live(&place) {
        Some(held) => Live::clone(&held),
        None => {
            let room = Room { relays: Vec::new(), key: Key::random(library.dice()) };
            let access = Access { room, host_key: None, invitation: String::new() };
            Live::new(place, access, Role::Host(HostState::default()), Key::random(library.dice()))
        }
    };
    live.access.room.relays = relays;
    live.on = true;
    live.tab = library.tab().to_owned();
    if let Some(host) = live.host_mut() {
        // It must come after the last start that is known, whatever this device's clock says.
        host.started = library.now().max(host.started + 1).min(limits::LAST_TIME);
        host.is_elsewhere = false;
    }
    library.put_live(live)
}

/// Stops connecting. The evening goes on, so the players' rolls still arrive if the table comes back.
pub fn disconnect(library: &mut Library, id: &TableId) -> Result<(), LibraryError> {
    library.edit_live(&Place::Table(id.clone()), |live| live.on = false)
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

/// Stops the invitations so far from knocking. Those who have a seat notice nothing.
pub fn withdraw_invitations(library: &mut Library, id: &TableId) -> Result<(), LibraryError> {
    let invitation = library.new_id::<DeviceId>().to_string();
    let now = library.now();
    library.edit_live(&Place::Table(id.clone()), |live| {
        live.access.invitation = invitation;
        if let Some(host) = live.host_mut() {
            host.withdrawn = host.next_change(now);
        }
    })
}

/// Binds the seat that `former` had in format 2 to the key of the first device that asks for it.
pub(super) fn give_seat_its_key(
    library: &mut Library,
    id: &TableId,
    former: &DeviceId,
    device: PublicKey,
) {
    let holder = SeatHolder::AwaitingKey(former.clone());
    // This fails only if the record has gone, and then the connection is about to end.
    _ = library.edit_host(id, |host| {
        if host.seat(device).is_none()
            && let Some(seat) = host.seats.iter_mut().find(|seat| seat.holder == holder)
        {
            seat.holder = SeatHolder::Device(device);
        }
    });
}

pub fn remove_seat(
    library: &mut Library,
    id: &TableId,
    character: &CharacterId,
) -> Result<(), LibraryError> {
    move_gifts_to_table(library, id)?;
    let now = library.now();
    library.edit_host(id, |host| host.remove_seat(character, now))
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
    device: PublicKey,
    sheet: &Character,
) -> Result<(), LibraryError> {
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
    let now = library.now();
    library.edit_host(id, |host| {
        let admitted = host.next_change(now);
        host.seats.retain(|seat| {
            seat.character != sheet.id
                && seat.holder != SeatHolder::Device(device)
                && table.member(&seat.character).is_some()
        });
        host.seats.push(PlayerSeat {
            holder: SeatHolder::Device(device),
            character: sheet.id.clone(),
            admitted,
            cursor: None,
            delivered: None,
            question: None,
            offered: Vec::new(),
            gifts: Vec::new(),
        });
    })
}
