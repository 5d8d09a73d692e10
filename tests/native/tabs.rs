//! Two tabs over one storage.

use crate::support::device::{Device, edit, edit_sheet, level, titles};
use skillwright::{
    document::{Kind, Record},
    library::{Library, Notice},
};

fn notes(library: &Library) -> Vec<String> {
    let all = library.list(Kind::Character);
    let mut notes: Vec<_> = all
        .iter()
        .filter_map(Record::character)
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
    assert!(first.refresh_all());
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
fn writes_that_cross_keep_both() {
    let (device, _) = Device::with_party();
    // Many earlier visits fill the record's list of writers.
    (0..8).for_each(|_| edit_sheet(&mut device.open(), "mara", |sheet| sheet.level += 1));
    let (mut first, mut second) = (device.open(), device.open());
    // Each tab's view of storage lags, so the second sees nothing of the first's write.
    let lagging = device.snapshot();
    edit(&mut first, "mara", |mara| mara.notes = "first".into());
    device.items.replace(lagging);
    edit(&mut second, "mara", |mara| mara.notes = "second".into());
    first.refresh_all();
    assert_eq!(notes(&device.open()), ["first", "second"]);
}

#[test]
fn undo_never_discards_the_other_tabs_work() {
    let (device, mut first) = Device::with_party();
    edit_sheet(&mut first, "mara", |sheet| sheet.level = 8);
    edit(&mut device.open(), "mara", |mara| mara.notes = "second".into());
    first.undo("mara").unwrap();
    assert_eq!(notes(&device.open()), ["second"]);
    assert_eq!(first.take_notices(), [Notice::UndoRestarted("Mara Voss".into())]);
}

#[test]
fn unsaved_work_outlives_the_other_tabs_delete() {
    let (device, mut first) = Device::with_party();
    device.leave_room(0);
    edit(&mut first, "mara", |mara| mara.notes = "unsaved".into());
    device.open().delete_for_good("skillwright:character:mara").unwrap();
    first.refresh_all();
    assert_eq!(notes(&first), ["unsaved"]);
}

#[test]
fn a_record_that_a_newer_release_rewrote_is_not_overwritten() {
    let (device, mut old) = Device::with_party();
    device.items.borrow_mut().insert("skillwright:character:mara".into(), "{\"version\":2}".into());
    edit(&mut old, "mara", |mara| mara.notes = "old".into());
    assert_eq!(device.snapshot()["skillwright:character:mara"], "{\"version\":2}");
    assert!(titles(&old, Kind::Character).contains(&"Mara Voss (other tab)".to_owned()));
}

#[test]
fn room_made_in_one_tab_saves_the_others_work() {
    let (device, mut first) = Device::with_party();
    device.leave_room(0);
    edit(&mut first, "mara", |mara| mara.notes = "waiting".into());
    device.open().delete_for_good("skillwright:character:bjorn").unwrap();
    first.refresh_all();
    assert_eq!(notes(&device.open()), ["waiting"]);
}
