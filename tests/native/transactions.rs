//! What one tap does to storage.

use crate::support::{
    device::{Device, sheet_of},
    network::Network,
    scene::Scene,
};
use skillwright::{
    library::{Changed, Full, Library, Saving, Storage},
    model::setup::RollButton,
    rules::{
        atomic::Skill,
        game::{Game, Move},
    },
};
use std::{cell::RefCell, collections::BTreeSet, rc::Rc};

/// The kind of record under each key that has been written since this was last asked.
fn kinds_written(device: &Device) -> Vec<String> {
    let keys = device.writes.take();
    assert_eq!(keys.iter().collect::<BTreeSet<_>>().len(), keys.len(), "written twice: {keys:?}");
    keys.iter().map(|key| key.split(':').nth(1).unwrap().to_owned()).collect()
}

#[test]
fn a_tap_writes_each_record_that_it_changes_once() {
    let mut scene = Scene::demo(Game::Atomic);
    // A table's first edit gives every part a version.
    scene.edit_table(|table| table.name = "Docks".into());
    scene.device.writes.take();
    let failed = scene.roll("Orrin", 2);
    // A table is written as the part that changed, and then its head.
    assert_eq!(kinds_written(&scene.device), ["roll", "attempt", "table", "table"]);
    scene.strike(&failed).unwrap();
    assert_eq!(kinds_written(&scene.device), ["roll", "attempt", "table", "table"]);

    let haymaker = scene.attack("Orrin", Some(Move::Power("haymaker".into())), &["Hound"]);
    scene.throw(&RollButton::Attack, &haymaker, &[15]);
    // The attacker has spent a Power, and the target is hurt.
    assert_eq!(kinds_written(&scene.device), ["roll", "table", "table", "table"]);
}

#[test]
fn a_live_roll_and_its_place_in_the_outbox_are_written_together() {
    let mut network = Network::seated(Game::Atomic, 1, 0);
    let phone = &mut network.tabs[1];
    phone.roll_attack(10);
    phone.device.writes.take();
    phone.roll_attack(10);
    assert_eq!(kinds_written(&phone.device), ["roll", "live"]);
}

#[test]
fn a_roll_is_saved_with_all_that_follows_from_it_or_not_at_all() {
    let (mut saved, mut refused) = (0, 0);
    for room in (0..2_000).step_by(50) {
        let mut scene = Scene::demo(Game::Atomic);
        let before = scene.device.snapshot();
        scene.device.leave_room(room);
        scene.roll("Orrin", 2);
        if scene.library.saving() == Saving::Saved {
            scene.reload();
            assert_eq!((scene.rolls().len(), scene.failed_tasks().len()), (1, 1));
            assert_eq!(scene.tally(), "0 passed, 1 failed");
            saved += 1;
        } else {
            assert_eq!(scene.device.snapshot(), before, "with room for {room}");
            refused += 1;
        }
    }
    assert!(saved > 0 && refused > 0);
}

/// Storage that notes every key that is read, written or listed.
struct Watched {
    device: Device,
    touched: Rc<RefCell<Vec<String>>>,
}

impl Storage for Watched {
    fn keys(&self) -> Vec<String> {
        self.touched.borrow_mut().extend(self.device.keys());
        self.device.keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.touched.borrow_mut().push(key.to_owned());
        self.device.get(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Full> {
        self.touched.borrow_mut().push(key.to_owned());
        self.device.set(key, text)
    }

    fn remove(&self, key: &str) {
        self.touched.borrow_mut().push(key.to_owned());
        self.device.remove(key);
    }
}

#[test]
fn a_roll_touches_no_other_roll_and_no_other_place() {
    let mut scene = Scene::at_table();
    for _ in 0..20 {
        scene.roll("mara", 10);
    }
    scene.place = sheet_of("bjorn");
    scene.roll_skill(Skill::Nature, 10);

    let touched = Rc::default();
    let storage = Watched { device: scene.device.clone(), touched: Rc::clone(&touched) };
    scene.library = Library::open(Some(Box::new(storage)), scene.device.environment());
    touched.take();
    let roll = scene.roll_skill(Skill::Athletics, 10);

    let is_own = |key: &String| key.ends_with(":bjorn") || key.ends_with(&roll.id.to_string());
    let touched = touched.take();
    assert!(!touched.is_empty() && touched.iter().all(is_own), "{touched:?}");
    let mut changes = scene.library.take_changes();
    changes.retain(|change| *change != Changed::Setup(sheet_of("bjorn")));
    assert_eq!(changes, [Changed::Log(sheet_of("bjorn"))]);
}
