//! One MQTT 3.1.1 connection as a state machine, which reconnects by itself when it is lost.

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
/// After this much silence, the relay is pinged.
const PING_AFTER: Uptime = 7_000;
/// How long the relay should wait to hear from us. A hidden tab may run only once a minute.
const KEEP_ALIVE_SECONDS: u16 = 120;
/// The pause before reconnecting starts at this, and doubles with each failure in a row.
const FIRST_PAUSE: Uptime = 250;
const LONGEST_PAUSE: Uptime = 5_000;
/// The largest message, with ample room for its topic and its header.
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
    /// Waiting to try again.
    Pausing,
    /// Waiting for the socket.
    Opening,
    /// With the topics to subscribe to once the relay accepts.
    Connecting(Vec<String>),
    Subscribing,
    Open,
    /// Open, and waiting for the answer to a ping.
    Pinged,
}

pub struct MqttClient {
    relay: Relay,
    state: State,
    /// When the present state times out.
    deadline: Uptime,
    /// How many attempts to connect have failed in a row.
    failures: u32,
    /// Why the connection last failed. `None` again once it is open.
    pub connect_error: Option<ConnectError>,
    /// The start of a packet, since a WebSocket message may end anywhere.
    buffer: Vec<u8>,
    /// How many bytes are still to be skipped of a packet that is too large.
    skipping: usize,
    commands: Vec<Command>,
}

impl MqttClient {
    /// `is_https` is about the page, which may then not use a plain `ws://` relay.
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
        self.state = state;
        self.deadline = until;
    }

    fn send(&mut self, packet: Packet) {
        if let Ok(bytes) = packet.encode() {
            self.commands.push(Command::Send(bytes.as_ref().to_vec()));
        }
    }

    fn fail(&mut self, connect_error: ConnectError, now: Uptime) {
        self.commands.push(Command::Close);
        self.connect_error = Some(connect_error);
        self.buffer.clear();
        self.skipping = 0;
        let pause = (FIRST_PAUSE << self.failures.min(5)).min(LONGEST_PAUSE);
        self.enter(State::Pausing, now + pause);
        self.failures = self.failures.saturating_add(1);
    }

    /// Does what is due once the present state has timed out.
    pub fn tick(&mut self, now: Uptime) {
        if now < self.deadline || self.connect_error == Some(ConnectError::MixedContent) {
            return;
        }
        match self.state {
            State::Pausing => {
                self.commands.push(Command::Open(self.relay.address.clone()));
                self.enter(State::Opening, now + TIMEOUT);
            }
            State::Open => {
                self.send(Packet::Pingreq);
                self.enter(State::Pinged, now + TIMEOUT);
            }
            State::Opening | State::Connecting(_) | State::Subscribing | State::Pinged => {
                self.fail(ConnectError::Silent, now)
            }
        }
    }

    /// Pings or reconnects at the next tick. After a device has slept or changed networks, its
    /// socket may be dead without having closed.
    pub fn wake(&mut self, now: Uptime) {
        if matches!(self.state, State::Pausing | State::Open) {
            self.deadline = now;
        }
    }

    /// The socket has opened, so the MQTT handshake can start.
    pub fn opened(&mut self, options: ConnectOptions, now: Uptime) {
        let ConnectOptions { client, topics, will } = options;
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

    /// Takes in `bytes` from the socket, and gives the envelopes of the packets that they complete.
    pub fn received(&mut self, bytes: &[u8], now: Uptime) -> Vec<Envelope> {
        let mut buffer = std::mem::take(&mut self.buffer);
        buffer.extend_from_slice(bytes);
        let mut unread = &buffer[..];
        let mut envelopes = Vec::new();
        while self.state != State::Pausing {
            match self.next_packet(&mut unread) {
                Ok(Some(packet)) => envelopes.extend(self.handle(packet, now)),
                Ok(None) => break,
                Err(error) => {
                    self.fail(error, now);
                    return Vec::new();
                }
            }
        }
        if self.state != State::Pausing {
            let read = buffer.len() - unread.len();
            buffer.drain(..read);
            self.buffer = buffer;
        }
        envelopes
    }

    /// Takes the first whole packet off `unread`, and skips any that are too large. `None` if more
    /// bytes are needed.
    fn next_packet(&mut self, unread: &mut &[u8]) -> Result<Option<Packet>, ConnectError> {
        loop {
            let skipped = self.skipping.min(unread.len());
            self.skipping -= skipped;
            *unread = &unread[skipped..];
            let length = match Header::decode(unread) {
                Ok(header) => total_len(header.remaining_len as usize).unwrap_or(usize::MAX),
                Err(error) if error.is_eof() => return Ok(None),
                Err(_) => return Err(ConnectError::NotMqtt),
            };
            if length > LARGEST_PACKET {
                self.skipping = length;
                continue;
            }
            let Some((bytes, rest)) = unread.split_at_checked(length) else { return Ok(None) };
            let Ok(Some(packet)) = Packet::decode(bytes) else { return Err(ConnectError::NotMqtt) };
            *unread = rest;
            return Ok(Some(packet));
        }
    }

    /// Gives the envelope of a packet that publishes one.
    fn handle(&mut self, packet: Packet, now: Uptime) -> Option<Envelope> {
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
                self.connect_error = None;
                self.failures = 0;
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
