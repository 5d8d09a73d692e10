//! Two tabs over one storage.

use crate::support::device::{
    Device, edit, edit_sheet, level, play, sheet_of, table_id, titles, wounds,
};
use skillwright::{
    format::Kind,
    library::{Library, Notice, Saving, Storage},
};

fn notes(library: &Library) -> Vec<String> {
    let all = library.characters();
    let mut notes: Vec<_> = all
        .iter()
        .map(|character| character.notes.clone())
        .filter(|notes| !notes.is_empty())
        .collect();
    notes.sort();
    notes
}

#[test]
fn edits_to_different_characters_both_survive() {
    let (device, mut first) = Device::with_party();
    let mut second = device.open();
    edit_sheet(&mut first, "mara", |sheet| sheet.level = 8);
    edit_sheet(&mut second, "bjorn", |sheet| sheet.level = 3);
    first.refresh_all();
    assert_eq!(
        (level(&first, "mara"), level(&first, "bjorn"), first.count(Kind::Character)),
        (8, 3, 3)
    );
}

#[test]
fn taking_turns_on_one_character_makes_no_copies() {
    let (device, first) = Device::with_party();
    let mut tabs = [first, device.open()];
    for turn in 0..6 {
        tabs[turn % 2].refresh_all();
        edit_sheet(&mut tabs[turn % 2], "mara", |sheet| sheet.level += 1);
    }
    assert_eq!((level(&device.open(), "mara"), device.open().count(Kind::Character)), (13, 3));
}

#[test]
fn an_edit_over_one_not_yet_seen_keeps_both() {
    let (device, mut first) = Device::with_party();
    let mut second = device.open();
    edit(&mut first, "mara", |mara| mara.notes = "first".into());
    edit(&mut second, "mara", |mara| mara.notes = "second".into());
    first.refresh_all();
    assert_eq!(notes(&device.open()), ["first", "second"]);
    assert!(second.take_notices().contains(&Notice::KeptCopy("Mara Voss (other tab)".into())));
}

#[test]
fn simultaneous_writes_keep_both() {
    let (device, _) = Device::with_party();
    // Many earlier visits fill the record's list of writers.
    for _ in 0..8 {
        edit_sheet(&mut device.open(), "mara", |sheet| sheet.level += 1);
    }
    let (mut first, mut second) = (device.open(), device.open());
    // Each tab's view of storage lags, so the second sees nothing of the first's write.
    let lagging = device.snapshot();
    edit(&mut first, "mara", |mara| mara.notes = "first".into());
    device.replace(lagging);
    edit(&mut second, "mara", |mara| mara.notes = "second".into());
    first.refresh_all();
    assert_eq!(notes(&device.open()), ["first", "second"]);
}

#[test]
fn undo_never_discards_the_other_tabs_work() {
    let (device, mut first) = Device::with_party();
    edit_sheet(&mut first, "mara", |sheet| sheet.level = 8);
    edit(&mut device.open(), "mara", |mara| mara.notes = "second".into());
    first.undo(&"mara".into()).unwrap();
    assert_eq!(notes(&device.open()), ["second"]);
    assert_eq!(first.take_notices(), [Notice::UndoRestarted("Mara Voss".into())]);
}

#[test]
fn unsaved_work_outlives_the_other_tabs_delete() {
    let (device, mut first) = Device::with_party();
    device.leave_room(0);
    edit(&mut first, "mara", |mara| mara.notes = "unsaved".into());
    device.open().delete_for_good(&[sheet_of("mara").key()]).unwrap();
    first.refresh_all();
    assert_eq!(notes(&first), ["unsaved"]);
}

#[test]
fn a_record_that_a_newer_release_rewrote_is_not_overwritten() {
    let (device, mut old) = Device::with_party();
    device.set("skillwright:character:mara", "{\"version\":99}").unwrap();
    edit(&mut old, "mara", |mara| mara.notes = "old".into());
    assert_eq!(device.snapshot()["skillwright:character:mara"], "{\"version\":99}");
    assert!(titles(&old, Kind::Character).contains(&"Mara Voss (other tab)".to_owned()));
}

#[test]
fn room_made_in_one_tab_saves_the_others_work() {
    let (device, mut first) = Device::with_party();
    device.leave_room(0);
    edit(&mut first, "mara", |mara| mara.notes = "waiting".into());
    device.open().delete_for_good(&[sheet_of("bjorn").key()]).unwrap();
    first.refresh_all();
    assert_eq!(notes(&device.open()), ["waiting"]);
}

#[test]
fn typing_in_two_tabs_at_once_makes_one_copy() {
    let (device, first) = Device::with_party();
    let mut tabs = [first, device.open()];
    for key in 0..34 {
        edit(&mut tabs[key % 2], "mara", |mara| mara.notes.push(['a', 'b'][key % 2]));
    }
    assert_eq!(notes(&device.open()), ["a".repeat(17), "b".repeat(17)]);
}

#[test]
fn a_table_in_parts_follows_another_tab_key_by_key() {
    let (device, mut first) = Device::with_party();
    let (mut second, id) = (device.open(), table_id(&first));
    device.writes.take();
    first
        .edit_table(&id, |table| table.change_seat(&"mara".into(), |seat| seat.absent = true))
        .unwrap();
    for key in device.writes.take() {
        second.refresh(&key);
    }
    assert_eq!(second.table(&id), first.table(&id));
}

#[test]
fn deleting_the_only_character_in_another_tab_is_not_taken_for_cleared_storage() {
    let device = Device::default();
    let mut first = device.open();
    let place = first.create(crate::support::character("Mara").into(), "").unwrap();
    device.open().delete(&place).unwrap();
    first.refresh(&place.key());
    assert_eq!((first.saving(), first.count(Kind::Character)), (Saving::Saved, 0));
}

#[test]
fn edits_to_different_parts_merge_with_no_copy() {
    let (device, mut first) = Device::with_party();
    let mut second = device.open();
    edit_sheet(&mut first, "mara", |sheet| sheet.level = 8);
    play(&mut first, "mara", |sheet| sheet.hurt(7));
    edit(&mut second, "mara", |mara| mara.notes = "second".into());
    play(&mut second, "mara", |sheet| sheet.hurt(5));
    first.refresh_all();
    for tab in [&first, &second, &device.open()] {
        assert_eq!(
            (level(tab, "mara"), wounds(tab, "mara"), tab.count(Kind::Character)),
            (8, 12, 3)
        );
        assert_eq!(notes(tab), ["second"]);
    }
}

#[test]
fn edits_to_different_items_of_a_table_merge_with_no_copy() {
    let (device, mut first) = Device::with_party();
    let (mut second, id) = (device.open(), table_id(&first));
    first.edit_table(&id, |table| table.remove(&"bjorn".into())).unwrap();
    second.edit_table(&id, |table| table.notes = "second".into()).unwrap();
    let reopened = device.open();
    let table = reopened.table(&id).unwrap();
    assert_eq!(
        (table.party.len(), table.notes.as_str(), reopened.count(Kind::Table)),
        (1, "second", 1)
    );
}
