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
/// The same just after waking, when a socket may be dead without having closed.
const WAKE_TIMEOUT: Uptime = 1_500;
/// After this much silence, the relay is pinged.
const PING_AFTER: Uptime = 7_000;
/// So it is after this long with nothing sent, since MQTT's keep-alive counts only what we send.
const KEEP_ALIVE_PING_AFTER: Uptime = 30_000;
/// A connection that lasts this long has worked. One that ends sooner is one more failure in a row.
const STABLE_AFTER: Uptime = 10_000;
/// How long the relay should wait to hear from us. A hidden tab may run only once a minute.
const KEEP_ALIVE_SECONDS: u16 = 120;
/// The first failure is tried again at once. Then the pause starts at this, and doubles each time.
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
    #[error("The relay can't be reached, so check this device's network.")]
    Unreachable,
    #[error("The relay does not answer, so check this device's network.")]
    Silent,
    #[error("The connection was lost, and comes back by itself once it can.")]
    Lost,
    #[error("The relay refused the user or the password.")]
    Password,
    #[error("The relay refused the connection.")]
    Refused,
    #[error("What answers at that address is no MQTT relay.")]
    NotMqtt,
    #[error(
        "The relay can't be reached, and the browser may be blocking ws:// on this HTTPS page."
    )]
    MixedContent,
}

pub struct Subscription {
    pub topics: Vec<String>,
    /// For the relay to publish when the connection ends.
    pub will: Option<Envelope>,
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
    pub relay: Relay,
    is_https: bool,
    state: State,
    /// When the present state times out.
    deadline: Uptime,
    /// When the present connection was accepted.
    opened_at: Uptime,
    last_sent: Uptime,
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
    /// `is_https` is about the page, which the browser may then bar from a plain `ws://` relay.
    pub fn new(relay: Relay, is_https: bool) -> Self {
        Self {
            relay,
            is_https,
            opened_at: 0,
            last_sent: 0,
            state: State::Pausing,
            deadline: Uptime::MIN,
            failures: 0,
            connect_error: None,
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

    fn send(&mut self, packet: Packet, now: Uptime) {
        self.last_sent = now;
        if let Ok(bytes) = packet.encode() {
            self.commands.push(Command::Send(bytes.as_ref().to_vec()));
        }
    }

    fn fail(&mut self, connect_error: ConnectError, now: Uptime) {
        self.commands.push(Command::Close);
        self.connect_error = Some(connect_error);
        self.buffer.clear();
        self.skipping = 0;
        if self.is_open() && now - self.opened_at >= STABLE_AFTER {
            self.failures = 0;
        }
        let pause = match self.failures {
            0 => 0,
            failures => (FIRST_PAUSE << failures.min(5)).min(LONGEST_PAUSE),
        };
        self.enter(State::Pausing, now + pause);
        self.failures = self.failures.saturating_add(1);
    }

    /// Does what is due by `now`.
    pub fn tick(&mut self, now: Uptime) {
        let is_due = now >= self.deadline;
        match self.state {
            State::Open if is_due || now - self.last_sent >= KEEP_ALIVE_PING_AFTER => {
                self.ping(TIMEOUT, now)
            }
            State::Opening | State::Connecting(_) | State::Subscribing | State::Pinged
                if is_due =>
            {
                self.fail(ConnectError::Silent, now)
            }
            _ => {}
        }
        if self.state == State::Pausing && now >= self.deadline {
            self.commands.push(Command::Open(self.relay.address.clone()));
            self.enter(State::Opening, now + TIMEOUT);
        }
    }

    fn ping(&mut self, timeout: Uptime, now: Uptime) {
        self.send(Packet::Pingreq, now);
        self.enter(State::Pinged, now + timeout);
    }

    /// After a device has slept or changed networks, its socket may be dead without having closed.
    pub fn wake(&mut self, now: Uptime) {
        self.failures = 0;
        match self.state {
            State::Pausing => self.deadline = now,
            State::Open => self.ping(WAKE_TIMEOUT, now),
            _ => self.deadline = self.deadline.min(now + WAKE_TIMEOUT),
        }
    }

    /// The socket has opened, so the MQTT handshake can start.
    pub fn opened(&mut self, client: ConnectionId, subscription: Subscription, now: Uptime) {
        let Subscription { topics, will } = subscription;
        let Relay { user, password, .. } = &self.relay;
        let connect = Connect {
            last_will: will.and_then(|will| {
                let topic = TopicName::try_from(will.topic.as_str()).ok()?;
                Some(LastWill::new(QoS::Level0, topic, will.bytes.into()))
            }),
            // MQTT takes no password without a user, though that may be empty.
            username: (!user.is_empty() || !password.is_empty()).then(|| user.as_str().into()),
            password: (!password.is_empty()).then(|| password.clone().into()),
            ..Connect::new(client.to_string().into(), KEEP_ALIVE_SECONDS)
        };
        self.send(Packet::Connect(connect), now);
        self.enter(State::Connecting(topics), now + TIMEOUT);
    }

    pub fn closed(&mut self, now: Uptime) {
        match self.state {
            State::Pausing => {}
            State::Opening if self.is_https && self.relay.is_plain() => {
                self.fail(ConnectError::MixedContent, now)
            }
            State::Opening => self.fail(ConnectError::Unreachable, now),
            State::Connecting(_) | State::Subscribing => self.fail(ConnectError::Refused, now),
            State::Open | State::Pinged => self.fail(ConnectError::Lost, now),
        }
    }

    pub fn publish(&mut self, Envelope { topic, bytes }: Envelope, now: Uptime) {
        if let Ok(topic) = TopicName::try_from(topic.as_str()) {
            self.send(Packet::Publish(Publish::new(QosPid::Level0, topic, bytes.into())), now);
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
                    self.send(Packet::Subscribe(Subscribe::new(Pid::default(), topics)), now);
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
                self.opened_at = now;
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
