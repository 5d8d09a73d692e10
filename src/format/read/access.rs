//! The reader of the relay and the key that open a live table.

use super::{Fields, Read, value};
use crate::{
    format::{Cause, json::Json},
    model::{
        limits,
        live::{Access, Key, Relay},
    },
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
