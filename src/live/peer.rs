//! One device's end of a live table: envelopes in, and envelopes out.

use super::{
    Cipher, ConnectOptions, Envelope, LiveEvent, Message, MessageError, OtherVersion, Presence,
    Uptime, guest::Guest, host::Host, peer_context::PeerContext, protocol::AWAY_AFTER,
};
use crate::{
    library::Library,
    model::live::{Access, Live, Relay, SeatStatus},
    play::Place,
    rules::id::DeviceId,
};

enum Side {
    Host(Host),
    Guest(Box<Guest>),
}

pub struct Peer {
    place: Place,
    access: Access,
    cipher: Cipher,
    side: Side,
    events: Vec<LiveEvent>,
    /// With when it was last heard.
    other_version: Option<(OtherVersion, Uptime)>,
}

impl Peer {
    pub fn new(library: &mut Library, live: &Live) -> Self {
        let device = live.guest().map(|guest| guest.device.clone());
        Self {
            place: live.place.clone(),
            access: live.access.clone(),
            cipher: Cipher::new(&live.access.key, device, library.dice()),
            side: Side::new(&live.place),
            events: Vec::new(),
            other_version: None,
        }
    }

    pub fn relay(&self) -> &Relay {
        &self.access.relay
    }

    /// Whether this tab should still hold the connection, with this key.
    pub fn is_wanted(&self, library: &Library) -> bool {
        library.document(&self.place).is_some()
            && library.live(&self.place).is_some_and(|live| {
                live.on && live.tab == library.tab() && live.access == self.access
            })
    }

    /// Starts a connection, and gives what the relay needs to know of it.
    pub fn connect(&mut self, library: &mut Library) -> ConnectOptions {
        // As an edit of the place, this also shows whether a GM has begun another evening. If the
        // record has gone, the connection is about to end anyway.
        _ = library.edit_place(&self.place, |state, sources| {
            if let Some(live) = &mut state.live {
                live.begin_run(sources.now());
            }
            Ok(())
        });
        let live = library.live(&self.place);
        self.cipher.begin(live.as_ref().map_or(0, |live| live.run));
        self.side = Side::new(&self.place);
        let (all_players, host) = (self.cipher.players_topic(None), self.cipher.hosts_topic());
        let client = self.cipher.connection();
        match live.as_ref().and_then(|live| live.guest()) {
            Some(guest) => {
                let topics = vec![all_players, self.cipher.players_topic(Some(&guest.device))];
                ConnectOptions { client, topics, will: self.cipher.last_will(host) }
            }
            None => ConnectOptions {
                client,
                topics: vec![host],
                will: self.cipher.last_will(all_players),
            },
        }
    }

    /// Makes the next exchange look for news in the library.
    pub fn library_changed(&mut self) {
        match &mut self.side {
            Side::Host(host) => host.may_have_news = true,
            Side::Guest(guest) => guest.may_have_news = true,
        }
    }

    /// Takes in `arrived`, and gives all that is due to be sent.
    pub fn exchange(
        &mut self,
        library: &mut Library,
        arrived: &[Envelope],
        now: Uptime,
    ) -> Vec<Envelope> {
        let messages = self.decrypt(arrived, now);
        let mut context =
            PeerContext { library, cipher: &mut self.cipher, events: &mut self.events, now };
        match &mut self.side {
            Side::Host(host) => host.exchange(&mut context, messages),
            Side::Guest(guest) => guest.exchange(&mut context, messages),
        }
    }

    fn decrypt(&mut self, arrived: &[Envelope], now: Uptime) -> Vec<Message> {
        // A player's device writes every few seconds, and a GM's answers it.
        self.other_version.take_if(|(_, heard)| now - *heard > AWAY_AFTER);
        let mut messages = Vec::new();
        for envelope in arrived {
            let other_version = match self.cipher.decrypt(envelope) {
                Some(Ok(message)) => {
                    messages.push(message);
                    continue;
                }
                Some(Err(MessageError::NewerProtocol)) => OtherVersion::Newer,
                Some(Err(MessageError::OlderProtocol)) => OtherVersion::Older,
                Some(Err(MessageError::Unreadable(_))) | None => continue,
            };
            self.other_version = Some((other_version, now));
            // Any message of ours shows that device which of the two needs an update.
            if let Side::Host(host) = &mut self.side {
                host.must_greet = true;
            }
        }
        messages
    }

    /// What a connection that is no longer wanted sends before it closes.
    pub fn closing_messages(&mut self, library: &Library) -> Vec<Envelope> {
        let Side::Host(host) = &self.side else { return Vec::new() };
        match library.live(&self.place) {
            Some(live) if live.access != self.access => {
                host.tell_all(&mut self.cipher, SeatStatus::Rekeyed)
            }
            // Another tab takes over.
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
        Presence { other_version: self.other_version.map(|(version, _)| version), ..presence }
    }

    pub fn take_events(&mut self) -> Vec<LiveEvent> {
        std::mem::take(&mut self.events)
    }
}

impl Side {
    fn new(place: &Place) -> Self {
        match place {
            Place::Table(id) => Self::Host(Host::new(id.clone())),
            Place::Sheet(id) => Self::Guest(Box::new(Guest::new(id.clone()))),
        }
    }
}
