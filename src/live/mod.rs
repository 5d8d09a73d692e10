//! All of live play: what a GM's device and the players' say to each other. No I/O, no wall clock.
//!
//! Each side repeats its whole state until the other shows that it has it, so the relay need
//! remember nothing. A [`Peer`] does that in encrypted envelopes, an [`MqttClient`] carries those,
//! and a [`Connection`] joins the two to a socket. docs/live.md describes the protocol.

mod connection;
mod event;
mod guest;
mod host;
mod peer;
mod peer_context;
mod protocol;
mod sheet_exchange;

pub use connection::{Connection, Input};
pub use event::{BattleNews, JoinRequest, LiveEvent, OtherVersion, Presence};
pub use guest::{joining, tables_copy};
pub use host::hosting;
pub use peer::Peer;
pub use protocol::{
    Uptime,
    cipher::{Cipher, Envelope},
    message::{Body, Message, MessageError, Report, Sequence, TableUpdate},
    mqtt::{Command, ConnectError, ConnectOptions, MqttClient},
};
pub use sheet_exchange::SheetNews;
