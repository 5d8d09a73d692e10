//! One device's end of a live table, in parcels.

use super::{
    Greeting, Moment, News, Parcel, Post, Presence, context::Desk, guest::Guest, host::Host,
};
use crate::{
    format::Cause,
    library::Library,
    model::live::{Access, Live, Relay, Welcome},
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
    post: Post,
    side: Side,
    news: Vec<News>,
    outdated: bool,
}

impl Peer {
    pub fn new(library: &mut Library, live: &Live) -> Self {
        let device = live.visit().map(|visit| visit.device.clone());
        let side = match &live.place {
            Place::Table(id) => Side::Host(Host::new(id.clone())),
            Place::Sheet(id) => Side::Guest(Guest::new(id.clone())),
        };
        let post = Post::new(&live.access.key, device, library.dice());
        Self {
            place: live.place.clone(),
            access: live.access.clone(),
            post,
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
    pub fn connect(&mut self, library: &mut Library) -> Greeting {
        // If the record has gone, the connection is about to end anyway.
        _ = library.edit_live(&self.place, |live| live.run = live.run.saturating_add(1));
        let live = library.live(&self.place);
        self.post.begin(live.as_ref().map_or(0, |live| live.run));
        let (all, table) = (self.post.players_topic(None), self.post.hosts_topic());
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
                        self.post.players_topic(
                            live.as_ref().and_then(|live| live.visit()).map(|visit| &visit.device),
                        ),
                    ],
                    table,
                )
            }
        };
        Greeting { client: self.post.line(), topics, will: self.post.last_will(will) }
    }

    /// Takes in `arrived`, and gives all that is due. `changed` says that the library may have.
    pub fn turn(
        &mut self,
        library: &mut Library,
        arrived: &[Parcel],
        changed: bool,
        now: Moment,
    ) -> Vec<Parcel> {
        let mut letters = Vec::new();
        for opened in arrived.iter().filter_map(|parcel| self.post.open(parcel)) {
            self.outdated |=
                opened.as_ref().is_err_and(|fault| matches!(fault.cause(), Cause::NewerVersion(_)));
            letters.extend(opened);
        }
        let mut desk = Desk { library, post: &mut self.post, news: &mut self.news, now };
        match &mut self.side {
            Side::Host(host) => host.turn(&mut desk, letters, changed),
            Side::Guest(guest) => guest.turn(&mut desk, letters, changed),
        }
    }

    /// The last words of a connection that is no longer wanted.
    pub fn farewell(&mut self, library: &Library) -> Vec<Parcel> {
        let Side::Host(host) = &self.side else { return Vec::new() };
        match library.live(&self.place) {
            Some(live) if live.access != self.access => {
                host.tell_all(&mut self.post, Welcome::Rekeyed)
            }
            Some(live) if live.on && library.authored(&self.place).is_some() => Vec::new(),
            _ => host.tell_all(&mut self.post, Welcome::Ended),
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

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }
}
