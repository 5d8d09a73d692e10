//! Readers of what a device keeps of a live table.

use super::{
    Fields,
    access::access,
    character::table_ref,
    outbox,
    setup::place,
    value,
    view::{pending_change, view},
};
use crate::{
    format::error::Read,
    model::{
        limits,
        live::{GuestState, HostState, Live, PlayerSeat, Role},
    },
};

pub fn live(f: &mut Fields) -> Read<Live> {
    let role = match f.object("host", host)? {
        Some(host) => Role::Host(host),
        None => Role::Guest(f.needed_object("guest", guest)?),
    };
    Ok(Live {
        place: f.needed_object("place", place)?,
        access: access(f)?,
        on: f.flag("on")?,
        tab: f.name("tab")?,
        run: f.count("run")?,
        role,
    })
}

fn host(f: &mut Fields) -> Read<HostState> {
    Ok(HostState {
        seats: f.objects("seats", limits::LIST, seat)?,
        last_change: f.count("orders")?,
        session: f.number("session", limits::COUNTER)?.unwrap_or(0),
        active: f.time("active")?,
    })
}

fn seat(f: &mut Fields) -> Read<PlayerSeat> {
    Ok(PlayerSeat {
        device: f.needed_id("device")?,
        character: f.needed_id("character")?,
        revision: f.count("revision")?,
        sheet_digest: f.name("sheet")?,
        cursor: f.id("cursor")?,
        changes: f.objects("orders", limits::LONG_LIST, pending_change)?,
        gifts: f.list("gifts", limits::SHORT_LIST, &value::id)?,
    })
}

fn guest(f: &mut Fields) -> Read<GuestState> {
    Ok(GuestState {
        table: f.needed_object("table", table_ref)?,
        device: f.needed_id("device")?,
        status: f.need("welcome", &value::choice)?,
        cursor: f.id("cursor")?,
        outbox: f.objects("outbox", limits::LIST, outbox::entry)?,
        applied: f.count("applied")?,
        declined: f.names("declined", limits::LIST)?,
        view: f.object("view", view)?,
    })
}
