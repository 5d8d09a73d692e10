//! What a live table has to show and to say to its own user.

use crate::{
    model::{Character, live::Welcome},
    play::{Headline, Roll, Toll},
    rules::id::{CharacterId, DeviceId},
};
use std::sync::Arc;

/// Something that has just arrived.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Rolled(Arc<Roll>),
    Knocked(String),
    /// With its title.
    Called(String),
    Headline(Headline),
    Offered(String),
    Tolls(Vec<Toll>),
    Welcome(Welcome),
}

/// A device that asks for a seat. It is only held in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knock {
    pub device: DeviceId,
    pub sheet: Arc<Character>,
    pub applied: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Presence {
    /// For a GM, the seats whose devices are connected.
    pub seats: Vec<CharacterId>,
    pub knocks: Vec<Knock>,
    /// For a player, whether the GM's device is.
    pub host: bool,
    /// Another device speaks a newer version of the protocol.
    pub outdated: bool,
}
