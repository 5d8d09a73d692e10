//! One MQTT 3.1.1 connection as a state machine, which comes back by itself when it is lost.

use crate::{
    live::{Envelope, Uptime},
    model::{limits, live::Relay},
    rules::id::ConnectionId,
};
use mqtt_proto::{
    Pid, QoS, QosPid, TopicFilter, TopicName, total_len,
    v3::{
        Connect, ConnectReturnCode, Header, LastWill, Packet, Publish, Subscribe,
        SubscribeReturnCode,
    },
};

/// How long a relay may take to answer anything.
const TIMEOUT: Uptime = 8_000;
/// After this much silence, it is asked whether it is still there.
const PING_AFTER: Uptime = 7_000;
/// A hidden tab may get to run only once a minute.
const KEEP_ALIVE_SECONDS: u16 = 120;
const LONGEST_PAUSE: Uptime = 5_000;
/// A parcel's topic and header take far less than the difference.
const LARGEST_PACKET: usize = limits::MESSAGE_BYTES + 1_024;

/// What the socket should do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Open(String),
    Send(Vec<u8>),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConnectError {
    #[error("The relay can't be reached. Check its address, and this device's network.")]
    Unreachable,
    #[error("The relay does not answer.")]
    Silent,
    #[error("The connection to the relay was lost.")]
    Lost,
    #[error("The relay refused the user or the password.")]
    Password,
    #[error("The relay refused the connection.")]
    Refused,
    #[error("What answers at that address is no MQTT relay.")]
    NotMqtt,
    #[error(
        "This page is on HTTPS, so the browser blocks a ws:// relay as mixed content. Use a wss:// one."
    )]
    MixedContent,
}

pub struct ConnectOptions {
    pub client: ConnectionId,
    pub topics: Vec<String>,
    pub will: Envelope,
}

#[derive(PartialEq)]
enum State {
    Pausing,
    Opening,
    /// With the topics to subscribe to once the relay accepts.
    Connecting(Vec<String>),
    Subscribing,
    Open,
    Pinged,
}

pub struct MqttClient {
    relay: Relay,
    state: State,
    /// When the present state runs out.
    deadline: Uptime,
    failures: u32,
    /// Why it is not open, until it is again.
    pub connect_error: Option<ConnectError>,
    /// The start of a packet, since a WebSocket message may end anywhere.
    buffer: Vec<u8>,
    /// What is still to come of a packet that is too large.
    skipping: usize,
    commands: Vec<Command>,
}

impl MqttClient {
    /// A page that `is_https` may not use every relay.
    pub fn new(relay: Relay, is_https: bool) -> Self {
        let connect_error =
            (is_https && relay.is_mixed_content()).then_some(ConnectError::MixedContent);
        Self {
            relay,
            state: State::Pausing,
            deadline: Uptime::MIN,
            failures: 0,
            connect_error,
            buffer: Vec::new(),
            skipping: 0,
            commands: Vec::new(),
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Open | State::Pinged)
    }

