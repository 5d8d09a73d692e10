//! Their histories decide which of two copies is newer, and no default choice loses work.

use crate::support::{
    character,
    device::{
        Device, edit, edit_sheet, file_from, held, level, link_from, preview, receive,
        receive_resolving, receive_unasked, titles,
    },
    file,
};
use skillwright::{
    format::{Kind, file::File},
    library::{Choice, ImportStatus, Library},
    model::{Document, merge::Resolution},
    rules::{
        atomic::{Bonus, Trait},
        game::Sheet,
    },
};

const DAY: i64 = 86_400_000;

/// Two devices that hold Mara, the second with a clock that is off by `skew`.
fn phone_and_tablet(skew: i64) -> (Library, Library) {
    let (_, mut phone) = Device::with_party();
    edit_sheet(&mut phone, "mara", |sheet| _ = sheet.add_bonus(Bonus::new("Ring")));
    let device = Device::default();
    device.skew.set(skew);
    let mut tablet = device.open();
    receive(&mut tablet, link_from(&phone, "mara"));
    (phone, tablet)
}

fn level_up(library: &mut Library) {
    edit_sheet(library, "mara", |sheet| sheet.level += 1);
}

fn write(library: &mut Library, notes: &str) {
    edit(library, "mara", |mara| mara.notes = notes.into());
}

fn switch_ring(library: &mut Library, on: bool) {
    let switch = |sheet: &mut Sheet| {
        let Sheet::Atomic(sheet) = sheet else { panic!("not Atomic") };
        sheet.switch(&"ring".into(), on);
    };
    library.play(&"mara".into(), switch).unwrap();
}

#[test]
fn which_copy_is_newer_does_not_depend_on_clocks() {
    for skew in [0, DAY, -3_000 * DAY] {
        let (mut phone, mut tablet) = phone_and_tablet(skew);
        let first = link_from(&tablet, "mara");
        level_up(&mut tablet);
        assert_eq!(
            receive(&mut phone, link_from(&tablet, "mara")),
            (ImportStatus::Newer, Choice::Update)
        );
        assert_eq!(
            receive(&mut phone, link_from(&tablet, "mara")),
            (ImportStatus::Same, Choice::Skip)
        );
        level_up(&mut phone);
        assert_eq!(
            receive(&mut phone, link_from(&tablet, "mara")),
            (ImportStatus::Older, Choice::Skip)
        );
        assert_eq!(receive(&mut phone, first), (ImportStatus::Older, Choice::Skip));
        assert_eq!((level(&phone, "mara"), phone.count(Kind::Character)), (9, 3));
    }
}

#[test]
fn when_both_changed_the_build_both_are_kept_once_and_each_takes_its_own_updates() {
    let (mut phone, mut tablet) = phone_and_tablet(DAY);
    level_up(&mut phone);
    edit_sheet(&mut tablet, "mara", |sheet| sheet.traits[Trait::Body] = 5);
    assert_eq!(
        receive(&mut phone, link_from(&tablet, "mara")),
        (ImportStatus::BothChanged, Choice::Update)
    );
    assert_eq!(receive(&mut phone, link_from(&tablet, "mara")), (ImportStatus::Same, Choice::Skip));
    edit_sheet(&mut tablet, "mara", |sheet| sheet.traits[Trait::Body] = 6);
    assert_eq!(
        receive(&mut phone, link_from(&tablet, "mara")),
        (ImportStatus::Newer, Choice::Update)
    );
    let other = phone.characters().into_iter().find(|each| each.copy_of.is_some()).unwrap();
    assert_eq!((level(&phone, "mara"), other.sheet.atomic().unwrap().traits[Trait::Body]), (8, 6));
    assert_eq!(phone.count(Kind::Character), 4);
}

#[test]
fn a_device_that_holds_the_build_which_was_turned_down_follows_the_choice() {
    let (mut phone, mut tablet) = phone_and_tablet(0);
    level_up(&mut phone);
    let mut laptop = Device::default().open();
    receive(&mut laptop, link_from(&phone, "mara"));
    edit_sheet(&mut tablet, "mara", |sheet| sheet.traits[Trait::Body] = 5);
    receive_resolving(&mut phone, link_from(&tablet, "mara"), Resolution::Theirs);
    for _ in 0..3 {
        edit_sheet(&mut phone, "mara", |sheet| sheet.traits[Trait::Mind] += 1);
    }
    for device in [&mut tablet, &mut laptop] {
        assert_eq!(receive_unasked(device, link_from(&phone, "mara")), ImportStatus::Newer);
        assert_eq!(held(device, "mara").sheet, held(&phone, "mara").sheet);
    }
}

#[test]
fn a_renamed_sheet_is_an_update_however_often_it_is_sent() {
    let (mut phone, mut tablet) = phone_and_tablet(0);
    for name in ["Nell", "Nell the Bold"] {
        edit(&mut phone, "mara", |mara| mara.name = name.into());
        assert_eq!(
            receive(&mut tablet, link_from(&phone, "mara")),
            (ImportStatus::Newer, Choice::Update)
        );
    }
    assert_eq!(titles(&tablet, Kind::Character), ["Nell the Bold"]);
}

#[test]
fn a_device_is_one_writer_however_often_it_reloads() {
    let (device, _) = Device::with_party();
    let mut tablet = Device::default().open();
    receive(&mut tablet, link_from(&device.open(), "mara"));
    for _ in 0..20 {
        level_up(&mut device.open());
    }
    assert_eq!(receive(&mut tablet, link_from(&device.open(), "mara")).0, ImportStatus::Newer);
}

