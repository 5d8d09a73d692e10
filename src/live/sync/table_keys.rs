//! Which live tables' keys and seats go to the other device. A key first goes only when asked.

use crate::{
    format::read::{Fields, Read, access::public_key},
    library::Library,
    model::live::{Live, PublicKey},
    play::Place,
};
use serde::Serialize;

/// A live table whose key a device has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct HostedTable {
    key: PublicKey,
}

impl HostedTable {
    pub fn all(library: &Library) -> Vec<Self> {
        let of = |live: &Live| Some(Self { key: live.access.host_key? });
        library.hosted_tables().iter().filter_map(|live| of(live)).collect()
    }

    pub fn read(f: &mut Fields) -> Read<Self> {
        Ok(Self { key: f.need("key", &public_key)? })
    }
}

/// The tables in `handed_over`, and the present seats of those whose key the other device has.
pub fn to_send(library: &mut Library, theirs: &[HostedTable], handed_over: &[Place]) -> Vec<Live> {
    // A table from format 2 gets its key now, or each device would make one of its own.
    for place in handed_over {
        library.own_live_key(place);
    }
    let is_due = |live: &Live| {
        theirs.iter().any(|table| Some(table.key) == live.access.host_key)
            || handed_over.contains(&live.place)
    };
    library
        .hosted_tables()
        .iter()
        .filter(|live| is_due(live))
        .map(|live| Live::clone(live))
        .collect()
}

/// Gives the titles of the tables whose key is new here.
pub fn take(library: &mut Library, arrived: Vec<Live>) -> Vec<String> {
    let mut titles = Vec::new();
    for theirs in arrived {
        library.refresh(&theirs.place.live_key());
        let held = library.live(&theirs.place);
        let Some(table) = library.document(&theirs.place).cloned() else { continue };
        let Some(live) = merged(held.as_deref(), theirs) else { continue };
        let is_new = held.is_none_or(|held| held.own_key != live.own_key);
        if library.put_live(live).is_ok() && is_new {
            titles.push(table.title().to_owned());
        }
    }
    titles
}

/// The record of the device that took the table up last, with the admissions, the removals and the
/// withdrawals of both.
fn merged(held: Option<&Live>, mut theirs: Live) -> Option<Live> {
    let was_elsewhere = std::mem::replace(&mut theirs.host_mut()?.is_elsewhere, true);
    theirs.on = false;
    theirs.tab.clear();
    let Some(own) = held.cloned() else { return Some(theirs) };
    let are_theirs_later =
        (theirs.host()?.started, !was_elsewhere) > (own.host()?.started, !own.host()?.is_elsewhere);
    let (mut later, earlier) = if are_theirs_later { (theirs, own) } else { (own, theirs) };
    later.run = later.run.max(earlier.run);
    if later.own_key == earlier.own_key {
        let (host, other) = (later.host_mut()?, earlier.host()?);
        host.merge_seats(other);
        if other.withdrawn > host.withdrawn {
            host.withdrawn = other.withdrawn;
            later.access.invitation.clone_from(&earlier.access.invitation);
        }
    }
    Some(later)
}
