//! One device's storage, which any number of tabs may open, and what people do with a library.

use super::{WORKED_CASES, character, file, linked};
use skillwright::{
    format::{Kind, file::File},
    library::{
        Choice, Destination, Edit, Environment, Full, Import, ImportStatus, Library, Storage,
    },
    model::{
        Character, Document, KitItem,
        merge::{Conflict, Resolution},
        versions::Section,
    },
    play::{Place, Time},
    rules::{
        arcade, atomic,
        game::Sheet,
        id::{ById, TableId},
    },
};
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
    sync::Arc,
};

#[derive(Clone, Default)]
pub struct Device {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    used: Rc<Cell<usize>>,
    pub writes: Rc<RefCell<Vec<String>>>,
    pub quota: Rc<Cell<Option<usize>>>,
    /// How wrong its clock is.
    pub skew: Rc<Cell<Time>>,
}

thread_local! {
    /// One clock and one stream of words for all devices, so that times rise and ids differ.
    static TICKS: Cell<u64> = const { Cell::new(0) };
}

/// Sets that clock and that stream, so that a test can play the same moment twice.
pub fn set_ticks(ticks: u64) {
    TICKS.set(ticks);
}

fn tick() -> u64 {
    TICKS.set(TICKS.get() + 1);
    TICKS.get()
}

fn size(key: &str, text: &str) -> usize {
    key.len() + text.len()
}

impl Device {
    /// A device that holds the worked cases, and its first tab.
    pub fn with_party() -> (Self, Library) {
        let device = Self::default();
        let mut library = device.open();
        receive(&mut library, file(WORKED_CASES));
        (device, library)
    }

    pub fn holding(items: BTreeMap<String, String>) -> Self {
        let device = Self::default();
        device.replace(items);
        device
    }

    pub fn environment(&self) -> Environment {
        let word = || (tick().wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_pow(3) >> 32) as u32;
        let skew = self.skew.clone();
        let clock = move || 1_800_000_000_000 + tick() as Time + skew.get();
        Environment { clock: Box::new(clock), random: Box::new(word) }
    }

    pub fn open(&self) -> Library {
        Library::open(Some(Box::new(self.clone())), self.environment())
    }

    pub fn snapshot(&self) -> BTreeMap<String, String> {
        self.items.borrow().clone()
    }

    pub fn replace(&self, items: BTreeMap<String, String>) {
        self.used.set(items.iter().map(|(key, text)| size(key, text)).sum());
        self.items.replace(items);
    }

    pub fn used(&self) -> usize {
        self.used.get()
    }

    pub fn leave_room(&self, bytes: usize) {
        self.quota.set(Some(self.used() + bytes));
    }
}