#[test]
fn an_edit_that_was_sent_but_never_saved_is_not_in_the_history_of_later_ones() {
    let (device, mut phone) = Device::with_party();
    level_up(&mut phone);
    device.leave_room(0);
    edit(&mut phone, "mara", |mara| mara.name = "Mara the Unsaved, of Longname".into());
    let mut tablet = Device::default().open();
    receive(&mut tablet, link_from(&phone, "mara"));
    device.quota.set(None);
    let mut phone = device.open();
    level_up(&mut phone);
    level_up(&mut phone);
    assert_eq!(receive(&mut tablet, link_from(&phone, "mara")).0, ImportStatus::BothChanged);
}

#[test]
fn a_file_edited_by_hand_is_both_changed_whatever_its_history_says() {
    let (mut phone, mut tablet) = phone_and_tablet(0);
    level_up(&mut phone);
    let exported = File::from(Document::from(held(&phone, "mara"))).write();
    let edited = file(&exported.replace("\"level\": 8", "\"level\": 3"));
    assert_eq!(preview(&mut phone, edited.clone()).candidates[0].status, ImportStatus::BothChanged);
    assert_eq!(preview(&mut tablet, edited).candidates[0].status, ImportStatus::BothChanged);
}

#[test]
fn a_switch_on_one_device_and_a_level_on_another_both_count() {
    let (mut phone, mut tablet) = phone_and_tablet(DAY);
    level_up(&mut phone);
    switch_ring(&mut tablet, false);
    assert_eq!(tablet.undo_and_redo(&"mara".into()), [None, None]);
    assert_eq!(
        receive(&mut phone, link_from(&tablet, "mara")),
        (ImportStatus::BothChanged, Choice::Update)
    );
    assert_eq!(receive(&mut tablet, link_from(&phone, "mara")).0, ImportStatus::Newer);
    for library in [&phone, &tablet] {
        let is_on = held(library, "mara").sheet.atomic().unwrap().play.is_on(&"ring".into());
        assert_eq!((level(library, "mara"), is_on), (8, false));
    }
}

#[test]
fn notes_that_were_left_out_erase_nothing_and_a_fuller_copy_fills_them_in() {
    let (mut phone, mut tablet) = phone_and_tablet(0);
    write(&mut phone, "old");
    assert_eq!(
        receive(&mut tablet, file_from(&phone, "mara")),
        (ImportStatus::Newer, Choice::Update)
    );
    write(&mut phone, "new");
    level_up(&mut phone);
    receive(&mut tablet, link_from(&phone, "mara"));
    assert_eq!(held(&tablet, "mara").notes, "old");
    level_up(&mut tablet);
    assert_eq!(
        receive(&mut phone, file_from(&tablet, "mara")),
        (ImportStatus::BothChanged, Choice::Update)
    );
    assert_eq!((held(&phone, "mara").notes.as_str(), level(&phone, "mara")), ("new", 9));
}

#[test]
fn notes_written_on_both_sides_are_both_kept_and_a_clearing_is_shown() {
    let (mut phone, mut tablet) = phone_and_tablet(0);
    write(&mut phone, "mine");
    write(&mut tablet, "theirs");
    receive(&mut phone, file_from(&tablet, "mara"));
    assert_eq!(held(&phone, "mara").notes, "mine\n\ntheirs");
    assert_eq!(receive(&mut tablet, file_from(&phone, "mara")).0, ImportStatus::Newer);
    write(&mut tablet, "");
    let candidate = preview(&mut phone, file_from(&tablet, "mara")).candidates.remove(0);
    let change = candidate.changes().remove(0);
    assert_eq!(
        (candidate.status, change.label.as_str(), change.after.as_str()),
        (ImportStatus::Newer, "Notes", "")
    );
}

#[test]
fn notes_that_are_exchanged_again_and_again_do_not_multiply() {
    let (mut phone, mut tablet) = phone_and_tablet(DAY);
    write(&mut phone, "Owes a favour");
    write(&mut tablet, "Owes a favour");
    for round in 0..4 {
        for (device, word) in [(&mut phone, "left"), (&mut tablet, "right")] {
            let notes = held(device, "mara").notes;
            write(device, &format!("{notes} {word}{round}"));
        }
        let sent = [&phone, &tablet].map(|device| Document::from(held(device, "mara")));
        let [from_phone, from_tablet] = sent;
        receive(&mut phone, from_tablet.into());
        receive(&mut tablet, from_phone.into());
    }
    let notes = held(&phone, "mara").notes;
    assert_eq!(["Owes", "left3", "right3"].map(|word| notes.matches(word).count()), [2, 1, 1]);
}

#[test]
fn notes_too_long_to_join_make_a_second_copy() {
    let (mut phone, mut tablet) = phone_and_tablet(0);
    write(&mut phone, &"a".repeat(15_000));
    write(&mut tablet, &"b".repeat(15_000));
    assert_eq!(
        receive(&mut phone, file_from(&tablet, "mara")),
        (ImportStatus::BothChanged, Choice::Update)
    );
    let mut first_letters: Vec<_> =
        phone.characters().iter().filter_map(|it| it.notes.chars().next()).collect();
    first_letters.sort();
    assert_eq!(first_letters, ['a', 'b']);
}

#[test]
fn a_character_started_from_a_sheet_is_not_a_version_of_it() {
    let (mut phone, _) = phone_and_tablet(0);
    let mut tablet = Device::default().open();
    tablet.create(character("Mara").into(), "").unwrap();
    let own = tablet.characters()[0].id.to_string();
    assert_eq!(receive(&mut phone, link_from(&tablet, &own)), (ImportStatus::New, Choice::Add));
}
