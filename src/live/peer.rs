//! One device's end of a live table: envelopes in, and envelopes out.

use super::{
    Cipher, Connection, Endpoint, Envelope, LiveEvent, Notice, Numbering, OtherVersion, Presence,
    RelayStatus, SEND_GAP, Subscription, Topic, Uptime, guest::Guest, host::Host,
    peer_context::PeerContext,
};
use crate::{
    library::Library,
    model::live::{Key, Live, PublicKey, Room, SeatStatus},
    play::Place,
};

/// A device on another protocol writes every few seconds, so after this long it has gone.
const OTHER_VERSION_LASTS: Uptime = 16_000;

/// How a device's connection to a live table stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TableStatus {
    pub relays: RelayStatus,
    pub presence: Presence,
}

impl TableStatus {
    /// Nobody counts as present while every relay is out of reach.
    pub fn of(connection: &Connection<Peer>) -> Self {
        let relays = connection.status();
        let presence =
            if relays.is_open() { connection.endpoint.presence() } else { Presence::default() };
        Self { relays, presence }
    }
}

enum Side {
    Host(Host),
    Guest(Box<Guest>),
}

pub struct Peer {
    place: Place,
    room: Room,
    host_key: Option<PublicKey>,
    own_key: Key,
    cipher: Cipher,
    numbering: Numbering,
    side: Side,
    events: Vec<LiveEvent>,
    /// With when it was last heard.
    other_version: Option<(OtherVersion, Uptime)>,
}

impl Peer {
    /// `None` if `place` has no live record.
    pub fn new(library: &mut Library, place: &Place) -> Option<Self> {
        let own_key = library.own_live_key(place)?;
        let access = library.live(place)?.access.clone();
        Some(Self {
            place: place.clone(),
            cipher: Cipher::new(&access.room.key, &own_key, library.dice()),
            numbering: Numbering::new(library),
            side: Side::new(place, access.host_key),
            room: access.room,
            host_key: access.host_key,
            own_key,
            events: Vec::new(),
            other_version: None,
        })
    }

    fn is_for(&self, live: &Live) -> bool {
        live.access.room == self.room
            && live.access.host_key == self.host_key
            && live.own_key.as_ref() == Some(&self.own_key)
    }

    /// Whether this tab should still hold the connection, with these keys and relays.
    pub fn is_wanted(&self, library: &Library) -> bool {
        library.document(&self.place).is_some()
            && library
                .live(&self.place)
                .is_some_and(|live| live.on && live.tab == library.tab() && self.is_for(&live))
    }

    /// Gives `None` where the envelope is from another protocol, or is not readable at all.
    fn read_notice(&mut self, envelope: &Envelope, now: Uptime) -> Option<Notice> {
        let other_version = match self.cipher.decrypt_notice(envelope)? {
            Ok(notice) => return Some(notice),
            Err(error) => error.other_version()?,
        };
        self.other_version = Some((other_version, now));
        // Any notice of ours shows that device which of the two needs an update.
        if let Side::Host(host) = &mut self.side {
            host.must_announce = true;
        }
        None
    }

    fn with_context<'a>(
        &'a mut self,
        library: &'a mut Library,
        now: Uptime,
    ) -> (&'a mut Side, PeerContext<'a>) {
        let Self { side, cipher, numbering, events, .. } = self;
        (side, PeerContext { library, cipher, numbering, events, now })
    }

    /// What a connection that is no longer wanted sends before it closes.
    pub fn closing_envelope(&mut self, library: &mut Library, now: Uptime) -> Option<Envelope> {
        let status = match library.live(&self.place) {
            Some(live) if !self.is_for(&live) => SeatStatus::Rekeyed,
            // Another tab takes over.
            Some(live) if live.on && library.document(&self.place).is_some() => return None,
            _ => SeatStatus::Ended,
        };
        match self.with_context(library, now) {
            (Side::Host(host), mut context) => host.tell_all(&mut context, status),
            (Side::Guest(_), _) => None,
        }
    }

    pub fn turn_away(&mut self, device: PublicKey) {
        if let Side::Host(host) = &mut self.side {
            host.turn_away(device);
        }
    }

    pub fn presence(&self) -> Presence {
        let presence = match &self.side {
            Side::Host(host) => host.presence(),
            Side::Guest(guest) => Presence { host: guest.hears_host(), ..Presence::default() },
        };
        Presence { other_version: self.other_version.map(|(version, _)| version), ..presence }
    }

    pub fn take_events(&mut self) -> Vec<LiveEvent> {
        std::mem::take(&mut self.events)
    }
}

