//! Devices at a live table, over a relay in memory that can drop, double and reorder messages.

use super::{character, scene::Scene};
use skillwright::{
    format::link::Link,
    library::{Library, LibraryError, Sources},
    live::{
        Applicant, Cipher, Endpoint, Envelope, Frame, JoinRequest, LiveEvent, Message, Peer,
        Presence, Subscription, Topic, Uptime, hosting, joining, tables_copy,
    },
    model::{
        Character, Invite, PlaceState,
        live::{Key, Live, PublicKey, Relay},
        merge::{Conflict, Difference, DifferenceKind, Merge, PartPath, Resolution},
        setup::RollButton,
    },
    play::{Recipients, Roll},
    rules::{
        game::{Game, Sheet},
        id::{Id, TableId},
    },
};
use std::sync::Arc;

/// The index of the GM's device. The players' follow it.
pub const GM: usize = 0;

pub struct Network {
    /// The tab that each device has open.
    pub tabs: Vec<Scene>,
    /// The index of the device that the GM is using, for a GM who has more than one.
    pub gms_device: usize,
    pub now: Uptime,
    /// Out of 100, how often a message is dropped, and as often doubled and delayed.
    pub unreliability: u64,
    /// All that was ever published.
    pub traffic: Vec<Envelope>,
    /// One for each of `tabs`.
    sockets: Vec<Socket>,
    underway: Vec<Delivery>,
    seed: u64,
}

#[derive(Default)]
struct Socket {
    peer: Option<Peer>,
    /// What the relay knows of it while it is connected.
    options: Option<Subscription>,
    is_offline: bool,
}

struct Delivery {
    due: Uptime,
    to: usize,
    envelope: Envelope,
}

/// A relay that exists only here. Nothing ever dials its address.
pub fn relay() -> Relay {
    Relay { address: "ws://relay".into(), user: "gm".into(), password: "hunter2".into() }
}

/// One of the example characters, named "Player 1" and so on.
pub fn player(game: Game, number: usize) -> Character {
    let mut own = character(if game == Game::Atomic { "Wren" } else { "Tamsin" });
    own.name = format!("Player {number}");
    if let Sheet::Arcade(sheet) = &mut own.sheet {
        sheet.health = Some(999);
    }
    own
}

/// The default, except that a live table has no room for two copies of a sheet.
pub fn usual_answer(question: &Difference) -> Resolution {
    match question.conflict() {
        Some(Conflict::Records) => Resolution::Mine,
        Some(Conflict::Amounts | Conflict::Quantities) => Resolution::Both,
        _ => question.default,
    }
}

impl Network {
    /// The GM's tab and the players', as they are.
    pub fn of(tabs: Vec<Scene>, seed: u64) -> Self {
        let sockets = tabs.iter().map(|_| Socket::default()).collect();
        Self {
            tabs,
            gms_device: GM,
            now: 0,
            unreliability: 0,
            traffic: Vec::new(),
            sockets,
            underway: Vec::new(),
            seed,
        }
    }

    /// `gm`'s table, live, with a device for each of `players` that has asked to join.
    pub fn inviting(gm: Scene, players: Vec<Character>, seed: u64) -> Self {
        let tabs = [gm].into_iter().chain(players.into_iter().map(Scene::playing)).collect();
        let mut network = Self::of(tabs, seed);
        network.go_live();
        for player in network.players() {
            network.scan_invitation(player);
            network.join(player);
        }
        network.settle();
        network
    }

    /// The demo table, live, with `players` who have asked to join.
    pub fn asking_to_join(game: Game, players: usize, seed: u64) -> Self {
        let players = (1..=players).map(|number| player(game, number)).collect();
        Self::inviting(Scene::demo(game), players, seed)
    }

    /// The same, once the GM has admitted them.
    pub fn seated(game: Game, players: usize, seed: u64) -> Self {
        let mut network = Self::asking_to_join(game, players, seed);
        network.admit_all();
        network
    }

