//! How messages travel: their form, their encryption, the MQTT client and the limits on floods.

pub(super) mod cipher;
pub(super) mod message;
pub(super) mod mqtt;
pub(super) mod rate_limit;

/// Milliseconds on a clock that only goes forward.
pub type Uptime = i64;

/// How often a player's device sends a report when it has no news.
pub(super) const HEARTBEAT: Uptime = 5_000;
/// A longer silence means that the other side is away.
pub(super) const AWAY_AFTER: Uptime = 16_000;
