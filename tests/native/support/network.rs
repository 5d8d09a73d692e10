//! Devices at a live table, over a relay that can drop, double and reorder what it carries.

use super::{character, device::Device, scene::Scene};
use skillwright::{
    format::link::Link,
    library::{Library, LibraryError},
    live::{ConnectOptions, Envelope, JoinRequest, Peer, Presence, Uptime},
    model::{
        Character, Invite, Table,
        live::{GuestState, Relay},
    },
    play::{CurrentCall, Die, Modifiers, Move, Place, PlayerCall, Roll, RollRequest},
    rules::{
        game::{Game, Sheet},
        id::{CharacterId, TableId},
    },
};
use std::sync::Arc;

/// One tab of one device.
pub struct Node {
    pub device: Device,
    pub library: Library,
    pub place: Place,
    pub peer: Option<Peer>,
    options: Option<ConnectOptions>,
    pub is_offline: bool,
}

/// The GM is node 0.
pub struct Network {
    pub nodes: Vec<Node>,
    pub now: Uptime,
    /// Out of 100, how often a parcel is dropped, and as often doubled and delayed.
    pub unreliability: u64,
    /// All that was ever published.
    pub traffic: Vec<Envelope>,
    underway: Vec<(Uptime, usize, Envelope)>,
    seed: u64,
}

impl Node {
    fn new(device: Device, library: Library, place: Place) -> Self {
        Self { device, library, place, peer: None, options: None, is_offline: false }
    }

    pub fn id(&self) -> CharacterId {
        let Place::Sheet(id) = &self.place else { panic!("no player") };
        id.clone()
    }

    pub fn character(&self) -> Arc<Character> {
        self.library.character(&self.id()).unwrap()
    }

    pub fn visit(&self) -> GuestState {
        self.library.live(&self.place).unwrap().visit().unwrap().clone()
    }

    pub fn rolls(&self) -> Vec<Arc<Roll>> {
        self.library.play_log(&self.place).rolls
    }

    pub fn asked(&self) -> Option<PlayerCall> {
        Some(self.visit().view?.asked.clone()?.after(&self.rolls()))
    }

    pub fn throw(&mut self, request: &RollRequest, face: i32) -> Arc<Roll> {
        let action = request.action(&[Die::entered(face)], self.library.dice());
        self.library.act(&self.place, &action).unwrap().unwrap()
    }

    pub fn answer(&mut self, face: i32) -> Option<Arc<Roll>> {
        let request = self
            .asked()
            .filter(|asked| asked.rolls)?
            .request(&self.visit().actor(&self.character()));
        Some(self.throw(&request, face))
    }

    pub fn aid(&mut self, face: i32) -> Option<Arc<Roll>> {
        let asked = self.asked()?;
        let request = asked.aid_for(&self.character().actor(), asked.friends.last()?);
        Some(self.throw(&request, face))
    }

    /// The first move of the sheet.
    pub fn attack(&mut self, face: i32) -> Arc<Roll> {
        let actor = self.character().actor();
        self.throw(
            &Move::all(&actor.sheet)[0].0.request(&actor, &Modifiers::default(), None).unwrap(),
            face,
        )
    }

    /// Reloads, or goes on in another tab.
    pub fn reopen(&mut self) {
        self.library = self.device.open();
        self.library.take_live(|_| true);
        self.peer = None;
    }
}

impl Network {
    /// The demo table, live, with `players` who have asked to join.
    pub fn asking_to_join(game: Game, players: usize, seed: u64) -> Self {
        let Scene { device, mut library, place } = Scene::demo(game);
        let id = place.table().unwrap();
        library
            .go_live(
                id,
                Relay {
                    address: "ws://relay".into(),
                    user: "gm".into(),
                    password: "hunter2".into(),
                },
            )
            .unwrap();
        let live = Some(library.live(&place).unwrap().access.clone());
        let link = Link::Invite(Invite { live, ..library.table(id).unwrap().invite() }).token();
        let Link::Invite(invite) = Link::read(&link).unwrap() else { panic!("no invitation") };
        let mut nodes = vec![Node::new(device, library, place)];
        for number in 1..=players {
            let (device, mut own) = (
                Device::default(),
                character(if game == Game::Atomic { "Wren" } else { "Tamsin" }),
            );
            own.name = format!("Player {number}");
            if let Sheet::Arcade(sheet) = &mut own.sheet {
                sheet.health = Some(999);
            }
            let mut library = device.open();
            let place = library.create(own.into(), "").unwrap();
            let mut node = Node::new(device, library, place);
            node.library.keep_invitation(&node.id(), &invite).unwrap();
            node.library.join_live(&node.id()).unwrap();
            nodes.push(node);
        }
        let mut network = Self {
            nodes,
            now: 0,
            unreliability: 0,
            traffic: Vec::new(),
            underway: Vec::new(),
            seed,
        };
        network.settle();
        network
    }