    /// The indexes of the players' tabs.
    pub fn players(&self) -> std::ops::Range<usize> {
        GM + 1..self.tabs.len()
    }

    pub fn gm(&mut self) -> &mut Scene {
        &mut self.tabs[self.gms_device]
    }

    /// Does something that needs the GM's library and the id of their table.
    pub fn host<T>(
        &mut self,
        action: impl FnOnce(&mut Library, &TableId) -> Result<T, LibraryError>,
    ) -> T {
        let id = self.gm().table_id();
        action(&mut self.gm().library, &id).unwrap()
    }

    pub fn go_live(&mut self) {
        self.host(|library, id| hosting::go_live(library, id, vec![relay()]));
    }

    pub fn live(&self, index: usize) -> Arc<Live> {
        self.tabs[index].library.live(&self.tabs[index].place).unwrap()
    }

    /// The room's key, which every invitation holds.
    pub fn key(&self) -> Key {
        self.live(self.gms_device).access.room.key.clone()
    }

    /// How the table knows a player's device.
    pub fn device(&self, player: usize) -> PublicKey {
        self.live(player).own_key.as_ref().unwrap().public()
    }

    /// The invitation as it comes out of its link.
    pub fn invitation(&self) -> Invite {
        let whole =
            self.tabs[self.gms_device].table().invitation(Some(&self.live(self.gms_device)));
        let token = Link::Invite(Invite { heroes: Vec::new(), ..whole }).token();
        let Link::Invite(invite) = Link::read(&token).unwrap() else { panic!("no invitation") };
        invite
    }

    pub fn scan_invitation(&mut self, player: usize) {
        let (id, invite) = (self.tabs[player].character_id(), self.invitation());
        joining::keep_invitation(&mut self.tabs[player].library, &id, &invite).unwrap();
    }

    pub fn admit(&mut self, JoinRequest { device, applicant, .. }: &JoinRequest) {
        let sheet = Applicant::sheets_at(applicant, &self.gm().table()).remove(0);
        self.host(|library, id| hosting::admit(library, id, *device, &sheet));
    }

    pub fn join(&mut self, player: usize) {
        let id = self.tabs[player].character_id();
        joining::join(&mut self.tabs[player].library, &id).unwrap();
    }

    pub fn admit_all(&mut self) {
        for request in self.presence().join_requests {
            self.admit(&request);
        }
        self.settle();
    }

    /// The GM goes live and admits whoever asks, and players who have left or hold an old invitation join anew.
    pub fn bring_everyone_back(&mut self) {
        self.go_live();
        for player in self.players() {
            let phone = &self.tabs[player];
            let live = phone.library.live(&phone.place);
            if live.is_none_or(|live| !live.on || live.access != self.live(self.gms_device).access)
            {
                self.scan_invitation(player);
                self.join(player);
            }
        }
        for request in self.presence().join_requests {
            self.admit(&request);
        }
    }

    /// Puts the GM's call on every player's device.
    pub fn send_call(&mut self) -> Result<(), LibraryError> {
        self.gm().edit(|state, sources| state.send_call(Recipients::Everyone, sources.roll_id()))
    }

    /// The GM rolls the current call for a player, unless the rules forbid it.
    pub fn roll_for(&mut self, player: usize, face: i32) -> Option<Roll> {
        let id = self.tabs[player].character_id();
        self.gm().may_roll(id.as_str()).then(|| self.gm().roll(id.as_str(), face))
    }

    /// A player taps Undo on the last message about a change to their sheet, if there was one.
    pub fn undo_change_from_gm(&mut self, player: usize) -> Option<()> {
        let events = self.sockets[player].peer.as_mut()?.take_events();
        let changes = events.into_iter().rev().find_map(|event| match event {
            LiveEvent::SheetChanged(changes) => Some(changes),
            _ => None,
        })?;
        let undo = |state: &mut PlaceState, sources: &mut Sources| {
            state.undo_change_from_gm(&changes, &mut || sources.roll_id())
        };
        self.tabs[player].edit(undo).ok()
    }

