//! An endpoint and its relays: all that the page needs to drive one live table, or one sync.

use super::{Command, ConnectError, Envelope, MqttClient, Subscription, Uptime};
use crate::{library::Library, model::live::Relay};

/// How long the page may wait between two inputs.
const TICK: Uptime = 500;

/// One device's end of a conversation in encrypted envelopes, which the relays may lose or double.
pub trait Endpoint {
    fn subscription(&mut self) -> Subscription;

    /// A relay has opened, and none was open before.
    fn connect(&mut self, library: &mut Library);

    /// One more relay has opened, which may reach a device that the others don't.
    fn greet(&mut self);

    fn library_changed(&mut self) {}

    /// The least time between two of its envelopes.
    fn send_gap(&self) -> Uptime;

    fn receive(&mut self, library: &mut Library, envelope: &Envelope, now: Uptime);

    /// The envelope that is due, if one is.
    fn next_envelope(&mut self, library: &mut Library, now: Uptime) -> Option<Envelope>;
}

pub enum SocketEvent {
    Opened,
    Received(Vec<u8>),
    Closed,
}

pub enum Input {
    /// With the index of the socket's relay.
    Socket(usize, SocketEvent),
    /// The library or the endpoint may have changed.
    Changed,
    /// Time has passed.
    Tick,
    /// The page is in view again, the device has slept, or the network is back.
    Woke,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum RelayStatus {
    #[default]
    Connecting,
    /// With the hosts of the relays that are not needed for that, and are failing.
    Open { failing: Vec<String> },
    /// Every relay has failed, the first for this reason. They are tried again.
    Failed(ConnectError),
}

impl RelayStatus {
    pub fn is_open(&self) -> bool {
        matches!(self, Self::Open { .. })
    }
}

pub struct Connection<E> {
    pub endpoint: E,
    clients: Vec<MqttClient>,
    /// The earliest time for the next envelope.
    may_send_at: Uptime,
}

impl<E: Endpoint> Connection<E> {
    /// `is_https` is about the page.
    pub fn new(endpoint: E, relays: &[Relay], is_https: bool) -> Self {
        let clients = relays.iter().map(|relay| MqttClient::new(relay.clone(), is_https)).collect();
        Self { endpoint, clients, may_send_at: Uptime::MIN }
    }

    fn is_open(&self) -> bool {
        self.clients.iter().any(MqttClient::is_open)
    }

    pub fn status(&self) -> RelayStatus {
        let failing = || self.clients.iter().filter(|client| client.connect_error.is_some());
        if self.is_open() {
            let failing = failing().map(|client| client.relay.host().to_owned()).collect();
            return RelayStatus::Open { failing };
        }
        match self.clients.first().and_then(|first| first.connect_error) {
            Some(error) if failing().count() == self.clients.len() => RelayStatus::Failed(error),
            _ => RelayStatus::Connecting,
        }
    }

    /// Gives what the sockets should do, each with the index of its relay.
    pub fn handle(
        &mut self,
        library: &mut Library,
        input: &Input,
        now: Uptime,
    ) -> Vec<(usize, Command)> {
        match input {
            Input::Socket(index, event) => self.handle_socket(library, *index, event, now),
            Input::Woke => {
                for client in &mut self.clients {
                    client.wake(now);
                }
            }
            Input::Changed => self.endpoint.library_changed(),
            Input::Tick => {}
        }
        for client in &mut self.clients {
            client.tick(now);
        }
        if self.is_open()
            && now >= self.may_send_at
            && let Some(envelope) = self.endpoint.next_envelope(library, now)
        {
            self.publish(&envelope, now);
        }
        self.take_commands()
    }

    fn handle_socket(
        &mut self,
        library: &mut Library,
        index: usize,
        event: &SocketEvent,
        now: Uptime,
    ) {
        let was_any_open = self.is_open();
        let Some(client) = self.clients.get_mut(index) else { return };
        match event {
            SocketEvent::Opened => {
                client.opened(library.new_id(), self.endpoint.subscription(), now)
            }
            SocketEvent::Closed => client.closed(now),
            SocketEvent::Received(bytes) => {
                let was_open = client.is_open();
                let arrived = client.received(bytes, now);
                if client.is_open() && !was_any_open {
                    self.endpoint.connect(library);
                } else if client.is_open() && !was_open {
                    self.endpoint.greet();
                }
                for envelope in &arrived {
                    self.endpoint.receive(library, envelope, now);
                }
            }
        }
    }

    /// How long from `now` the next [`Input::Tick`] is due.
    pub fn next_tick(&self, now: Uptime) -> Uptime {
        if self.may_send_at > now { self.may_send_at - now } else { TICK }
    }

    fn publish(&mut self, envelope: &Envelope, now: Uptime) {
        self.may_send_at = now + self.endpoint.send_gap();
        for client in self.clients.iter_mut().filter(|client| client.is_open()) {
            client.publish(envelope.clone(), now);
        }
    }

    /// Sends one last envelope. The sockets then close with no MQTT disconnect, so that the relays
    /// tell the others that this device has gone.
    pub fn finish(&mut self, last: &Envelope, now: Uptime) -> Vec<(usize, Command)> {
        self.publish(last, now);
        self.take_commands()
    }

    fn take_commands(&mut self) -> Vec<(usize, Command)> {
        let mut commands = Vec::new();
        for (index, client) in self.clients.iter_mut().enumerate() {
            commands.extend(client.take_commands().into_iter().map(|command| (index, command)));
        }
        commands
    }
}
