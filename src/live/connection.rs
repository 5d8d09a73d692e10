//! A peer and its MQTT client: all that the page needs to drive one live table.

use super::{Command, MqttClient, Peer, Presence, Uptime};
use crate::{library::Library, model::live::Live};

pub enum Input {
    Opened,
    Received(Vec<u8>),
    Closed,
    /// The library may have changed.
    Changed,
    /// Time has passed.
    Tick,
    /// The page is in view again, or the network is back.
    Woke,
}

pub struct Connection {
    pub peer: Peer,
    pub mqtt: MqttClient,
}

impl Connection {
    pub fn new(library: &mut Library, live: &Live, is_https: bool) -> Self {
        let peer = Peer::new(library, live);
        Self { mqtt: MqttClient::new(peer.relay().clone(), is_https), peer }
    }

    pub fn handle(&mut self, library: &mut Library, input: &Input, now: Uptime) -> Vec<Command> {
        let mut arrived = Vec::new();
        match input {
            Input::Opened => self.mqtt.opened(self.peer.connect(library), now),
            Input::Received(bytes) => arrived = self.mqtt.received(bytes, now),
            Input::Closed => self.mqtt.closed(now),
            Input::Woke => self.mqtt.wake(now),
            Input::Changed => self.peer.library_changed(),
            Input::Tick => {}
        }
        self.mqtt.tick(now);
        if self.mqtt.is_open() && self.peer.is_wanted(library) {
            for envelope in self.peer.exchange(library, &arrived, now) {
                self.mqtt.publish(envelope);
            }
        }
        self.mqtt.take_commands()
    }

    /// Sends the closing messages. The socket then closes with no MQTT disconnect, so that the
    /// relay tells the others that this device has gone.
    pub fn finish(mut self, library: &Library) -> Vec<Command> {
        if self.mqtt.is_open() {
            for envelope in self.peer.closing_messages(library) {
                self.mqtt.publish(envelope);
            }
        }
        let mut commands = self.mqtt.take_commands();
        commands.push(Command::Close);
        commands
    }

    /// Nobody counts as present while the relay is out of reach.
    pub fn presence(&self) -> Presence {
        if self.mqtt.is_open() { self.peer.presence() } else { Presence::default() }
    }
}