    /// A player's sheet beside the table's copy, while that has something that waits for their word.
    pub fn waiting_merge(&self, player: usize) -> Option<Merge> {
        let phone = &self.tabs[player];
        phone.library.live(&phone.place)?.guest()?.waiting_merge(&phone.character())
    }

    /// A player answers the first question about a part that both sides have changed, if there is one.
    pub fn answer_question(
        &mut self,
        player: usize,
        choose: impl FnOnce(&Difference) -> Resolution,
    ) -> Option<()> {
        let phone = &mut self.tabs[player];
        let id = phone.character_id();
        if let Some(&(pool, _)) = phone.character().disputes().first() {
            let question = Difference {
                path: PartPath { member: None, id: pool.into() },
                kind: DifferenceKind::Conflict(Conflict::Amounts),
                default: Resolution::Both,
            };
            phone.library.settle_dispute(&id, pool, choose(&question)).unwrap();
            return Some(());
        }
        let merge = self.waiting_merge(player)?;
        let question = *merge.conflicts().first()?;
        let paths = [question.path.clone()];
        tables_copy::answer(&mut self.tabs[player].library, &id, &paths, choose(question)).unwrap();
        let waiting = self.waiting_merge(player);
        let is_asked = |merge: &Merge| merge.conflicts().iter().any(|it| it.path == question.path);
        assert!(!waiting.as_ref().is_some_and(is_asked), "an answer did not settle {question:?}");
        Some(())
    }

    /// A player taps `targets` with their usual move.
    pub fn attack(&mut self, player: usize, targets: &[&str], face: i32) -> Roll {
        let (guest, phone) = (self.tabs[player].guest(), &mut self.tabs[player]);
        let named = |name: &&str| {
            guest.battle().unwrap().order.iter().find(|it| it.name == *name).unwrap().defender()
        };
        let (usual, _) = phone.character().sheet.moves().remove(0);
        let request = phone.sheet_request(|requests| {
            requests.of_move(&usual, targets.iter().map(named).collect())
        });
        phone.throw(&RollButton::Move, &request.unwrap(), &[face])
    }

    /// A player takes the table's newer sheet or replaces it with their own, if they are offered one.
    pub fn answer_newer_sheet(&mut self, player: usize, resolution: Resolution) -> Option<()> {
        let merge = self.waiting_merge(player)?;
        let newer = merge.differences().into_iter().filter(|it| it.kind == DifferenceKind::Newer);
        let paths: Vec<_> = newer.map(|difference| difference.path.clone()).collect();
        let id = self.tabs[player].character_id();
        (!paths.is_empty()).then(|| {
            tables_copy::answer(&mut self.tabs[player].library, &id, &paths, resolution).unwrap()
        })
    }

    /// A player answers all that is open: both wounds count, and the table's newer sheet is taken.
    pub fn answer_everything(&mut self, player: usize) {
        while self.answer_question(player, usual_answer).is_some() {}
        self.answer_newer_sheet(player, Resolution::Theirs);
    }

    /// Whom the GM's device hears from.
    pub fn presence(&mut self) -> Presence {
        self.sockets[self.gms_device].peer.as_ref().map(Peer::presence).unwrap_or_default()
    }

    pub fn peer(&mut self, index: usize) -> &mut Peer {
        self.sockets[index].peer.as_mut().unwrap()
    }

    pub fn set_offline(&mut self, index: usize, is_offline: bool) {
        self.sockets[index].is_offline = is_offline;
    }

    /// Reloads a device's tab, or goes on in another.
    pub fn reload(&mut self, index: usize) {
        self.tabs[index].reload();
        self.tabs[index].library.take_live(|_| true);
        self.sockets[index].peer = None;
    }

    /// The cipher of a device that holds the invitation and the secret key `own`.
    pub fn cipher(&mut self, own: &Key) -> Cipher {
        let seed = self.traffic.len() as u32;
        Cipher::new(&self.key(), own, &mut || seed)
    }

