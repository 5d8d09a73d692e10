//! Years of play, and storage that runs out all the same.

use crate::support::{
    character,
    device::{Device, edit, file_from, held, preview, receive, seat},
    file,
    prep::prepare_five_years,
    scene::Scene,
    sync::sync,
};
use skillwright::{
    format::{Kind, file::File},
    library::{ImportStatus, Library, Saving},
    model::{Character, Document},
    rules::{atomic::Skill, game::Game},
};

fn long_notes(week: usize) -> String {
    format!("Week {week:03}. ").repeat(500)
}

#[test]
fn five_years_of_weekly_play_fit_in_half_of_the_smallest_quota() {
    let mut scene = Scene::at_table();
    let mut players = ["a", "b", "c", "d", "e", "f"].map(|id| {
        let mut library = Device::default().open();
        receive(
            &mut library,
            Document::from(Character { id: id.into(), ..character("Wren") }).into(),
        );
        (id, library)
    });
    let mut most = 0;
    for week in 0..260 {
        let mut sheets = File::default();
        for (id, library) in &mut players {
            edit(library, id, |character| character.notes = long_notes(week));
            sheets.join(file_from(library, id));
        }
        let status = seat(&mut scene.library, sheets);
        assert_eq!(status, if week == 0 { ImportStatus::New } else { ImportStatus::Newer });
        // The worst case: every roll is named, and fails.
        for roll in 0..60 {
            scene.attempt(
                &format!("Get past the watch, week {week}, try {roll}"),
                Skill::Subterfuge,
            );
            scene.roll(players[roll % 6].0, 1);
        }
        most = most.max(scene.device.used());
    }
    println!("Five years take at most {most} characters");
    assert!(most < 1_300_000, "{most} characters");
    assert_eq!((scene.play_log().rolls.len(), scene.library.take_notices()), (500, Vec::new()));

    prepare_five_years(&mut scene);
    println!("With its preparation, {} characters", scene.device.used());
    assert!(scene.device.used() < 2_000_000, "{} characters", scene.device.used());
    let mut tablet = Device::default().open();
    sync(&mut scene.library, &mut tablet);
    let (id, note) = (scene.table_id(), scene.table().find_notes("")[0].id().clone());
    tablet
        .edit_table(&id, |table| table.edit_prep(&note, |note| note.name = "Edited".into()))
        .unwrap();
    scene.edit_table(|table| table.move_prep(&note, Some(&"session3".into())));
    assert_eq!(sync(&mut scene.library, &mut tablet), 0);
    scene.reload();
    assert_eq!(scene.table().prep, tablet.table(&id).unwrap().prep);
    assert_eq!(
        (scene.table().game_sessions().len(), tablet.monsters(Game::Atomic).len()),
        (250, 150)
    );
}

#[test]
fn each_character_and_table_has_a_log_of_its_own() {
    let mut scene = Scene::on_sheet("mara");
    for turn in 0..103 {
        scene.roll("mara", turn % 20 + 1);
    }
    let sheet = std::mem::replace(&mut scene.place, Scene::at_table().place);
    for _ in 0..503 {
        scene.roll("mara", 10);
    }
    scene.reload();
    let own = scene.library.play_log(&sheet).rolls;
    assert_eq!(
        (own.len(), own[99].throw().unwrap().die.unwrap().face, scene.play_log().rolls.len()),
        (100, 4, 500)
    );
}

const QUOTA: usize = 60_000;

/// A library that has filled its storage, and holds more in memory.
fn overflowing() -> Scene {
    let mut scene = Scene::at_table();
    scene.device.quota.set(Some(QUOTA));
    for _ in 0..40 {
        scene.roll("mara", 10);
    }
    let bulky = Character { notes: long_notes(0), ..character("Wren") };
    let gone = scene.library.create(bulky.into(), " (deleted)").unwrap();
    scene.library.delete(&gone).unwrap();
    while scene.library.saving() == Saving::Saved {
        scene
            .library
            .create(Character { notes: long_notes(0), ..character("Wren") }.into(), "")
            .unwrap();
    }
    scene
}

fn restored(text: &str, quota: usize) -> (Library, String) {
    let device = Device::default();
    device.quota.set(Some(quota));
    let mut library = device.open();
    let import = preview(&mut library, file(text));
    let said = library.import(&import).unwrap().to_string();
    (library, said)
}

#[test]
fn the_backup_of_a_full_library_restores_live_records_first_and_says_what_is_left() {
    let mut scene = overflowing();
    let backup = scene.library.backup().write();
    for (quota, said_too) in [
        (QUOTA, "Left out for lack of room: 1 binned record"),
        (QUOTA / 2, "No room in storage for “Wren Halloway”"),
    ] {
        let (library, said) = restored(&backup, quota);
        assert_eq!(
            [Kind::Character, Kind::Table].map(|kind| library.list(kind)),
            [Kind::Character, Kind::Table].map(|kind| scene.library.list(kind))
        );
        assert!(said.contains(said_too), "{said}");
    }
}

#[test]
fn the_loaders_rescue_of_full_storage_restores() {
    let scene = overflowing();
    let stored: Vec<_> = scene
        .device
        .snapshot()
        .into_iter()
        .map(|(key, text)| serde_json::json!({ "key": key, "text": text }))
        .collect();
    let rescue = serde_json::json!({ "format": "skillwright", "version": 2, "backedUp": 1, "stored": stored });
    let ((mut library, _), mut saved) = (restored(&rescue.to_string(), QUOTA), scene.device.open());
    assert_eq!((library.saving(), held(&library, "mara")), (Saving::Saved, character("Mara")));
    assert_eq!(library.backup().records, saved.backup().records);
}
