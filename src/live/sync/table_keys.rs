//! Which live tables' keys and seats go to the other device. A key first goes only when asked.

use crate::{
    format::read::{Fields, Read, access::public_key},
    library::Library,
    model::live::{Live, PublicKey},
    play::{Place, Time},
};
use serde::Serialize;

/// A live table whose key a device has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct HostedTable {
    key: PublicKey,
    started: Time,
}

impl HostedTable {
    pub fn all(library: &Library) -> Vec<Self> {
        let of =
            |live: &Live| Some(Self { key: live.access.host_key?, started: live.host()?.started });
        library.hosted_tables().iter().filter_map(|live| of(live)).collect()
    }

    pub fn read(f: &mut Fields) -> Read<Self> {
        Ok(Self { key: f.need("key", &public_key)?, started: f.time("started")? })
    }
}

/// The tables in `handed_over`, and the present seats of those whose key the other device has.
pub fn to_send(library: &mut Library, theirs: &[HostedTable], handed_over: &[Place]) -> Vec<Live> {
    // A table from format 2 gets its key now, or each device would make one of its own.
    for place in handed_over {
        library.own_live_key(place);
    }
    let is_due = |live: &Live| {
        let Some(host) = live.host() else { return false };
        match theirs.iter().find(|table| Some(table.key) == live.access.host_key) {
            Some(table) => !host.is_elsewhere && host.started >= table.started,
            None => handed_over.contains(&live.place),
        }
    };
    library
        .hosted_tables()
        .iter()
        .filter(|live| is_due(live))
        .map(|live| Live::clone(live))
        .collect()
}

/// Keeps each of `arrived` that was taken up later than this device's. Gives the titles of the tables
/// whose key is new here.
pub fn take(library: &mut Library, arrived: Vec<Live>) -> Vec<String> {
    let mut titles = Vec::new();
    for mut live in arrived {
        library.refresh(&live.place.live_key());
        let held = library.live(&live.place);
        let (Some(table), Some(host)) = (library.document(&live.place).cloned(), live.host_mut())
        else {
            continue;
        };
        let is_later = held.as_ref().and_then(|held| held.host()).is_none_or(|own| {
            host.started > own.started || (host.started == own.started && own.is_elsewhere)
        });
        if !is_later {
            continue;
        }
        host.is_elsewhere = true;
        live.on = false;
        live.tab.clear();
        live.run = live.run.max(held.as_ref().map_or(0, |held| held.run));
        let is_new = held.is_none_or(|held| held.own_key != live.own_key);
        if library.put_live(live).is_ok() && is_new {
            titles.push(table.title().to_owned());
        }
    }
    titles
}
