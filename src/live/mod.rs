//! What devices at a live table say to each other, with no I/O and no wall clock. Pure.
//!
//! Each side repeats its whole state until the other shows that it has it, so the relay need
//! remember nothing. A [`Peer`] does that in sealed parcels, a [`Wire`] carries those over MQTT,
//! and a [`Station`] joins the two to a socket. docs/live.md describes the protocol.

mod connection;
mod context;
mod event;
mod guest;
mod host;
mod peer;
mod protocol;

pub use connection::{Input, Station};
pub use event::{Knock, News, Presence};
pub use peer::Peer;
pub use protocol::cipher::{Parcel, Post};
pub use protocol::mqtt::{Command, Greeting, Trouble, Wire};

/// Milliseconds on a clock that only goes forward.
pub type Moment = i64;

/// How often a player's device speaks when it has nothing to say.
const BEAT: Moment = 5_000;
/// A longer silence means that the other side is away.
const AWAY: Moment = 16_000;
