//! Importing files, links and backups into a library that already holds things.

use crate::support::{
    BACKUP, WORKED_CASES, character,
    device::{
        Device, backup_from, edit, edit_sheet, held, level, library_with, link_from, preview,
        receive, sheet_of, titles,
    },
    file,
    scene::Scene,
};
use skillwright::{
    format::{Kind, Record, file::File},
    library::{Choice, ImportStatus, LibraryError},
    model::Document,
    rules::atomic::Skill,
};

/// Mara as another device sends her, at `level`.
fn sent(level: i32) -> File {
    let (_, mut elsewhere) = Device::with_party();
    edit_sheet(&mut elsewhere, "mara", |sheet| sheet.level = level);
    link_from(&elsewhere, "mara")
}

#[test]
fn a_backup_restores_on_an_empty_device_with_nothing_missing() {
    let device = Device::default();
    receive(&mut device.open(), file(BACKUP));
    let (restored, original) = (device.open().backup(), file(BACKUP));
    assert_eq!(
        (restored.records.len(), &restored.unreadable),
        (original.records.len(), &original.unreadable)
    );
    assert!(original.records.iter().all(|record| restored.records.contains(record)));
    let again = preview(&mut device.open(), original);
    assert!(!again.adds() && !again.updates());
}

#[test]
fn a_file_without_ids_is_known_the_second_time() {
    let (_, mut library) = Device::with_party();
    let again = preview(&mut library, file(WORKED_CASES));
    assert!(again.candidates.iter().all(|candidate| candidate.status == ImportStatus::Same));
    let guards = r#"{"format":"skillwright","version":2,"characters":[{"game":"atomic"},{"game":"atomic"}]}"#;
    receive(&mut library, file(guards));
    assert_eq!(library.count(Kind::Character), 5);
}

#[test]
fn a_newer_copy_updates_keeps_my_notes_and_can_be_undone() {
    let (_, mut library) = Device::with_party();
    edit(&mut library, "mara", |mara| mara.notes = "mine".into());
    assert_eq!(receive(&mut library, sent(8)), (ImportStatus::Newer, Choice::Update));
    assert_eq!(
        (held(&library, "mara").notes.as_str(), level(&library, "mara"), library.bin().len()),
        ("mine", 8, 1)
    );
    library.undo(&"mara".into()).unwrap();
    assert_eq!(level(&library, "mara"), 7);
}

#[test]
fn a_backup_offers_its_version_to_undo_damage_and_says_what_it_did() {
    let (_, mut library) = Device::with_party();
    edit(&mut library, "mara", |mara| mara.notes = "precious".into());
    let backup = file(&library.backup().write());
    edit(&mut library, "mara", |mara| mara.notes = "oops".into());
    edit_sheet(&mut library, "mara", |sheet| sheet.level = 1);
    let mut import = preview(&mut library, backup);
    assert_eq!(library.import(&import).unwrap().to_string(), "Kept your own “Mara Voss”.");
    let mara = import
        .candidates
        .iter_mut()
        .find(|candidate| candidate.status == ImportStatus::Older)
        .unwrap();
    assert_eq!(mara.choices()[0], Choice::GoBack);
    mara.choice = Choice::GoBack;
    assert_eq!(library.import(&import).unwrap().to_string(), "Updated “Mara Voss”.");
    assert_eq!((level(&library, "mara"), held(&library, "mara").notes.as_str()), (7, "precious"));
}

#[test]
fn one_import_takes_the_newer_version_and_keeps_both_of_two_that_conflict() {
    let mut library = Device::default().open();
    let mut batch = File::from(Document::from(character("Mara")));
    for more in [sent(8), Document::from(character("Mara")).into(), sent(9)] {
        batch.join(more);
    }
    receive(&mut library, batch);
    assert_eq!((level(&library, "mara"), titles(&library, Kind::Character).len()), (8, 2));
}

