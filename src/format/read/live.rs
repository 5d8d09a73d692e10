//! Readers of what a device keeps of a live table.

use super::{
    Fields, Read,
    character::table_ref,
    message::{order, view},
    play::called,
    setup::place,
    value,
};
use crate::{
    format::{Cause, json::Json},
    model::{
        limits,
        live::{Access, Admitted, GuestState, HostState, Key, Live, Relay, Role},
    },
    play::SentCall,
};

pub fn access(f: &mut Fields) -> Read<Access> {
    let address = |json: &Json| Ok(Relay::address(&value::label(json)?)?);
    let key = |json: &Json| Key::parse(value::text(json)?).ok_or(Cause::NoKey.into());
    let relay = Relay {
        address: f.need("relay", &address)?,
        user: f.label("user")?,
        password: f.lines("password", limits::LABEL)?,
    };
    Ok(Access { relay, key: f.need("key", &key)? })
}

pub fn live(f: &mut Fields) -> Read<Live> {
    let role = match f.object("host", hosting)? {
        Some(hosting) => Role::Host(hosting),
        None => Role::Guest(f.needed_object("guest", visit)?),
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

fn hosting(f: &mut Fields) -> Read<HostState> {
    let seat = |f: &mut Fields| {
        Ok(Admitted {
            device: f.needed_id("device")?,
            character: f.needed_id("character")?,
            revision: f.count("revision")?,
            sheet: f.name("sheet")?,
            cursor: f.id("cursor")?,
            orders: f.objects("orders", limits::LONG_LIST, order)?,
            gifts: f.list("gifts", limits::SHORT_LIST, &value::id)?,
        })
    };
    let sent_call = |f: &mut Fields| {
        Ok(SentCall {
            id: f.needed_id("id")?,
            check: f.needed_object("check", called)?,
            to: f.id("to")?,
            challenge: f.id("challenge")?,
        })
    };
    Ok(HostState {
        seats: f.objects("seats", limits::LIST, seat)?,
        calls: f.objects("calls", limits::LIST, sent_call)?,
        calling: f.flag("calling")?,
        orders: f.count("orders")?,
    })
}

fn visit(f: &mut Fields) -> Read<GuestState> {
    Ok(GuestState {
        table: f.needed_object("table", table_ref)?,
        device: f.needed_id("device")?,
        welcome: f.need("welcome", &value::choice)?,
        cursor: f.id("cursor")?,
        applied: f.count("applied")?,
        declined: f.names("declined", limits::LIST)?,
        view: f.object("view", view)?,
    })
}
