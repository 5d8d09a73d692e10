//! One message between two devices that sync, before it is encrypted.

use super::stream::Segment;
use crate::{
    format::read::{Fields, Read},
    live::{MessageError, protocol::message::read_versioned},
    model::digest::compact,
    rules::id::ConnectionId,
};
use serde::Serialize;

#[derive(Serialize)]
pub struct SyncMessage {
    pub version: i32,
    /// What kind of device its sender is.
    pub name: String,
    /// The sender's id for this one sync.
    pub from: ConnectionId,
    /// The receiver's. A message to any other is a greeting or a replay.
    pub to: Option<ConnectionId>,
    pub segment: Segment,
}

impl SyncMessage {
    pub fn write(&self) -> String {
        compact(self)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, MessageError> {
        read_versioned(bytes, message)
    }
}

fn message(f: &mut Fields) -> Read<SyncMessage> {
    Ok(SyncMessage {
        version: f.count("version")?,
        name: f.name("name")?,
        from: f.needed_id("from")?,
        to: f.id("to")?,
        segment: f.needed_object("segment", Segment::read)?,
    })
}
