//! Saving, undo and the bin, with storage that works, is full, is blocked or holds junk.

use crate::support::{
    character,
    device::{Device, edit, edit_sheet, level, surroundings, titles},
};
use skillwright::{
    document::{Kind, Record, Roll},
    library::{Edit, LOG_LENGTH, Library, Notice, Place, Saving, UNDO_DEPTH},
    rules::game::Call,
};

fn roll(library: &mut Library, times: usize) {
    let mara = character("Mara");
    let check = mara.sheet.check(&Call::new(&mara.sheet.settings())).unwrap();
    for time in 0..times {
        library.log(Roll::new(&mara, &check, time as i32 % 20 + 1, false)).unwrap();
    }
}

fn dice(library: &Library) -> Vec<i32> {
    library.rolls(Place::Sheet("mara"), usize::MAX).iter().map(|roll| roll.throw.die).collect()
}

#[test]
fn an_edit_writes_its_own_record_and_no_other() {
    let (device, mut library) = Device::with_party();
    device.writes.take();
    edit_sheet(&mut library, "mara", |sheet| sheet.level = 8);
    assert_eq!(device.writes.take(), ["skillwright:character:mara"]);
    assert_eq!(level(&device.open(), "mara"), 8);
}

#[test]
fn unreadable_and_newer_records_are_reported_and_left_alone() {
    let (device, _) = Device::with_party();
    let junk = [
        ("skillwright:character:mara", "{\"version\":1,\"char"),
        ("skillwright:character:zed", "{\"version\":2}"),
        ("other-app", "x"),
    ];
    device.items.borrow_mut().extend(junk.map(|(key, text)| (key.to_owned(), text.to_owned())));
    let mut library = device.open();
    edit_sheet(&mut library, "bjorn", |sheet| sheet.level = 3);
    assert_eq!(titles(&library, Kind::Character), ["Björn", "Ysolde the Smith"]);
    assert!(
        library.unreadable()[0].cause.contains("cut short")
            && library.unreadable()[1].cause.contains("newer version")
    );
    assert!(junk.iter().all(|(key, text)| device.snapshot()[*key] == *text));
    assert_eq!(library.backup().unreadable.len(), 2);
}

#[test]
fn with_storage_blocked_work_goes_on_and_can_be_exported() {
    let mut library = Library::open(None, surroundings());
    let id = library.create(Record::Character(character("Mara")), "").unwrap();
    edit_sheet(&mut library, &id, |sheet| sheet.level = 9);
    library.refresh_all();
    assert_eq!(
        (library.saving(), level(&library, &id), library.backup().records.len()),
        (Saving::Blocked, 9, 1)
    );
}

#[test]
fn the_oldest_rolls_make_room_for_a_character() {
    let (device, mut library) = Device::with_party();
    roll(&mut library, 5);
    device.leave_room(0);
    edit(&mut library, "mara", |mara| mara.notes = "n".repeat(500));
    assert_eq!(
        (library.saving(), library.take_notices()),
        (Saving::Saved, vec![Notice::DroppedRolls(2)])
    );
    assert_eq!(dice(&device.open()), [5, 4, 3]);
}

#[test]
fn what_does_not_fit_costs_no_rolls_and_is_saved_once_there_is_room() {
    let (device, mut library) = Device::with_party();
    edit(&mut library, "bjorn", |bjorn| bjorn.notes = "b".repeat(9_000));
    roll(&mut library, 3);
    device.leave_room(0);
    let before = device.snapshot();
    edit(&mut library, "mara", |mara| mara.notes = "n".repeat(5_000));
    library.refresh_all();
    assert_eq!((library.saving(), device.snapshot()), (Saving::Full, before));
    library.delete_for_good("skillwright:character:bjorn").unwrap();
    assert_eq!(
        (library.saving(), device.open().character("mara").unwrap().notes.len()),
        (Saving::Saved, 5_000)
    );
}

#[test]
fn an_edit_past_a_limit_is_refused() {
    let (_, mut library) = Device::with_party();
    let refusal = library
        .edit_character("mara", Edit::new("Name"), &|mara| mara.name = "m".repeat(81))
        .unwrap_err();
    assert!(refusal.contains("limit is 80"));
    assert_eq!(library.character("mara").unwrap().name, "Mara Voss");
}

#[test]
fn the_log_keeps_its_stated_length() {
    let (device, mut library) = Device::with_party();
    roll(&mut library, LOG_LENGTH + 3);
    let dice = dice(&device.open());
    assert_eq!((dice.len(), dice.last()), (LOG_LENGTH, Some(&4)));
}

#[test]
fn undo_names_its_edit_and_never_touches_the_log() {
    let (_, mut library) = Device::with_party();
    edit_sheet(&mut library, "mara", |sheet| sheet.level = 8);
    roll(&mut library, 1);
    assert_eq!(library.undo_and_redo("mara"), [Some("an edit 7 → 8".into()), None]);
    library.undo("mara").unwrap();
    assert_eq!((level(&library, "mara"), dice(&library)), (7, vec![1]));
    assert_eq!(library.undo_and_redo("mara"), [None, Some("an edit 7 → 8".into())]);
    library.redo("mara").unwrap();
    assert_eq!(level(&library, "mara"), 8);
}

#[test]
fn undo_goes_back_two_hundred_edits_and_a_spell_of_typing_is_one() {
    let (_, mut library) = Device::with_party();
    for number in 1..=UNDO_DEPTH + 5 {
        for typed in ["...".to_owned(), number.to_string()] {
            library
                .edit_character(
                    "mara",
                    Edit { what: "Notes", typing_in: &number.to_string() },
                    &|mara| mara.notes.clone_from(&typed),
                )
                .unwrap();
        }
    }
    (0..UNDO_DEPTH + 5).for_each(|_| library.undo("mara").unwrap());
    assert_eq!(library.character("mara").unwrap().notes, "5");
}

#[test]
fn the_bin_outlasts_a_reload_and_keeps_the_log() {
    let (device, mut library) = Device::with_party();
    roll(&mut library, 2);
    let binned = library.delete(Kind::Character, "mara").unwrap();
    let mut library = device.open();
    assert_eq!(library.character("mara"), None);
    library.restore(&binned).unwrap();
    assert_eq!(
        (library.character("mara"), dice(&library), library.count(Kind::Binned)),
        (Some(character("Mara")), vec![2, 1], 0)
    );
}

#[test]
fn deleting_for_good_works_when_full_and_takes_the_rolls() {
    let (device, mut library) = Device::with_party();
    roll(&mut library, 2);
    let binned = library.delete(Kind::Character, "mara").unwrap();
    device.leave_room(0);
    library.delete_for_good(&format!("skillwright:binned:{binned}")).unwrap();
    assert_eq!([Kind::Binned, Kind::Roll].map(|kind| device.open().count(kind)), [0, 0]);
}
