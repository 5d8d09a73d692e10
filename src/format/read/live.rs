//! Readers of what a device keeps of a live table.

use super::{
    Fields, Known,
    access::{access, key, public_key},
    character::{character, table_ref},
    outbox,
    setup::place,
    value,
    view::view,
};
use crate::{
    format::error::Read,
    model::{
        limits,
        live::{GuestState, HostState, Live, PlayerSeat, Removal, Role, SeatHolder},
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
        own_key: f.get("ownKey", &key)?,
        on: f.flag("on")?,
        tab: f.name("tab")?,
        run: f.count("run")?,
        role,
    })
}

fn host(f: &mut Fields) -> Read<HostState> {
    Ok(HostState {
        seats: f.objects("seats", limits::LIST, seat)?,
        session: f.number("session", limits::COUNTER)?.unwrap_or(0),
        active: f.time("active")?,
        started: f.time("started")?,
        is_elsewhere: f.flag("elsewhere")?,
        removals: f.objects("removals", limits::LIST, |f| {
            Ok(Removal { character: f.needed_id("character")?, at: f.time("at")? })
        })?,
        withdrawn: f.time("withdrawn")?,
    })
}

fn seat(f: &mut Fields) -> Read<PlayerSeat> {
    let holder = match f.get("key", &public_key)? {
        Some(key) => SeatHolder::Device(key),
        None => SeatHolder::AwaitingKey(f.needed_id("device")?),
    };
    Ok(PlayerSeat {
        holder,
        admitted: f.time("admitted")?,
        character: f.needed_id("character")?,
        cursor: f.id("cursor")?,
        delivered: f.get("delivered", &value::name)?,
        question: f.choice("question")?,
        offered: f.list("offered", limits::SHORT_LIST, &value::id)?,
        gifts: f.list("gifts", limits::SHORT_LIST, &value::id)?,
    })
}

fn guest(f: &mut Fields) -> Read<GuestState> {
    Ok(GuestState {
        table: f.needed_object("table", table_ref)?,
        former_device: f.id("device")?,
        status: f.need("welcome", &value::choice)?,
        cursor: f.id("cursor")?,
        outbox: f.objects("outbox", limits::OUTBOX, outbox::entry)?,
        tables_copy: f.object("copy", |f| character(f, &Known::default()))?,
        declined: f.names("declined", limits::LIST)?,
        handouts: f.object("handouts", super::prep::handout_cursor)?.unwrap_or_default(),
        view: f.object("view", view)?,
    })
}
