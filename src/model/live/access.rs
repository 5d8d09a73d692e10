//! What it takes to reach a live table. It travels only in an invitation.

use crate::rules::dice::Source;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Serialize, Serializer};

/// An MQTT broker that speaks WebSocket.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Relay {
    #[serde(rename = "relay")]
    pub address: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub user: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub password: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key(pub [u8; 32]);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Access {
    #[serde(flatten)]
    pub relay: Relay,
    pub key: Key,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    #[error("Enter the relay's address, like wss://relay.example.org/mqtt.")]
    Unreadable,
    #[error(
        "A browser reaches a relay only by WebSocket, so its address starts with ws:// or wss://."
    )]
    NoWebSocket,
    #[error("Put the user and the password in their own fields, and not in the address.")]
    Credentials,
}

impl Relay {
    /// An address as people type it. One with no scheme is secure.
    ///
    /// ```
    /// # use skillwright::model::live::Relay;
    /// assert_eq!(Relay::address(" HTTP://10.0.0.5:8080/relay ").unwrap(), "ws://10.0.0.5:8080/relay");
    /// ```
    pub fn address(typed: &str) -> Result<String, AddressError> {
        let (scheme, rest) = typed.trim().split_once("://").unwrap_or(("wss", typed.trim()));
        let scheme = match scheme.to_lowercase().as_str() {
            "ws" | "http" => "ws",
            "wss" | "https" => "wss",
            _ => return Err(AddressError::NoWebSocket),
        };
        match rest.split('/').next().unwrap_or_default() {
            host if host.contains('@') => Err(AddressError::Credentials),
            "" => Err(AddressError::Unreadable),
            _ if rest.contains(|c: char| c.is_whitespace() || c.is_control() || c == '#') => {
                Err(AddressError::Unreadable)
            }
            _ => Ok(format!("{scheme}://{rest}")),
        }
    }

    /// With its port.
    pub fn host(&self) -> &str {
        self.address.split('/').nth(2).unwrap_or_default()
    }

    /// Whether an HTTPS page is barred from it.
    pub fn is_mixed_content(&self) -> bool {
        let name = self.host().rsplit_once(':').map_or(self.host(), |(name, _)| name);
        self.address.starts_with("ws:") && !["localhost", "127.0.0.1", "[::1]"].contains(&name)
    }
}

impl Key {
    pub fn random(source: &mut dyn Source) -> Self {
        Self(std::array::from_fn(|_| source.word().to_le_bytes()[0]))
    }

    pub fn parse(text: &str) -> Option<Self> {
        URL_SAFE_NO_PAD.decode(text).ok()?.try_into().ok().map(Self)
    }
}

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&URL_SAFE_NO_PAD.encode(self.0))
    }
}
