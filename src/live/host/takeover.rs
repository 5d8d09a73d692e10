//! Two of a GM's devices with one table's key: the table runs on the one that took it up last.

use super::Host;
use crate::{
    live::{LiveEvent, Notice, peer_context::PeerContext},
    play::{Place, Time},
    rules::id::TableId,
};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use std::cmp::Ordering;

fn own_start(context: &PeerContext, table: &TableId) -> Time {
    let live = context.library.live(&Place::Table(table.clone()));
    live.as_ref().and_then(|live| live.host()).map_or(0, |host| host.started)
}

/// The start is sealed from the GM's key to itself, so that no player can forge it.
pub fn announcement(context: &mut PeerContext, table: &TableId) -> Notice {
    let (key, started) = (context.cipher.public_key, own_start(context, table));
    let sealed = context.cipher.seal(key, &started.to_string());
    Notice::HostOnline { key, started: URL_SAFE_NO_PAD.encode(sealed) }
}

fn read_start(context: &mut PeerContext, sealed: &str) -> Option<Time> {
    let own_key = context.cipher.public_key;
    let text = context.cipher.open(own_key, &URL_SAFE_NO_PAD.decode(sealed).ok()?)?;
    str::from_utf8(&text).ok()?.parse().ok()
}

impl Host {
    pub(super) fn hear_other_host(&mut self, context: &mut PeerContext, sealed_start: &str) {
        let Some(started) = read_start(context, sealed_start) else { return };
        match started.cmp(&own_start(context, &self.table)) {
            // The relay has sent this device's own announcement back.
            Ordering::Equal => {}
            Ordering::Less => self.must_announce = true,
            Ordering::Greater => {
                let stepped_down =
                    context.library.edit_live(&Place::Table(self.table.clone()), |live| {
                        live.on = false;
                        if let Some(host) = live.host_mut() {
                            host.started = started;
                            host.is_elsewhere = true;
                        }
                    });
                if stepped_down.is_ok() {
                    context.events.push(LiveEvent::HostedElsewhere);
                }
            }
        }
    }
}
