//! The four devices, the files and links between them, and what is checked after every action.

use super::{
    edits,
    exchange::{self, Parcel},
    ledger::Ledger,
    random::Random,
    values::{self, Values},
};
use crate::support::{
    BACKUP_2,
    device::{self, Device, link_from, receive, seat, sheet_of},
    file,
    network::{Network, player},
    scene::Scene,
};
use skillwright::{
    format::Kind,
    model::{Character, Document, KitItem, Table, digest::compact},
    play::Place,
    rules::{
        game::{Game, Sheet},
        id::{CharacterId, Id},
    },
};
use std::{collections::BTreeSet, sync::Arc};

pub const GMS: [usize; 2] = [0, 1];
pub const PHONES: [usize; 2] = [2, 3];
pub const DEVICES: [usize; 4] = [0, 1, 2, 3];

pub struct World {
    pub network: Network,
    pub ledger: Ledger,
    pub random: Random,
    pub hero: CharacterId,
    /// All that was ever sent. Any of it may be opened at any time.
    pub parcels: Vec<Parcel>,
    /// Nobody edits a field before they have the last edit to it.
    pub is_orderly: bool,
    /// By device: some of what it has not saved may have reached someone.
    pub may_have_shared: [bool; 4],
    /// What was done, for the message of a failure.
    pub story: Vec<String>,
    /// By device, the words that it held when it was last looked at.
    held_words: [BTreeSet<String>; 4],
}

impl World {
    pub fn new(game: Game, seed: u64) -> Self {
        device::set_ticks(seed * 1_000_000);
        let mut random = Random::new(seed);
        let is_from_format_2 = seed % 2 == 1;
        let tabs = if is_from_format_2 { from_format_2(game) } else { fresh(game, &mut random) };
        let mut world = Self {
            hero: tabs[PHONES[0]].character_id(),
            network: Network::of(tabs, seed),
            ledger: Ledger::default(),
            random,
            parcels: Vec::new(),
            is_orderly: seed.is_multiple_of(3),
            may_have_shared: [false; 4],
            story: vec![format!("{game:?}, seed {seed}")],
            held_words: Default::default(),
        };
        world.network.unreliability = 10;
        // In the frozen backup, the table has an earlier version of the sheet.
        let [table, own] = [GMS[0], PHONES[0]].map(|device| world.values(device));
        let at_table = values::of_hero(&world.sheet(GMS[0]));
        world.ledger.record(GMS[0], &Values::new(), &table);
        world.ledger.observe(PHONES[0], &at_table);
        world.ledger.record(PHONES[0], &at_table, &own);
        for device in DEVICES {
            exchange::send_backup(&mut world, device);
        }
        if is_from_format_2 {
            world.parcels.extend([GMS[0], PHONES[0]].map(|it| Parcel::backup(it, file(BACKUP_2))));
        }
        world.check();
        world
    }

    pub fn tab(&mut self, device: usize) -> &mut Scene {
        &mut self.network.tabs[device]
    }

    pub fn any_of(&mut self, devices: &[usize]) -> usize {
        devices[self.random.below(devices.len())]
    }

    /// The hero on a phone, or the table on a device of the GM's.
    pub fn document(&self, device: usize) -> Document {
        let tab = &self.network.tabs[device];
        tab.library.document(&tab.place).unwrap().clone()
    }

    pub fn sheet(&self, device: usize) -> Arc<Character> {
        match self.document(device) {
            Document::Character(hero) => hero,
            Document::Table(table) => table.member(&self.hero).unwrap().character.clone(),
        }
    }

    pub fn values(&self, device: usize) -> Values {
        self.values_of(&self.document(device))
    }

    pub fn values_of(&self, document: &Document) -> Values {
        match document {
            Document::Character(hero) => values::of_hero(hero),
            Document::Table(table) => values::of_table(table, &self.hero),
        }
    }

    /// [`World::document`], and the other versions of it that keeping both has made.
    pub fn versions(&self, device: usize) -> Vec<Document> {
        let tab = &self.network.tabs[device];
        let mut all = [Kind::Character, Kind::Table].map(|kind| tab.library.list(kind)).concat();
        all.retain(|document| document.original_id() == tab.place);
        all
    }

    /// The other versions of the hero that have a seat at `table`.
    pub fn second_seats(&self, table: &Table) -> Vec<Arc<Character>> {
        let sheets = table.party.iter().map(|member| member.character.clone());
        sheets.filter(|sheet| sheet.copy_of.as_ref() == Some(&self.hero)).collect()
    }

