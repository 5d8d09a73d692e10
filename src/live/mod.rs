//! What devices say to each other, at a live table or in a sync. No I/O, no wall clock.
//!
//! Each side repeats its state until the other shows that it has it, so the relays need remember
//! nothing. An [`Endpoint`] does that in encrypted envelopes: a [`Peer`] at a table, a [`Recovery`]
//! on a new phone, or a [`sync::DeviceSync`]. A [`Connection`] carries them over an [`MqttClient`]
//! for each relay. docs/live.md and docs/sync.md describe the protocols.

mod connection;
mod event;
mod guest;
mod host;
mod peer;
mod peer_context;
mod probe;
mod protocol;
mod sheet_exchange;
pub mod sync;

pub use connection::{Connection, Endpoint, Input, RelayStatus, SocketEvent};
pub use event::{Applicant, BattleNews, JoinRequest, LiveEvent, OtherVersion, Presence};
pub use guest::{
    joining,
    recovery::{Recovery, RecoveryStatus},
    tables_copy,
};
pub use host::hosting;
pub use peer::{Peer, TableStatus};
pub use probe::Probe;
pub use protocol::{
    SEND_GAP, Uptime,
    cipher::{Cipher, Envelope, Topic},
    frame::Frame,
    message::{Body, Knock, Message, MessageError, Report, Sequence, TableUpdate},
    mqtt::{Command, ConnectError, MqttClient, Subscription},
    notice::Notice,
    numbering::Numbering,
};
pub use sheet_exchange::SheetNews;
