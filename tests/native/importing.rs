//! Files and links meeting what a library or a table already holds.

use crate::support::{
    BACKUP, WORKED_CASES, character,
    device::{Device, edit, edit_sheet, level, table_id, titles},
    file,
};
use skillwright::{
    document::{Character, Kind, Record, file::File},
    library::{
        Library,
        arrival::{Choice, Standing},
    },
};
use std::rc::Rc;

/// Mara as another device sends her, after `change`.
fn sent(change: impl Fn(&mut Character)) -> File {
    let (_, mut elsewhere) = Device::with_party();
    edit(&mut elsewhere, "mara", change);
    File::of(Record::Character(Rc::new(elsewhere.character("mara").unwrap().for_link(false))))
}

fn with_exception(mara: &mut Character) {
    mara.exceptions.push("anything".into());
}

fn import(library: &mut Library, file: File) -> (Standing, Choice) {
    let import = library.preview(file);
    library.import(&import).unwrap();
    (import.arrivals[0].standing, import.arrivals[0].choice)
}

#[test]
fn a_backup_restores_on_an_empty_device_with_nothing_missing() {
    let device = Device::default();
    import(&mut device.open(), file(BACKUP));
    let (restored, original) = (device.open().backup(), file(BACKUP));
    assert_eq!(
        (restored.records.len(), &restored.unreadable),
        (original.records.len(), &original.unreadable)
    );
    assert!(original.records.iter().all(|record| restored.records.contains(record)));
    assert!(!device.open().preview(original).changes_anything());
}

#[test]
fn a_newer_copy_updates_keeps_my_notes_and_can_be_undone() {
    let (_, mut library) = Device::with_party();
    edit(&mut library, "mara", |mara| mara.notes = "mine".into());
    assert_eq!(import(&mut library, sent(with_exception)), (Standing::Newer, Choice::Update));
    let mara = library.character("mara").unwrap();
    assert_eq!(
        (mara.notes.as_str(), mara.exceptions.len(), titles(&library, Kind::Binned)),
        ("mine", 1, vec!["Mara Voss".to_owned()])
    );
    library.undo("mara").unwrap();
    assert_eq!(library.character("mara").unwrap().exceptions.len(), 0);
}

#[test]
fn an_older_or_renamed_copy_never_replaces_mine_by_default() {
    let (_, mut library) = Device::with_party();
    let older = sent(with_exception);
    edit_sheet(&mut library, "mara", |sheet| sheet.level = 9);
    assert_eq!(import(&mut library, older), (Standing::Older, Choice::Add));
    assert_eq!(
        import(&mut library, sent(|mara| mara.name = "Nell".into())),
        (Standing::Renamed, Choice::Add)
    );
    assert_eq!(level(&library, "mara"), 9);
    assert_eq!(
        titles(&library, Kind::Character),
        ["Björn", "Mara Voss", "Mara Voss (imported)", "Nell", "Ysolde the Smith"]
    );
}

#[test]
fn of_two_versions_in_one_batch_the_later_is_taken() {
    let mut library = Device::default().open();
    let records = [
        Record::Character(character("Mara")),
        sent(with_exception).records.remove(0),
        Record::Character(character("Mara")),
    ];
    import(&mut library, File { records: records.to_vec(), unreadable: Vec::new() });
    assert_eq!(library.character("mara").unwrap().exceptions.len(), 1);
    assert_eq!(titles(&library, Kind::Character), ["Mara Voss"]);
}

#[test]
fn an_import_that_fills_storage_halfway_changes_nothing() {
    let device = Device::default();
    device.leave_room(700);
    let mut library = device.open();
    let import = library.preview(file(WORKED_CASES));
    assert!(library.import(&import).unwrap_err().contains("Storage is full"));
    assert!(!device.writes.take().is_empty(), "the test must fail halfway, not at the start");
    assert_eq!((device.snapshot().len(), library.backup().records.len()), (0, 0));
}

#[test]
fn a_preview_that_has_gone_stale_is_not_applied() {
    let (device, mut library) = Device::with_party();
    let import = library.preview(sent(with_exception));
    edit_sheet(&mut device.open(), "mara", |sheet| sheet.level = 9);
    assert!(library.import(&import).unwrap_err().contains("has changed"));
}

#[test]
fn a_table_keeps_its_own_copy() {
    let (_, mut library) = Device::with_party();
    library.delete(Kind::Character, "mara").unwrap();
    assert_eq!(
        library.table(&table_id(&library)).unwrap().member("mara").unwrap().character,
        character("Mara")
    );
}

#[test]
fn players_who_start_from_one_sheet_never_overwrite_each_other() {
    let (_, mut library) = Device::with_party();
    let table = table_id(&library);
    let mut seat = |file| {
        let import = library.preview_party(&table, file).unwrap();
        library.seat(&table, &import).unwrap();
        import.arrivals[0].standing
    };
    let named = |name: &'static str| sent(move |mara| mara.name = name.into());
    let resent = |name: &'static str| {
        sent(move |mara| {
            mara.name = name.into();
            with_exception(mara);
        })
    };
    assert_eq!(
        [seat(named("Nell")), seat(named("Odo")), seat(resent("Nell"))],
        [Standing::Renamed, Standing::New, Standing::Newer]
    );
    assert_eq!(titles(&library, Kind::Binned), ["Nell"]);
    let party: Vec<_> = library
        .table(&table)
        .unwrap()
        .party
        .iter()
        .map(|member| (member.character.name.clone(), member.character.exceptions.len()))
        .collect();
    assert_eq!(
        party,
        [("Mara Voss".into(), 0), ("Björn".into(), 0), ("Nell".into(), 1), ("Odo".into(), 0)]
    );
}

#[test]
fn a_sheet_of_the_other_game_is_not_seated() {
    let (_, mut library) = Device::with_party();
    let refusal = library
        .preview_party(&table_id(&library), File::of(Record::Character(character("Ysolde"))))
        .err()
        .unwrap();
    assert!(refusal.contains("this table plays Atomic"));
}

#[test]
fn undo_does_not_reach_across_a_delete() {
    let (_, mut library) = Device::with_party();
    edit_sheet(&mut library, "mara", |sheet| sheet.level = 9);
    library.delete(Kind::Character, "mara").unwrap();
    import(&mut library, sent(with_exception));
    assert_eq!(library.undo_and_redo("mara"), [None, None]);
}

#[test]
fn a_stored_record_imports_as_a_file() {
    let (device, _) = Device::with_party();
    assert_eq!(
        file(&device.snapshot()["skillwright:character:mara"]).records,
        [Record::Character(character("Mara"))]
    );
}

#[test]
fn rolls_that_do_not_fit_never_stop_an_import() {
    let (device, mut backup) = (Device::default(), file(BACKUP));
    backup.records.retain(|record| record.kind() == Kind::Roll || record.id() == "idris");
    backup.unreadable.clear();
    device.leave_room(1_200);
    import(&mut device.open(), backup);
    assert_eq!([Kind::Character, Kind::Roll].map(|kind| device.open().count(kind)), [1, 0]);
}
