//! Readers of the relays and the keys that reach a live table or another device.

use super::{Fields, Read, value};
use crate::{
    format::{Cause, json::Json},
    model::{
        limits,
        live::{Access, Key, PublicKey, Relay, Room},
    },
};

pub fn key(json: &Json) -> Read<Key> {
    Key::parse(value::text(json)?).ok_or(Cause::NoKey.into())
}

pub fn public_key(json: &Json) -> Read<PublicKey> {
    PublicKey::parse(value::text(json)?).ok_or(Cause::NoKey.into())
}

fn relay(f: &mut Fields) -> Read<Relay> {
    let address = |json: &Json| Ok(Relay::address(&value::label(json)?)?);
    Ok(Relay {
        address: f.need("relay", &address)?,
        user: f.label("user")?,
        password: f.lines("password", limits::LABEL)?,
    })
}

pub fn room(f: &mut Fields) -> Read<Room> {
    let mut relays = f.objects("relays", limits::RELAYS, relay)?;
    if relays.is_empty() {
        // Format 2 had one relay, whose fields stood beside the key.
        relays.push(relay(f)?);
    }
    Ok(Room { relays, key: f.need("key", &key)? })
}

pub fn access(f: &mut Fields) -> Read<Access> {
    Ok(Access {
        room: room(f)?,
        host_key: f.get("hostKey", &public_key)?,
        invitation: f.name("invitation")?,
    })
}
