//! A peer on a wire: all that the page needs to drive one live table.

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
            Input::Changed | Input::Tick => {}
        }
        self.mqtt.tick(now);
        if self.mqtt.is_open() && self.peer.is_wanted(library) {
            let due = self.peer.turn(library, &arrived, matches!(input, Input::Changed), now);
            due.into_iter().for_each(|envelope| self.mqtt.publish(envelope));
        }
        self.mqtt.take_commands()
    }

    /// Says its last words. The socket then closes with no goodbye, so that the relay tells the
    /// others that this device has gone.
    pub fn finish(mut self, library: &Library) -> Vec<Command> {
        if self.mqtt.is_open() {
            self.peer
                .farewell(library)
                .into_iter()
                .for_each(|envelope| self.mqtt.publish(envelope));
        }
        [self.mqtt.take_commands(), vec![Command::Close]].concat()
    }

    /// Nobody counts as there while the wire is down.
    pub fn presence(&self) -> Presence {
        if self.mqtt.is_open() { self.peer.presence() } else { Presence::default() }
    }
}