impl Storage for Device {
    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Full> {
        let used = self.used() - self.get(key).map_or(0, |old| size(key, &old)) + size(key, text);
        if self.quota.get().is_some_and(|quota| used > quota) {
            return Err(Full);
        }
        self.used.set(used);
        self.items.borrow_mut().insert(key.into(), text.into());
        self.writes.borrow_mut().push(key.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        let old = self.items.borrow_mut().remove(key);
        self.used.set(self.used() - old.map_or(0, |old| size(key, &old)));
    }
}

/// A library of its own that has imported `file`.
pub fn library_with(file: File) -> Library {
    let mut library = Device::default().open();
    receive(&mut library, file);
    library
}

/// Two devices that hold the same version of the example Wren, under the id "wren".
pub fn two_with_wren() -> (Library, Library) {
    let wren = Character { id: "wren".into(), ..character("Wren") };
    let phone = library_with(Document::from(wren).into());
    let tablet = library_with(file_from(&phone, "wren"));
    (phone, tablet)
}

pub fn held(library: &Library, id: &str) -> Character {
    Character::clone(&library.character(&id.into()).unwrap())
}

pub fn sheet_of(id: &str) -> Place {
    Place::Sheet(id.into())
}

pub fn edit(library: &mut Library, id: &str, change: impl FnOnce(&mut Character)) {
    library.edit_character(&id.into(), Edit::new("an edit"), change).unwrap();
}

pub fn edit_sheet(library: &mut Library, id: &str, change: impl FnOnce(&mut atomic::Sheet)) {
    edit(library, id, |character| {
        let Sheet::Atomic(sheet) = &mut character.sheet else { panic!("not Atomic") };
        change(sheet);
    });
}

pub fn edit_arcade(library: &mut Library, id: &str, change: impl FnOnce(&mut arcade::Sheet)) {
    edit(library, id, |character| {
        let Sheet::Arcade(sheet) = &mut character.sheet else { panic!("not Arcade") };
        change(sheet);
    });
}

pub fn play(library: &mut Library, id: &str, change: impl FnOnce(&mut Sheet)) {
    library.play(&id.into(), change).unwrap();
}

pub fn add_item(library: &mut Library, id: &str, name: &str) {
    edit(library, id, |character| _ = character.kit.inventory.add(KitItem::new(name, 1)));
}

pub fn remove_item(library: &mut Library, id: &str, name: &str) {
    edit(library, id, |character| character.kit.inventory.retain(|item| item.name != name));
}

/// The names, sorted, since two devices may list items in different orders.
pub fn inventory(library: &Library, id: &str) -> Vec<String> {
    let items = held(library, id).kit.inventory;
    let mut names: Vec<_> = items.into_iter().map(|item| item.name).collect();
    names.sort();
    names
}

/// How many Hit Points are missing.
pub fn wounds(library: &Library, id: &str) -> i32 {
    held(library, id).sheet.health().unwrap().missing()
}

pub fn level(library: &Library, id: &str) -> i32 {
    held(library, id).sheet.atomic().unwrap().level
}

pub fn titles(library: &Library, kind: Kind) -> Vec<String> {
    let mut titles: Vec<_> =
        library.list(kind).iter().map(|each| each.title().to_owned()).collect();
    titles.sort();
    titles
}

pub fn table_id(library: &Library) -> TableId {
    library.list(Kind::Table)[0].id().into()
}

/// A character as their link arrives, without notes.
pub fn link_from(library: &Library, id: &str) -> File {
    Document::from(linked(&held(library, id).without_notes())).into()
}

/// A character as their shortest QR code arrives, without descriptions and inventory either.
pub fn code_from(library: &Library, id: &str) -> File {
    Document::from(linked(&held(library, id).without_notes().without(Section::Details))).into()
}

pub fn backup_from(library: &mut Library) -> File {
    file(&library.backup().write())
}

/// A character as their exported file arrives.
pub fn file_from(library: &Library, id: &str) -> File {
    file(&File::from(Document::from(held(library, id))).write())
}

pub fn preview(library: &mut Library, file: File) -> Import {
    library.preview(&Destination::Library, Arc::new(file)).unwrap()
}

pub fn preview_seats(library: &mut Library, file: File) -> Import {
    library.preview(&Destination::Table(table_id(library)), Arc::new(file)).unwrap()
}

/// Takes the defaults, and returns the status and the choice of the first candidate.
pub fn receive(library: &mut Library, file: File) -> (ImportStatus, Choice) {
    let import = preview(library, file);
    library.import(&import).unwrap();
    (import.candidates[0].status, import.candidates[0].choice)
}

/// Takes the defaults, where nothing may be asked. Returns the status of the first candidate.
#[track_caller]
pub fn receive_unasked(library: &mut Library, file: File) -> ImportStatus {
    let import = preview(library, file);
    let asked: Vec<_> = import.candidates.iter().flat_map(|it| it.conflicts()).collect();
    assert!(asked.is_empty(), "{asked:?}");
    library.import(&import).unwrap();
    import.candidates[0].status
}

/// Merges the first candidate, with `resolution` for its conflicts. Returns each with its default.
pub fn receive_resolving(
    library: &mut Library,
    file: File,
    resolution: Resolution,
) -> Vec<(Conflict, Resolution)> {
    let mut import = preview(library, file);
    let candidate = &mut import.candidates[0];
    let conflicts: Vec<_> = candidate.conflicts().into_iter().cloned().collect();
    candidate.choice = Choice::Update;
    candidate.resolutions = conflicts.iter().map(|it| (it.path.clone(), resolution)).collect();
    library.import(&import).unwrap();
    conflicts.iter().map(|it| (it.conflict().unwrap(), it.default)).collect()
}

/// Seats with the defaults, and returns the status of the first candidate.
pub fn seat(library: &mut Library, file: File) -> ImportStatus {
    let import = preview_seats(library, file);
    library.import(&import).unwrap();
    import.candidates[0].status
}
