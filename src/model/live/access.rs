//! What it takes to knock at a live table. It travels only in an invitation.

use super::{Key, PublicKey, Relay};
use serde::Serialize;

/// Where devices meet. The key names their topics, and hides their notices from the relays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Room {
    pub relays: Vec<Relay>,
    pub key: Key,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Access {
    #[serde(flatten)]
    pub room: Room,
    /// The GM's. An invitation of format 2 has none, and takes the first that it hears of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub host_key: Option<PublicKey>,
    /// Changes when the GM withdraws the invitations so far. A device with a seat doesn't need it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub invitation: String,
}
