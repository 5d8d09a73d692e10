//! What a GM does with a live table: going live, letting players in, and ending the evening.

use crate::{
    library::{Choice, ImportCandidate, ImportStatus, Library, LibraryError},
    live::JoinRequest,
    model::{
        Document,
        live::{Access, HostState, Key, Live, PendingChange, PlayerSeat, Relay, Role},
    },
    play::{Place, SheetChange},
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
    library.edit_host(id, |host| host.seats.retain(|seat| seat.character != *character))
}

/// Gives a device the seat of its character. A copy at the table that holds other work goes to
/// the bin.
pub fn admit(
    library: &mut Library,
    id: &TableId,
    request: &JoinRequest,
) -> Result<(), LibraryError> {
    let JoinRequest { device, sheet, applied } = request;
    let before = library.table(id).ok_or(LibraryError::Gone)?;
    if sheet.sheet.game() != before.settings.game() || before.is_npc(&sheet.id) {
        return Err(LibraryError::NoSeat(sheet.title().to_owned()));
    }
    let held = before.member(&sheet.id).map(|member| Document::Character(member.character.clone()));
    let mut candidate = ImportCandidate::for_seat(Document::Character(sheet.clone()), held);
    if candidate.status != ImportStatus::Newer {
        candidate.choice =
            Some(if candidate.held.is_some() { Choice::Update } else { Choice::Add });
        library.seat(id, &[candidate])?;
    }
    library.edit_table(id, |table| {
        table.change_seat(&sheet.id, |seat| {
            seat.absent = false;
            seat.premade = false;
        });
    })?;

    // A newcomer who takes over a pre-made hero in a battle is sent that hero's wounds.
    let after = library.table(id).ok_or(LibraryError::Gone)?;
    let wounds = match (before.member(&sheet.id), after.member(&sheet.id)) {
        (None, Some(seated)) => SheetChange::between(&sheet.sheet, &seated.character.sheet),
        _ => Vec::new(),
    };
    library.edit_host(id, |host| {
        host.seats.retain(|seat| {
            seat.character != sheet.id
                && seat.device != *device
                && after.member(&seat.character).is_some()
        });
        host.last_change = host.last_change.max(*applied);
        host.seats.push(PlayerSeat {
            device: device.clone(),
            character: sheet.id.clone(),
            revision: 0,
            sheet_digest: String::new(),
            cursor: None,
            changes: PendingChange::numbered(wounds, None, &mut host.last_change),
            gifts: Vec::new(),
        });
    })
}
