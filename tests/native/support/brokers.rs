//! MQTT brokers in memory, for tests of whole connections: their relays, their timers and their pace.

use mqtt_proto::{
    QosPid,
    v3::{Connack, ConnectReturnCode, Packet, Publish, Suback},
};
use skillwright::{
    library::Library,
    live::{Command, Connection, Endpoint, Input, SocketEvent, Uptime},
    model::live::Relay,
};
use std::collections::{BTreeMap, BTreeSet};

/// The index of a device, and that of a relay.
type Socket = (usize, usize);

#[derive(Default)]
struct Client {
    topics: Vec<String>,
    will: Option<Publish>,
}

pub struct Published {
    pub at: Uptime,
    pub device: usize,
    pub relay: usize,
    pub bytes: Vec<u8>,
}

#[derive(Default)]
pub struct Brokers {
    pub now: Uptime,
    pub traffic: Vec<Published>,
    /// Every so many messages, one is lost.
    pub loses_one_in: Option<usize>,
    /// The devices whose timers run only once a minute.
    pub throttled: BTreeSet<usize>,
    clients: BTreeMap<Socket, Client>,
    unreachable: BTreeSet<Socket>,
    inboxes: BTreeMap<usize, Vec<Input>>,
}

pub fn two_relays() -> Vec<Relay> {
    vec![Relay::at("ws://one"), Relay::at("ws://two")]
}

impl Brokers {
    pub const STEP: Uptime = 20;

    /// Cuts a device off from a relay, or lets it reach that again.
    pub fn set_reachable(&mut self, device: usize, relay: usize, is_reachable: bool) {
        if is_reachable {
            self.unreachable.remove(&(device, relay));
        } else {
            self.unreachable.insert((device, relay));
            self.close((device, relay));
            self.tell((device, relay), SocketEvent::Closed);
        }
    }

    /// Ends a device's sockets, as closing its page does.
    pub fn close_page(&mut self, device: usize) {
        for relay in 0..two_relays().len() {
            self.close((device, relay));
        }
        self.inboxes.remove(&device);
    }

    /// Gives a device what has arrived for it, and carries out what it sends.
    pub fn drive<E: Endpoint>(
        &mut self,
        device: usize,
        connection: &mut Connection<E>,
        library: &mut Library,
    ) {
        let mut inputs = self.inboxes.remove(&device).unwrap_or_default();
        if !self.throttled.contains(&device) || self.now % 60_000 == 0 {
            inputs.push(Input::Tick);
        }
        if !library.take_changes().is_empty() {
            inputs.push(Input::Changed);
        }
        for input in inputs {
            for (relay, command) in connection.handle(library, &input, self.now) {
                self.carry_out((device, relay), command);
            }
        }
    }

    fn tell(&mut self, (device, relay): Socket, event: SocketEvent) {
        self.inboxes.entry(device).or_default().push(Input::Socket(relay, event));
    }

    fn send(&mut self, socket: Socket, packet: Packet) {
        self.tell(socket, SocketEvent::Received(packet.encode().unwrap().as_ref().to_vec()));
    }

    fn close(&mut self, socket: Socket) {
        if let Some(will) = self.clients.remove(&socket).and_then(|client| client.will) {
            self.pass_on(socket.1, &will);
        }
    }

    fn pass_on(&mut self, relay: usize, publish: &Publish) {
        let topic = publish.topic_name.to_string();
        let listeners = self
            .clients
            .iter()
            .filter(|(it, client)| it.1 == relay && client.topics.contains(&topic));
        for socket in listeners.map(|(socket, _)| *socket).collect::<Vec<_>>() {
            self.send(socket, Packet::Publish(publish.clone()));
        }
    }

    pub fn carry_out(&mut self, socket: Socket, command: Command) {
        match command {
            Command::Open(_) if self.unreachable.contains(&socket) => {
                self.tell(socket, SocketEvent::Closed)
            }
            Command::Open(_) => {
                self.clients.insert(socket, Client::default());
                self.tell(socket, SocketEvent::Opened);
            }
            Command::Close => self.close(socket),
            Command::Send(bytes) => {
                self.take_packet(socket, Packet::decode(&bytes).unwrap().unwrap())
            }
        }
    }

    fn take_packet(&mut self, socket: Socket, packet: Packet) {
        let Some(client) = self.clients.get_mut(&socket) else { return };
        match packet {
            Packet::Connect(connect) => {
                client.will = connect
                    .last_will
                    .map(|it| Publish::new(QosPid::Level0, it.topic_name, it.message));
                self.send(
                    socket,
                    Packet::Connack(Connack::new(false, ConnectReturnCode::Accepted)),
                );
            }
            Packet::Subscribe(subscribe) => {
                client.topics =
                    subscribe.topics.iter().map(|(topic, _)| topic.to_string()).collect();
                let granted =
                    subscribe.topics.iter().map(|(_, quality)| (*quality).into()).collect();
                self.send(socket, Packet::Suback(Suback::new(subscribe.pid, granted)));
            }
            Packet::Pingreq => self.send(socket, Packet::Pingresp),
            Packet::Publish(publish) => {
                let (device, relay) = socket;
                self.traffic.push(Published {
                    at: self.now,
                    device,
                    relay,
                    bytes: publish.payload.to_vec(),
                });
                if self.loses_one_in.is_none_or(|every| !self.traffic.len().is_multiple_of(every)) {
                    self.pass_on(relay, &publish);
                }
            }
            other => panic!("a client sent {other:?}"),
        }
    }
}
