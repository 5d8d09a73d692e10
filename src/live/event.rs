//! What a live table has to show and to say to its own user.

use crate::{
    model::{Character, live::SeatStatus},
    play::{PublicRoll, Roll, SheetChange},
    rules::id::{CharacterId, DeviceId},
};
use std::sync::Arc;

/// Something that has just arrived.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LiveEvent {
    Rolled(Arc<Roll>),
    JoinRequested(String),
    /// With its title.
    Called(String),
    PublicRoll(PublicRoll),
    Offered(String),
    SheetChanged(Vec<SheetChange>),
    SeatStatus(SeatStatus),
}

/// A device that asks for a seat. It is only held in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JoinRequest {
    pub device: DeviceId,
    pub sheet: Arc<Character>,
    pub applied: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Presence {
    /// For a GM, the seats whose devices are connected.
    pub seats: Vec<CharacterId>,
    pub join_requests: Vec<JoinRequest>,
    /// For a player, whether the GM's device is.
    pub host: bool,
    /// Another device speaks a newer version of the protocol.
    pub outdated: bool,
}