    pub fn seated(game: Game, players: usize, seed: u64) -> Self {
        let mut network = Self::asking_to_join(game, players, seed);
        for JoinRequest { device, sheet, applied } in network.presence().join_requests {
            network.gm(|library, id| library.admit(id, &device, &sheet, applied));
        }
        network.settle();
        network
    }

    pub fn random(&mut self, below: u64) -> u64 {
        self.seed = self
            .seed
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.seed >> 33) % below
    }

    pub fn gm<T>(
        &mut self,
        change: impl FnOnce(&mut Library, &TableId) -> Result<T, LibraryError>,
    ) -> T {
        let Node { library, place, .. } = &mut self.nodes[0];
        change(library, place.table().unwrap()).unwrap()
    }

    pub fn table(&self) -> Arc<Table> {
        self.nodes[0].library.table(self.nodes[0].place.table().unwrap()).unwrap()
    }

    pub fn presence(&self) -> Presence {
        self.nodes[0].peer.as_ref().unwrap().presence()
    }

    pub fn call(&mut self, change: impl FnOnce(&mut CurrentCall)) {
        self.gm(|library, id| {
            library.set_up(&Place::Table(id.clone()), |setup| change(&mut setup.calling))
        });
    }

    /// The GM rolls the check in hand for a player, unless the rules forbid it.
    pub fn roll_for(&mut self, player: usize, face: i32) -> Option<Arc<Roll>> {
        let (table, id) = (self.table(), self.nodes[player].id());
        let gm = &mut self.nodes[0];
        let called = gm.library.setup(&gm.place)?.calling.check;
        let request =
            gm.library.play_log(&gm.place).answer(&table.actor(&id)?, &called, &table.cast());
        request.rule_error().is_none().then(|| gm.throw(&request, face))
    }

    pub fn publish(&mut self, envelope: Envelope) {
        for index in 0..self.nodes.len() {
            let listens = self.nodes[index]
                .options
                .as_ref()
                .is_some_and(|options| options.topics.contains(&envelope.topic));
            let copies = 1 + u64::from(self.mishap()) - u64::from(self.mishap());
            for _ in (0..copies).filter(|_| listens) {
                let delay = if self.mishap() { self.random(20_000) } else { 0 };
                self.underway.push((self.now + delay as Uptime, index, envelope.clone()));
            }
        }
        self.traffic.push(envelope);
    }

    fn mishap(&mut self) -> bool {
        self.random(100) < self.unreliability
    }

    /// The relay forgets everything, last wills included.
    pub fn restart_relay(&mut self) {
        self.underway.clear();
        self.nodes.iter_mut().for_each(|node| node.options = None);
    }

    /// Lets a quarter of a second pass.
    pub fn step(&mut self) {
        self.now += 250;
        for index in 0..self.nodes.len() {
            let arrived: Vec<_> = self
                .underway
                .extract_if(.., |(at, to, _)| *to == index && *at <= self.now)
                .map(|(.., envelope)| envelope)
                .collect();
            let (node, mut out) = (&mut self.nodes[index], Vec::new());
            if let Some(mut peer) = node.peer.take_if(|peer| !peer.is_wanted(&node.library)) {
                out = peer.farewell(&node.library);
            }
            if node.is_offline || node.peer.is_none() {
                out.extend(node.options.take().map(|options| options.will));
            }
            if let Some(live) = node.library.wanted_live().first().filter(|_| !node.is_offline) {
                let peer = node.peer.get_or_insert_with(|| Peer::new(&mut node.library, live));
                node.options.get_or_insert_with(|| peer.connect(&mut node.library));
                let changed = !node.library.take_changes().is_empty();
                out.extend(peer.turn(&mut node.library, &arrived, changed, self.now));
            }
            out.into_iter().for_each(|envelope| self.publish(envelope));
        }
    }

    pub fn settle(&mut self) {
        (0..12).for_each(|_| self.step());
    }
}