    pub fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }

    fn enter(&mut self, state: State, until: Uptime) {
        (self.state, self.deadline) = (state, until);
    }

    fn send(&mut self, packet: Packet) {
        self.commands.extend(packet.encode().map(|bytes| Command::Send(bytes.as_ref().to_vec())));
    }

    fn fail(&mut self, connect_error: ConnectError, now: Uptime) {
        self.commands.push(Command::Close);
        (self.connect_error, self.buffer, self.skipping) = (Some(connect_error), Vec::new(), 0);
        self.enter(State::Pausing, now + (250 << self.failures.min(5)).min(LONGEST_PAUSE));
        self.failures = self.failures.saturating_add(1);
    }

    pub fn tick(&mut self, now: Uptime) {
        match self.state {
            _ if now < self.deadline || self.connect_error == Some(ConnectError::MixedContent) => {}
            State::Pausing => {
                self.commands.push(Command::Open(self.relay.address.clone()));
                self.enter(State::Opening, now + TIMEOUT);
            }
            State::Open => {
                self.send(Packet::Pingreq);
                self.enter(State::Pinged, now + TIMEOUT);
            }
            _ => self.fail(ConnectError::Silent, now),
        }
    }

    /// The device has woken, or has found a network. Its socket may be dead without a sign.
    pub fn wake(&mut self, now: Uptime) {
        if matches!(self.state, State::Pausing | State::Open) {
            self.deadline = now;
        }
    }

    pub fn opened(&mut self, ConnectOptions { client, topics, will }: ConnectOptions, now: Uptime) {
        let Relay { user, password, .. } = &self.relay;
        let connect = Connect {
            last_will: TopicName::try_from(will.topic.as_str())
                .ok()
                .map(|topic| LastWill::new(QoS::Level0, topic, will.bytes.into())),
            // MQTT takes no password without a user, though that may be empty.
            username: (!user.is_empty() || !password.is_empty()).then(|| user.as_str().into()),
            password: (!password.is_empty()).then(|| password.clone().into()),
            ..Connect::new(client.to_string().into(), KEEP_ALIVE_SECONDS)
        };
        self.send(Packet::Connect(connect));
        self.enter(State::Connecting(topics), now + TIMEOUT);
    }

    pub fn closed(&mut self, now: Uptime) {
        match self.state {
            State::Pausing => {}
            State::Opening => self.fail(ConnectError::Unreachable, now),
            State::Connecting(_) | State::Subscribing => self.fail(ConnectError::Refused, now),
            State::Open | State::Pinged => self.fail(ConnectError::Lost, now),
        }
    }

    pub fn publish(&mut self, Envelope { topic, bytes }: Envelope) {
        if let Ok(topic) = TopicName::try_from(topic.as_str()) {
            self.send(Packet::Publish(Publish::new(QosPid::Level0, topic, bytes.into())));
        }
    }

    /// The parcels that `bytes` complete.
    pub fn received(&mut self, bytes: &[u8], now: Uptime) -> Vec<Envelope> {
        let (mut buffer, mut envelopes, mut at) = (std::mem::take(&mut self.buffer), Vec::new(), 0);
        buffer.extend_from_slice(bytes);
        while self.state != State::Pausing {
            let skipped = self.skipping.min(buffer.len() - at);
            (self.skipping, at) = (self.skipping - skipped, at + skipped);
            let length = match Header::decode(&buffer[at..]) {
                Ok(header) => total_len(header.remaining_len as usize).unwrap_or(usize::MAX),
                Err(error) if error.is_eof() => break,
                Err(_) => return self.garbled(now),
            };
            match buffer[at..].get(..length).map(Packet::decode) {
                _ if length > LARGEST_PACKET => self.skipping = length,
                None => break,
                Some(Ok(Some(packet))) => {
                    at += length;
                    envelopes.extend(self.follow(packet, now));
                }
                Some(_) => return self.garbled(now),
            }
        }
        if self.state != State::Pausing {
            self.buffer = buffer.split_off(at);
        }
        envelopes
    }

    fn garbled(&mut self, now: Uptime) -> Vec<Envelope> {
        self.fail(ConnectError::NotMqtt, now);
        Vec::new()
    }

    fn follow(&mut self, packet: Packet, now: Uptime) -> Option<Envelope> {
        match (&self.state, packet) {
            (State::Connecting(topics), Packet::Connack(answer)) => match answer.code {
                ConnectReturnCode::Accepted => {
                    let topics = topics
                        .iter()
                        .filter_map(|topic| {
                            Some((TopicFilter::try_from(topic.as_str()).ok()?, QoS::Level0))
                        })
                        .collect();
                    self.send(Packet::Subscribe(Subscribe::new(Pid::default(), topics)));
                    self.enter(State::Subscribing, now + TIMEOUT);
                }
                ConnectReturnCode::BadUserNameOrPassword | ConnectReturnCode::NotAuthorized => {
                    self.fail(ConnectError::Password, now)
                }
                _ => self.fail(ConnectError::Refused, now),
            },
            (State::Connecting(_), _) => self.fail(ConnectError::NotMqtt, now),
            (State::Subscribing, Packet::Suback(answer))
                if answer.topics.contains(&SubscribeReturnCode::Failure) =>
            {
                self.fail(ConnectError::Refused, now)
            }
            (State::Subscribing, Packet::Suback(_)) => {
                (self.connect_error, self.failures) = (None, 0);
                self.enter(State::Open, now + PING_AFTER);
            }
            (State::Open | State::Pinged, packet) => {
                self.enter(State::Open, now + PING_AFTER);
                if let Packet::Publish(publish) = packet {
                    return Some(Envelope {
                        topic: publish.topic_name.to_string(),
                        bytes: publish.payload.to_vec(),
                    });
                }
            }
            _ => {}
        }
        None
    }
}