    /// The unique words in all the versions on `device`.
    pub fn words(&self, device: usize) -> BTreeSet<String> {
        let mut all = Vec::new();
        for version in self.versions(device) {
            all.push(self.values_of(&version));
            if let Document::Table(table) = version {
                all.extend(self.second_seats(&table).iter().map(|sheet| values::of_hero(sheet)));
            }
        }
        all.iter().flat_map(Values::values).flat_map(|text| values::words(text)).collect()
    }

    /// Does something on `device` that is a person's own edit, and enters that in the ledger.
    pub fn edit(&mut self, device: usize, action: impl FnOnce(&mut Self)) {
        let before = self.values(device);
        action(self);
        let after = self.values(device);
        let changed =
            before.keys().chain(after.keys()).filter(|it| before.get(it) != after.get(it));
        let changes: BTreeSet<_> = changed.map(|it| (&it.group, &it.name, after.get(it))).collect();
        self.story.push(format!("  {device} edits {changes:?}"));
        self.ledger.record(device, &before, &after);
    }

    /// Whether a reload would leave [`World::document`] as it is.
    pub fn is_saved(&self, device: usize) -> bool {
        let tab = &self.network.tabs[device];
        tab.library.is_saved(&tab.place)
            || tab.device.open().document(&tab.place) == Some(&self.document(device))
    }

    /// For a device that has gone back by design.
    pub fn forget_progress(&mut self, device: usize) {
        self.ledger.forget_progress(device);
        self.held_words[device].clear();
    }

    /// Lets a quarter of a second pass at the live tables.
    pub fn step(&mut self) {
        self.network.step();
        for device in DEVICES {
            self.may_have_shared[device] |= !self.tab(device).library.wanted_live().is_empty();
        }
    }

    /// No device has lost an edit or gone back, and no phone asks a needless question.
    pub fn check(&mut self) {
        for device in DEVICES {
            if self.is_saved(device) {
                self.ledger.note_safe(device);
                self.may_have_shared[device] = false;
            }
            self.ledger.observe(device, &self.values(device));
            let now = self.words(device);
            let gone: Vec<_> = self.held_words[device].difference(&now).collect();
            if !gone.is_empty() {
                let standing = self.ledger.standing_words();
                let lost: Vec<_> = gone.iter().filter(|it| standing.contains_key(**it)).collect();
                assert!(lost.is_empty(), "device {device} lost {lost:?}");
            }
            self.held_words[device] = now;
        }
        for merge in PHONES.iter().filter_map(|&phone| self.network.waiting_merge(phone)) {
            exchange::check_questions(self, &merge);
        }
    }
}

impl Drop for World {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.story.join("\n"));
            for device in DEVICES {
                eprintln!("{device} has {}", compact(&self.sheet(device).history));
            }
        }
    }
}

/// A new hero at the demo table.
fn fresh(game: Game, random: &mut Random) -> Vec<Scene> {
    let mut hero = player(game, 1);
    hero.kit.inventory.push(KitItem::new("Coins", 500));
    if let Sheet::Arcade(sheet) = &mut hero.sheet {
        sheet.mana = Some(999);
    }
    for _ in 0..12 {
        edits::edit_character(&mut hero, random);
    }
    let (mut laptop, mut phone) = (Scene::demo(game), Scene::playing(hero));
    let link = link_from(&phone.library, phone.character_id().as_str());
    seat(&mut laptop.library, link);
    let [tablet, second_phone] = [&mut laptop, &mut phone]
        .map(|tab| restored(&tab.library.backup().write(), tab.place.clone()));
    vec![laptop, tablet, phone, second_phone]
}

/// Each device has restored the frozen backup for itself.
fn from_format_2(game: Game) -> Vec<Scene> {
    let (table, hero) = match game {
        Game::Atomic => ("8442cd42", "bjorn"),
        Game::Arcade => ("arena", "59afd72c"),
    };
    let table = Place::Table(table.into());
    let places = [table.clone(), table, sheet_of(hero), sheet_of(hero)];
    places.map(|place| restored(BACKUP_2, place)).into()
}

fn restored(backup: &str, place: Place) -> Scene {
    let device = Device::default();
    let mut library = device.open();
    receive(&mut library, file(backup));
    Scene { device, library, place }
}
