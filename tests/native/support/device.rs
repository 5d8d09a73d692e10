//! One device's storage, which any number of tabs may open.

use super::{WORKED_CASES, file};
use skillwright::{
    document::{Character, Kind},
    library::{Edit, Full, Library, Storage, Surroundings},
    rules::{atomic, game::Sheet},
};
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

#[derive(Clone, Default)]
pub struct Device {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    pub writes: Rc<RefCell<Vec<String>>>,
    quota: Rc<Cell<Option<usize>>>,
}

thread_local! {
    /// One clock and one stream of words for all devices, so that times rise and ids differ.
    static TICKS: Cell<u64> = const { Cell::new(0) };
}

fn tick() -> u64 {
    TICKS.set(TICKS.get() + 1);
    TICKS.get()
}

pub fn surroundings() -> Surroundings {
    let word = || (tick().wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_pow(3) >> 32) as u32;
    Surroundings { clock: Box::new(|| 1_800_000_000_000 + tick() as i64), random: Box::new(word) }
}

impl Device {
    /// A device that holds the worked cases, and its first tab.
    pub fn with_party() -> (Self, Library) {
        let device = Self::default();
        let mut library = device.open();
        let import = library.preview(file(WORKED_CASES));
        library.import(&import).unwrap();
        (device, library)
    }

    pub fn open(&self) -> Library {
        Library::open(Some(Box::new(self.clone())), surroundings())
    }

    pub fn snapshot(&self) -> BTreeMap<String, String> {
        self.items.borrow().clone()
    }

    fn used(&self) -> usize {
        self.items.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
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
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        if self
            .quota
            .get()
            .is_some_and(|quota| self.used() - freed + key.len() + text.len() > quota)
        {
            return Err(Full);
        }
        self.items.borrow_mut().insert(key.into(), text.into());
        self.writes.borrow_mut().push(key.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}

pub fn edit(library: &mut Library, id: &str, change: impl Fn(&mut Character)) {
    library.edit_character(id, Edit::new("an edit"), &change).unwrap();
}

pub fn edit_sheet(library: &mut Library, id: &str, change: impl Fn(&mut atomic::Sheet)) {
    edit(library, id, |character| {
        let Sheet::Atomic(sheet) = &mut character.sheet else { panic!("not Atomic") };
        change(sheet);
    });
}

pub fn level(library: &Library, id: &str) -> i32 {
    library.character(id).unwrap().sheet.atomic().unwrap().level
}

pub fn titles(library: &Library, kind: Kind) -> Vec<String> {
    let mut titles: Vec<_> =
        library.list(kind).iter().map(|record| record.title().to_owned()).collect();
    titles.sort();
    titles
}

pub fn table_id(library: &Library) -> String {
    library.list(Kind::Table)[0].id().to_owned()
}
