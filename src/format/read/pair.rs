//! Readers of what paired devices show each other, and keep of each other.

use super::{
    Fields, Read,
    access::{public_key, room},
    value,
};
use crate::{
    format::json::Json,
    model::{
        limits,
        pair::{LastSync, Pair, PairingCode},
    },
};
use std::collections::BTreeMap;

pub fn pairing_code(f: &mut Fields) -> Read<PairingCode> {
    Ok(PairingCode {
        name: f.name("name")?,
        device: f.need("device", &public_key)?,
        room: room(f)?,
    })
}

pub fn pair(f: &mut Fields) -> Read<Pair> {
    Ok(Pair {
        other: pairing_code(f)?,

        last_sync: LastSync {
            synced: f.time("synced")?,
            held: f.need("held", &fingerprints)?,
            deleted: f.list("deleted", limits::STORED, &value::label)?,
        },
    })
}

/// An object with a fingerprint under the key of each record.
pub fn fingerprints(json: &Json) -> Read<BTreeMap<String, String>> {
    by_key(json, &value::name)
}

pub fn by_key<T>(json: &Json, read: &dyn Fn(&Json) -> Read<T>) -> Read<BTreeMap<String, T>> {
    let Json::Object(fields) = json else { return Err(value::expected("an object", json)) };
    fields.iter().map(|(key, value)| Ok((key.clone(), read(value)?))).collect()
}
