//! How messages travel: their form, their encryption, the MQTT client and the limits on floods.

pub(super) mod cipher;
pub(super) mod frame;
pub(super) mod liveness;
pub(super) mod message;
pub(super) mod mqtt;
pub(super) mod notice;
pub(super) mod numbering;
pub(super) mod rate_limit;

/// Milliseconds on a clock that only goes forward.
pub type Uptime = i64;

/// How often a player's device sends a report when it has no news.
pub(super) const HEARTBEAT: Uptime = 5_000;
/// How soon something that was not answered is sent again.
pub(super) const RESEND_AFTER: Uptime = 1_500;
/// The least time between two messages of a GM's device, or of a sync. Some relays take only ten a second.
pub const SEND_GAP: Uptime = 140;
