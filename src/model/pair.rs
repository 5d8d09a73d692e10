//! Two of a person's own devices, which sync their libraries.

use super::live::{PublicKey, Room};
use crate::play::Time;
use serde::Serialize;
use std::collections::BTreeMap;

/// What one device shows so that another can ask to be paired with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PairingCode {
    /// What kind of device shows it, such as "iPad".
    pub name: String,
    pub device: PublicKey,
    #[serde(flatten)]
    pub room: Room,
}

/// What a device keeps of another. It holds their room's key, so it is in no file and no backup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Pair {
    #[serde(flatten)]
    pub other: PairingCode,
    #[serde(flatten)]
    pub last_sync: LastSync,
}

/// This library as the last finished sync left it. It tells a deletion from something new.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct LastSync {
    /// 0 before the first.
    pub synced: Time,
    /// The fingerprint of each character and table, by its key.
    pub held: BTreeMap<String, String>,
    /// The keys of those that had been deleted. One that arrives later has been restored.
    pub deleted: Vec<String>,
}