#[test]
fn an_import_that_fills_storage_halfway_changes_nothing() {
    let device = Device::default();
    device.leave_room(700);
    let mut library = device.open();
    let import = preview(&mut library, file(WORKED_CASES));
    assert_eq!(library.import(&import), Err(LibraryError::Full));
    assert!(!device.writes.take().is_empty(), "the test must fail halfway, not at the start");
    assert_eq!((device.snapshot().len(), library.backup().records.len()), (0, 0));
}

#[test]
fn a_preview_that_has_gone_stale_is_not_applied_and_can_be_made_again() {
    let (device, mut library) = Device::with_party();
    let import = preview(&mut library, sent(8));
    assert_eq!(library.preview_again_if_stale(&import), None);
    edit_sheet(&mut device.open(), "mara", |sheet| sheet.level = 9);
    assert_eq!(library.import(&import), Err(LibraryError::Stale("Mara Voss".into())));
    let again = library.preview_again_if_stale(&import).unwrap();
    assert_eq!(again.candidates[0].status, ImportStatus::BothChanged);
}

#[test]
fn deleting_a_character_clears_its_undo_history() {
    let (_, mut library) = Device::with_party();
    edit_sheet(&mut library, "mara", |sheet| sheet.level = 9);
    library.delete(&sheet_of("mara")).unwrap();
    receive(&mut library, sent(8));
    assert_eq!(library.undo_and_redo(&"mara".into()), [None, None]);
}

#[test]
fn a_stored_record_imports_as_a_file() {
    let (device, _) = Device::with_party();
    let records = file(&device.snapshot()["skillwright:character:mara"]).records;
    assert_eq!(records, [Record::Document(character("Mara").into())]);
}

#[test]
fn the_backup_reminder_needs_no_clock() {
    let (device, mut library) = Device::with_party();
    assert_eq!((library.backup_state().last, library.backup_state().at_risk), (None, 4));
    device.skew.set(90_000_000_000);
    edit_sheet(&mut library, "mara", |sheet| sheet.level = 8);
    device.skew.set(0);
    library.note_backup();
    assert_eq!(device.open().backup_state().at_risk, 0);
    let mut restored = Device::default().open();
    receive(&mut restored, file(&library.backup().write()));
    assert_eq!(
        (restored.backup_state().last.is_some(), restored.backup_state().at_risk),
        (true, 0)
    );
    device.skew.set(-90_000_000_000);
    edit_sheet(&mut library, "bjorn", |sheet| sheet.level = 3);
    assert_eq!(library.backup_state().at_risk, 1);
}

#[test]
fn a_name_that_an_editor_has_spelt_in_other_characters_is_the_same_character() {
    for id in ["", r#""id": "zoe","#] {
        let written = |name: &str| {
            file(&format!(
                r#"{{"format": "skillwright", "version": 3, "characters": [{{{id} "game": "atomic", "name": "{name}"}}]}}"#
            ))
        };
        let mut library = library_with(written("Zo\u{eb} Ash"));
        for name in ["Zoe\u{308} Ash", "Zo\u{eb}\u{a0}Ash"] {
            assert_eq!(receive(&mut library, written(name)).0, ImportStatus::Same);
        }
    }
}

#[test]
fn a_wound_or_a_roll_since_the_last_backup_brings_a_reminder() {
    let mut scene = Scene::playing(character("Wren"));
    let id = scene.character_id();
    scene.library.note_backup();
    assert_eq!(scene.library.backup_state().at_risk, 0);
    scene.roll_skill(Skill::Social, 10);
    assert_eq!(scene.library.backup_state().at_risk, 1);
    let restored = library_with(backup_from(&mut scene.library));
    assert_eq!(restored.backup_state().at_risk, 0);
    scene.library.note_backup();
    scene.library.play(&id, |sheet| sheet.hurt(1)).unwrap();
    assert_eq!(scene.library.backup_state().at_risk, 1);
}
