//! One device's end of a live table, in parcels.

use super::{
    Cipher, ConnectOptions, Envelope, LiveEvent, Presence, Uptime, context::PeerContext,
    guest::Guest, host::Host,
};
use crate::{
    format::Cause,
    library::Library,
    model::live::{Access, Live, Relay, SeatStatus},
    play::Place,
    rules::id::DeviceId,
};

enum Side {
    Host(Host),
    Guest(Guest),
}

pub struct Peer {
    place: Place,
    access: Access,
    cipher: Cipher,
    side: Side,
    news: Vec<LiveEvent>,
    outdated: bool,
}

impl Peer {
    pub fn new(library: &mut Library, live: &Live) -> Self {
        let device = live.visit().map(|visit| visit.device.clone());
        let side = match &live.place {
            Place::Table(id) => Side::Host(Host::new(id.clone())),
            Place::Sheet(id) => Side::Guest(Guest::new(id.clone())),
        };
        let cipher = Cipher::new(&live.access.key, device, library.dice());
        Self {
            place: live.place.clone(),
            access: live.access.clone(),
            cipher,
            side,
            news: Vec::new(),
            outdated: false,
        }
    }

    pub fn relay(&self) -> &Relay {
        &self.access.relay
    }

    /// Whether this tab should still hold the connection, with this key.
    pub fn is_wanted(&self, library: &Library) -> bool {
        library.wanted_live().iter().any(|live| {
            live.place == self.place && live.tab == library.tab() && live.access == self.access
        })
    }

    /// Starts a connection, and gives what the relay needs to know of it.
    pub fn connect(&mut self, library: &mut Library) -> ConnectOptions {
        // If the record has gone, the connection is about to end anyway.
        _ = library.edit_live(&self.place, |live| live.run = live.run.saturating_add(1));
        let live = library.live(&self.place);
        self.cipher.begin(live.as_ref().map_or(0, |live| live.run));
        let (all, table) = (self.cipher.players_topic(None), self.cipher.hosts_topic());
        let (topics, will) = match &mut self.side {
            Side::Host(host) => {
                *host = Host::new(host.table.clone());
                (vec![table], all)
            }
            Side::Guest(guest) => {
                *guest = Guest::new(guest.character.clone());
                (
                    vec![
                        all,
                        self.cipher.players_topic(
                            live.as_ref().and_then(|live| live.visit()).map(|visit| &visit.device),
                        ),
                    ],
                    table,
                )
            }
        };
        ConnectOptions { client: self.cipher.line(), topics, will: self.cipher.last_will(will) }
    }

    /// Takes in `arrived`, and gives all that is due. `changed` says that the library may have.
    pub fn turn(
        &mut self,
        library: &mut Library,
        arrived: &[Envelope],
        changed: bool,
        now: Uptime,
    ) -> Vec<Envelope> {
        let mut messages = Vec::new();
        for opened in arrived.iter().filter_map(|envelope| self.cipher.open(envelope)) {
            self.outdated |=
                opened.as_ref().is_err_and(|error| matches!(error.cause(), Cause::NewerVersion(_)));
            messages.extend(opened);
        }
        let mut context =
            PeerContext { library, cipher: &mut self.cipher, news: &mut self.news, now };
        match &mut self.side {
            Side::Host(host) => host.turn(&mut context, messages, changed),
            Side::Guest(guest) => guest.turn(&mut context, messages, changed),
        }
    }

    /// The last words of a connection that is no longer wanted.
    pub fn farewell(&mut self, library: &Library) -> Vec<Envelope> {
        let Side::Host(host) = &self.side else { return Vec::new() };
        match library.live(&self.place) {
            Some(live) if live.access != self.access => {
                host.tell_all(&mut self.cipher, SeatStatus::Rekeyed)
            }
            Some(live) if live.on && library.document(&self.place).is_some() => Vec::new(),
            _ => host.tell_all(&mut self.cipher, SeatStatus::Ended),
        }
    }

    pub fn turn_away(&mut self, device: &DeviceId) {
        if let Side::Host(host) = &mut self.side {
            host.turn_away(device);
        }
    }

    pub fn presence(&self) -> Presence {
        let presence = match &self.side {
            Side::Host(host) => host.presence(),
            Side::Guest(guest) => Presence { host: guest.hears_host, ..Presence::default() },
        };
        Presence { outdated: self.outdated, ..presence }
    }

    pub fn take_events(&mut self) -> Vec<LiveEvent> {
        std::mem::take(&mut self.news)
    }
}
