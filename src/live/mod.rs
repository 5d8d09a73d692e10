//! What devices at a live table say to each other, with no I/O and no wall clock. Pure.
//!
//! Each side repeats its whole state until the other shows that it has it, so the relay need
//! remember nothing. A [`Peer`] does that in sealed parcels, a [`MqttClient`] carries those over MQTT,
//! and a [`Connection`] joins the two to a socket. docs/live.md describes the protocol.

mod connection;
mod context;
mod event;
mod guest;
mod host;
mod peer;
mod protocol;

pub use connection::{Connection, Input};
pub use event::{JoinRequest, LiveEvent, Presence};
pub use peer::Peer;
pub use protocol::cipher::{Cipher, Envelope};
pub use protocol::mqtt::{Command, ConnectError, ConnectOptions, MqttClient};

/// Milliseconds on a clock that only goes forward.
pub type Uptime = i64;

/// How often a player's device speaks when it has nothing to say.
const HEARTBEAT: Uptime = 5_000;
/// A longer silence means that the other side is away.
const AWAY_AFTER: Uptime = 16_000;
