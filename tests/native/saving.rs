//! Saving and undo, with storage that works, is full, is blocked, is cleared or holds junk.

use crate::support::{
    character,
    device::{Device, edit, edit_sheet, held, level, sheet_of, table_id, titles},
    scene::Scene,
};
use skillwright::{
    format::{Cause, Kind},
    library::{Changed, Edit, Library, Notice, Saving, Storage, UNDO_DEPTH},
    wording,
};

fn scene_with_rolls(faces: impl Iterator<Item = i32>) -> Scene {
    let mut scene = Scene::on_sheet("mara");
    for face in faces {
        scene.roll("mara", face);
    }
    scene
}

fn faces(library: &Library) -> Vec<i32> {
    library
        .play_log(&sheet_of("mara"))
        .rolls
        .iter()
        .map(|roll| roll.throw().unwrap().die.unwrap().face)
        .collect()
}

#[test]
fn an_edit_writes_and_reports_its_own_record_and_no_other() {
    let (device, mut library) = Device::with_party();
    device.writes.take();
    library.take_changes();
    edit_sheet(&mut library, "mara", |sheet| sheet.level = 8);
    assert_eq!(device.writes.take(), ["skillwright:character:mara"]);
    assert_eq!(library.take_changes(), [Changed::Record(sheet_of("mara"))]);
    assert_eq!(level(&device.open(), "mara"), 8);
}

#[test]
fn unreadable_and_newer_records_are_reported_and_left_alone() {
    let (device, library) = Device::with_party();
    let member = format!("skillwright:table:{}:member:mara", table_id(&library));
    let junk = [
        ("skillwright:character:mara", "{\"version\":1,\"char"),
        ("skillwright:character:zed", "{\"version\":99}"),
        (&member, ""),
        ("other-app", "x"),
    ];
    for (key, text) in junk {
        device.set(key, text).unwrap();
    }
    let mut library = device.open();
    edit_sheet(&mut library, "bjorn", |sheet| sheet.level = 3);
    assert_eq!(titles(&library, Kind::Character), ["Björn", "Ysolde the Smith"]);
    let causes: Vec<_> =
        library.unreadable().iter().map(|found| found.error.cause().clone()).collect();
    assert_eq!(causes, [Cause::CutShort, Cause::NewerVersion(99), Cause::Empty]);
    assert!(junk.iter().all(|(key, text)| device.snapshot()[*key] == *text));
    assert_eq!(library.backup().unreadable.len(), 5, "the table's other member is kept too");
}

#[test]
fn with_storage_blocked_work_goes_on_and_can_be_exported() {
    let mut library = Library::open(None, Device::default().environment());
    library.create(character("Mara").into(), "").unwrap();
    let id = library.characters()[0].id.to_string();
    edit_sheet(&mut library, &id, |sheet| sheet.level = 9);
    assert_eq!(
        (library.backup().records.len(), library.saving(), level(&library, &id)),
        (1, Saving::Blocked, 9)
    );
}

#[test]
fn storage_that_is_cleared_under_a_tab_is_kept_until_the_user_decides() {
    for keep in [true, false] {
        let Scene { device, mut library, .. } = scene_with_rolls(1..3);
        device.replace(Default::default());
        edit_sheet(&mut library, "mara", |sheet| sheet.level = 8);
        assert_eq!(
            (library.backup().records.len(), library.saving(), device.used()),
            (6, Saving::Cleared, 0)
        );
        if keep {
            library.save_after_clearing();
        } else {
            library.discard_after_clearing();
        }
        let expected = if keep { 6 } else { 0 };
        assert_eq!(
            (
                library.saving(),
                library.backup().records.len(),
                device.open().backup().records.len()
            ),
            (Saving::Saved, expected, expected)
        );
    }
}

#[test]
fn the_oldest_rolls_make_room_for_a_character() {
    let Scene { device, mut library, .. } = scene_with_rolls(1..6);
    device.leave_room(0);
    edit(&mut library, "mara", |mara| mara.notes = "n".repeat(500));
    assert_eq!(
        (library.saving(), library.take_notices()),
        (Saving::Saved, vec![Notice::Dropped { rolls: 2, versions: 0 }])
    );
    assert_eq!(faces(&device.open()), [5, 4, 3]);
}

#[test]
fn what_does_not_fit_costs_no_rolls_and_is_saved_once_there_is_room() {
    let Scene { device, mut library, .. } = scene_with_rolls(1..4);
    edit(&mut library, "bjorn", |bjorn| bjorn.notes = "b".repeat(9_000));
    device.leave_room(0);
    let before = device.snapshot();
    edit(&mut library, "mara", |mara| mara.notes = "n".repeat(5_000));
    library.refresh_all();
    assert_eq!((library.saving(), device.snapshot()), (Saving::Full, before));
    library.delete_for_good(&[sheet_of("bjorn").key()]).unwrap();
    assert_eq!(
        (library.saving(), held(&device.open(), "mara").notes.len()),
        (Saving::Saved, 5_000)
    );
}

#[test]
fn an_edit_past_a_limit_is_refused_in_words_for_players() {
    let (_, mut library) = Device::with_party();
    let refused = library
        .edit_character(&"mara".into(), Edit::new("Name"), |mara| mara.name = "m".repeat(81));
    assert_eq!(
        refused.unwrap_err().to_string(),
        "That can't be saved. This has 81 characters, and the limit is 80."
    );
    assert_eq!(held(&library, "mara").name, "Mara Voss");
}

#[test]
fn rolls_keep_their_order_and_their_arithmetic() {
    let mut scene = scene_with_rolls(1..3);
    scene.device.skew.set(-1_000_000);
    scene.roll("mara", 10);
    edit_sheet(&mut scene.library, "mara", |sheet| sheet.level = 12);
    scene.reload();
    let roll = &scene.play_log().rolls[0];
    assert_eq!(faces(&scene.library), [10, 2, 1]);
    assert_eq!(
        [
            wording::roll::matchup(roll),
            wording::roll::arithmetic(roll).remove(0),
            wording::roll::verdict(roll)
        ],
        [
            "Perception vs Moderate 24",
            "10 + 3 Spirit + 4 points + 7 Secondary + 2 Neutral = 26 (real die)",
            "Success by 2"
        ]
    );
}

#[test]
fn undo_names_its_edit_and_never_touches_the_log() {
    let (mut scene, mara) = (scene_with_rolls(0..0), "mara".into());
    edit_sheet(&mut scene.library, "mara", |sheet| sheet.level = 8);
    scene.roll("mara", 1);
    let library = &mut scene.library;
    assert_eq!(library.undo_and_redo(&mara), [Some("an edit 7 → 8".into()), None]);
    library.undo(&mara).unwrap();
    assert_eq!((level(library, "mara"), faces(library)), (7, vec![1]));
    assert_eq!(library.undo_and_redo(&mara), [None, Some("an edit 7 → 8".into())]);
    library.redo(&mara).unwrap();
    assert_eq!(level(library, "mara"), 8);
}

#[test]
fn undo_goes_back_two_hundred_edits_and_a_run_of_typing_is_one() {
    let ((_, mut library), mara) = (Device::with_party(), "mara".into());
    for number in 1..=UNDO_DEPTH as u32 + 5 {
        for typed in ["...".to_owned(), number.to_string()] {
            let edit = Edit { what: "Notes", typing: Some(number) };
            library.edit_character(&mara, edit, |mara| mara.notes = typed).unwrap();
        }
    }
    for _ in 0..UNDO_DEPTH + 5 {
        library.undo(&mara).unwrap();
    }
    assert_eq!(held(&library, "mara").notes, "5");
}
