//! A relay's address as people type it, and which relays a page uses when nobody has chosen.

use crate::model::limits;
use serde::Serialize;
use std::net::IpAddr;

/// Brokers that others run for anyone to use, with who runs them. They promise nothing.
const PUBLIC: [(&str, &str); 2] = [
    ("EMQX", "wss://broker.emqx.io:8084/mqtt"),
    ("Eclipse Mosquitto", "wss://test.mosquitto.org:8081/mqtt"),
];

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

/// Why a page has no relays of its own choosing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoDefaultRelay {
    #[error(
        "This page is on a private address and has no relay. Serve it with scripts/serve, or use another relay."
    )]
    PrivatePage,
    #[error("This site's list of relays can't be loaded. Check your network, and try again.")]
    ListNotLoaded,
    #[error(
        "This site's relays.json is not a list of at most {} addresses. Tell whoever hosts it, or use another relay.",
        limits::RELAYS
    )]
    ListUnreadable,
    #[error("This site's relays.json has a bad address. {0}")]
    BadAddress(AddressError),
}

impl Relay {
    pub fn at(address: &str) -> Self {
        Self { address: address.to_owned(), ..Self::default() }
    }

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

    /// The relays of a page on `page_host`, beside which `relays.json` has the text `preset`.
    pub fn defaults(preset: Option<&str>, page_host: &str) -> Result<Vec<Self>, NoDefaultRelay> {
        match preset {
            Some(text) => read_preset(text),
            None if is_private(page_host) => Err(NoDefaultRelay::PrivatePage),
            None => Ok(PUBLIC.map(|(_, address)| Self::at(address)).to_vec()),
        }
    }

    /// Who runs it, if it is one of the public relays.
    pub fn public_operator(&self) -> Option<&'static str> {
        PUBLIC.iter().find(|(_, address)| *address == self.address).map(|(operator, _)| *operator)
    }

    /// With its port.
    pub fn host(&self) -> &str {
        self.address.split('/').nth(2).unwrap_or_default()
    }

    /// Whether an HTTPS page may be barred from it. Browsers differ on a plain one on a local network.
    pub fn is_plain(&self) -> bool {
        self.address.starts_with("ws:")
    }
}

fn read_preset(text: &str) -> Result<Vec<Relay>, NoDefaultRelay> {
    let addresses: Vec<String> = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|_| NoDefaultRelay::ListUnreadable)?;
    let mut relays = Vec::new();
    for address in addresses {
        let relay = Relay::at(&Relay::address(&address).map_err(NoDefaultRelay::BadAddress)?);
        if !relays.contains(&relay) {
            relays.push(relay);
        }
    }
    if (1..=limits::RELAYS).contains(&relays.len()) {
        Ok(relays)
    } else {
        Err(NoDefaultRelay::ListUnreadable)
    }
}

/// Whether a host name or an address is one that only this machine or its own network knows.
fn is_private(host: &str) -> bool {
    const PRIVATE_DOMAINS: [&str; 8] =
        ["localhost", "localdomain", "local", "lan", "home", "arpa", "internal", "test"];
    match host.trim_matches(['[', ']']).parse::<IpAddr>().map(|address| address.to_canonical()) {
        Ok(IpAddr::V4(address)) => {
            // 100.64.0.0/10 is shared by carriers and by private networks such as Tailscale's.
            let is_shared = matches!(address.octets(), [100, 64..=127, _, _]);
            address.is_loopback()
                || address.is_private()
                || address.is_link_local()
                || address.is_unspecified()
                || is_shared
        }
        Ok(IpAddr::V6(address)) => {
            address.is_loopback()
                || address.is_unique_local()
                || address.is_unicast_link_local()
                || address.is_unspecified()
        }
        Err(_) => match host.trim_end_matches('.').rsplit_once('.') {
            Some((_, domain)) => PRIVATE_DOMAINS.contains(&domain),
            None => true,
        },
    }
}
