//! How messages travel: their encryption, the MQTT client and the limits on floods.

pub(super) mod cipher;
pub(super) mod mqtt;
pub(super) mod rate_limit;