impl Endpoint for Peer {
    fn subscription(&mut self) -> Subscription {
        let (topics, will_topic) = match self.side {
            Side::Host(_) => (
                vec![Topic::ToHost, Topic::NoticesToHost, Topic::NoticesToPlayers],
                Topic::NoticesToPlayers,
            ),
            Side::Guest(_) => {
                (vec![Topic::ToPlayers, Topic::NoticesToPlayers], Topic::NoticesToHost)
            }
        };
        let gone = Notice::Gone(self.cipher.public_key);
        Subscription {
            topics: topics.into_iter().map(|topic| self.cipher.topic(topic)).collect(),
            will: Some(self.cipher.encrypt_notice(will_topic, &gone)),
        }
    }

    fn connect(&mut self, library: &mut Library) {
        // As an edit of the place, this also shows whether a GM has begun another evening. If the
        // record has gone, the connection is about to end anyway.
        _ = library.edit_place(&self.place, |state, sources| {
            if let Some(live) = &mut state.live {
                live.begin_run(sources.now());
            }
            Ok(())
        });
        self.numbering.begin(library.live(&self.place).map_or(0, |live| live.run));
        self.side = Side::new(&self.place, self.host_key);
    }

    fn greet(&mut self) {
        match &mut self.side {
            Side::Host(host) => host.must_announce = true,
            Side::Guest(guest) => guest.report_at_once(),
        }
    }

    fn library_changed(&mut self) {
        match &mut self.side {
            Side::Host(host) => host.may_have_news = true,
            Side::Guest(guest) => guest.may_have_news = true,
        }
    }

    fn send_gap(&self) -> Uptime {
        match self.side {
            Side::Host(_) => SEND_GAP,
            Side::Guest(_) => 0,
        }
    }

    fn receive(&mut self, library: &mut Library, envelope: &Envelope, now: Uptime) {
        if !self.is_wanted(library) {
            return;
        }
        let is_on = |topic| envelope.topic == self.cipher.topic(topic);
        if is_on(Topic::ToHost) || is_on(Topic::ToPlayers) {
            match self.with_context(library, now) {
                (Side::Host(host), mut context) => host.receive(&mut context, &envelope.bytes),
                (Side::Guest(guest), mut context) => guest.receive(&mut context, &envelope.bytes),
            }
        } else if let Some(notice) = self.read_notice(envelope, now) {
            match self.with_context(library, now) {
                (Side::Host(host), mut context) => host.take_notice(&mut context, &notice),
                (Side::Guest(guest), mut context) => guest.take_notice(&mut context, &notice),
            }
        }
    }

    fn next_envelope(&mut self, library: &mut Library, now: Uptime) -> Option<Envelope> {
        if !self.is_wanted(library) {
            return None;
        }
        self.other_version.take_if(|(_, heard)| now - *heard > OTHER_VERSION_LASTS);
        // Starting afresh lets the GM come back on another device, whose numbers may be lower.
        if let Side::Guest(guest) = &mut self.side
            && guest.has_lost_host(now)
        {
            self.connect(library);
        }
        match self.with_context(library, now) {
            (Side::Host(host), mut context) => host.next_envelope(&mut context),
            (Side::Guest(guest), mut context) => guest.next_envelope(&mut context),
        }
    }
}

impl Side {
    fn new(place: &Place, host_key: Option<PublicKey>) -> Self {
        match place {
            Place::Table(id) => Self::Host(Host::new(id.clone())),
            Place::Sheet(id) => Self::Guest(Box::new(Guest::new(id.clone(), host_key))),
        }
    }
}