    /// What the device at `index` could read of all that has been published since the `start`th envelope.
    pub fn readable_by(&mut self, index: usize, start: usize) -> Vec<Message> {
        let live = self.live(index);
        let mut cipher = self.cipher(live.own_key.as_ref().unwrap());
        let topics = [Topic::ToHost, Topic::ToPlayers].map(|topic| cipher.topic(topic));
        let mut messages = Vec::new();
        for envelope in self.traffic[start..].iter().filter(|it| topics.contains(&it.topic)) {
            for Frame { device, sealed } in Frame::read_all(&envelope.bytes) {
                let other =
                    if live.host().is_some() { device } else { live.access.host_key.unwrap() };
                messages
                    .extend(cipher.open(other, sealed).map(|text| Message::read(&text).unwrap()));
            }
        }
        messages
    }

    /// All that the GM's device and the players' have ever said to each other.
    pub fn messages(&mut self) -> Vec<Message> {
        self.readable_by(self.gms_device, 0)
    }

    pub fn random(&mut self, below: u64) -> u64 {
        self.seed = self
            .seed
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.seed >> 33) % below
    }

    pub fn publish(&mut self, envelope: Envelope) {
        for to in 0..self.sockets.len() {
            let options = self.sockets[to].options.as_ref();
            if !options.is_some_and(|options| options.topics.contains(&envelope.topic)) {
                continue;
            }
            let copies = 1 + u64::from(self.goes_wrong()) - u64::from(self.goes_wrong());
            for _ in 0..copies {
                let delay = if self.goes_wrong() { self.random(20_000) } else { 0 };
                let due = self.now + delay as Uptime;
                self.underway.push(Delivery { due, to, envelope: envelope.clone() });
            }
        }
        self.traffic.push(envelope);
    }

    fn goes_wrong(&mut self) -> bool {
        self.random(100) < self.unreliability
    }

    /// The relay forgets everything, last wills included.
    pub fn restart_relay(&mut self) {
        self.underway.clear();
        for socket in &mut self.sockets {
            socket.options = None;
        }
    }

    /// Lets a quarter of a second pass.
    pub fn step(&mut self) {
        self.now += 250;
        for index in 0..self.tabs.len() {
            let is_due = |delivery: &mut Delivery| delivery.to == index && delivery.due <= self.now;
            let arrived: Vec<_> =
                self.underway.extract_if(.., is_due).map(|delivery| delivery.envelope).collect();
            let library = &mut self.tabs[index].library;
            for envelope in self.sockets[index].exchange(library, &arrived, self.now) {
                self.publish(envelope);
            }
        }
    }

    /// Lets three seconds pass, which is enough for any exchange over a relay that works.
    pub fn settle(&mut self) {
        for _ in 0..12 {
            self.step();
        }
    }
}

impl Socket {
    /// Does what the page does with its connection, and gives what is published.
    fn exchange(
        &mut self,
        library: &mut Library,
        arrived: &[Envelope],
        now: Uptime,
    ) -> Vec<Envelope> {
        let mut published = Vec::new();
        if let Some(mut peer) = self.peer.take_if(|peer| !peer.is_wanted(library))
            && !self.is_offline
        {
            published.extend(peer.closing_envelope(library, now));
        }
        if self.is_offline || self.peer.is_none() {
            published.extend(self.options.take().and_then(|options| options.will));
        }
        if !self.is_offline
            && let Some(live) = library.wanted_live().first()
        {
            let peer = self.peer.get_or_insert_with(|| Peer::new(library, &live.place).unwrap());
            if self.options.is_none() {
                self.options = Some(peer.subscription());
                peer.connect(library);
            }
            if !library.take_changes().is_empty() {
                peer.library_changed();
            }
            for envelope in arrived {
                peer.receive(library, envelope, now);
            }
            published.extend(peer.next_envelope(library, now));
        }
        published
    }
}
