//! The bin, and the history that follows a character through it.

use crate::support::{
    character,
    device::{Device, edit_sheet, held, level, link_from, receive, sheet_of, table_id},
    scene::Scene,
};
use skillwright::{
    format::Kind,
    library::{ImportStatus, REPLACED_VERSIONS},
    play::Place,
    rules::atomic::Skill,
};

#[test]
fn the_bin_outlasts_a_reload_and_keeps_the_log() {
    let mut scene = Scene::on_sheet("mara");
    scene.roll("mara", 5);
    let binned = scene.library.delete(&sheet_of("mara")).unwrap();
    scene.reload();
    assert_eq!(scene.library.character(&"mara".into()), None);
    scene.library.restore(&binned).unwrap();
    assert_eq!(
        (held(&scene.library, "mara"), scene.play_log().rolls.len(), scene.library.bin().len()),
        (character("Mara"), 1, 0)
    );
}

#[test]
fn a_restored_character_takes_its_place_and_history_back_and_can_be_swapped_again() {
    let mut scene = Scene::on_sheet("bjorn");
    let older = link_from(&scene.library, "bjorn");
    edit_sheet(&mut scene.library, "bjorn", |sheet| sheet.level = 3);
    scene.attempt("climb the wall", Skill::Athletics);
    scene.roll("bjorn", 2);
    let binned = scene.library.delete(&sheet_of("bjorn")).unwrap();
    receive(&mut scene.library, older);
    scene.library.restore(&binned).unwrap();
    assert_eq!(
        (
            level(&scene.library, "bjorn"),
            scene.failed_tasks().len(),
            scene.library.count(Kind::Character)
        ),
        (3, 1, 3)
    );
    for level_after_swap in [2, 3] {
        scene.library.restore(&scene.library.bin()[0].id.clone()).unwrap();
        assert_eq!(
            (level(&scene.library, "bjorn"), scene.library.bin().len()),
            (level_after_swap, 1)
        );
    }
}

#[test]
fn restoring_a_replaced_version_takes_back_nothing_on_the_device_that_sent_the_newer() {
    let ((_, mut phone), (_, mut tablet)) = (Device::with_party(), Device::with_party());
    edit_sheet(&mut tablet, "mara", |sheet| sheet.level = 1);
    receive(&mut phone, link_from(&tablet, "mara"));
    phone.restore(&phone.bin()[0].id.clone()).unwrap();
    assert_eq!(receive(&mut tablet, link_from(&phone, "mara")).0, ImportStatus::Older);
    assert_eq!([level(&phone, "mara"), level(&tablet, "mara")], [7, 1]);
    assert_eq!(receive(&mut phone, link_from(&tablet, "mara")).0, ImportStatus::Newer);
}

#[test]
fn the_bin_keeps_everything_deleted_but_only_a_few_replaced_versions() {
    let ((device, mut phone), (_, mut tablet)) = (Device::with_party(), Device::with_party());
    phone.delete(&sheet_of("mara")).unwrap();
    for level in 8..16 {
        device.skew.set(-1_000_000 * i64::from(level));
        edit_sheet(&mut tablet, "mara", |sheet| sheet.level = level);
        receive(&mut phone, link_from(&tablet, "mara"));
    }
    let levels = |library: &skillwright::library::Library| {
        library
            .bin()
            .iter()
            .map(|binned| binned.item.character().unwrap().sheet.atomic().unwrap().level)
            .collect::<Vec<_>>()
    };
    assert_eq!((levels(&phone), REPLACED_VERSIONS), (vec![14, 13, 12, 7], 3));
}

#[test]
fn emptying_the_bin_works_when_full_and_takes_what_belonged_to_it() {
    let mut scene = Scene::at_table();
    scene.roll("mara", 5);
    scene.library.delete(&Place::Table(table_id(&scene.library))).unwrap();
    scene.device.leave_room(0);
    scene.library.empty_bin().unwrap();
    assert!(scene.device.snapshot().keys().all(|key| key.starts_with("skillwright:character:")));
}

#[test]
fn a_member_whose_table_is_gone_joins_the_library_beside_my_own() {
    let (_, mut library) = Device::with_party();
    let table = table_id(&library);
    library
        .edit_table(&table, |table| {
            table.change_seat(&"mara".into(), |seat| seat.notes = "Spy".into())
        })
        .unwrap();
    let binned = library.unseat(&table, &"mara".into()).unwrap();
    library.delete(&Place::Table(table)).unwrap();
    let place = library.restore(&binned).unwrap();
    assert_eq!(
        (library.document(&place).unwrap().notes(), held(&library, "mara")),
        ("GM's notes: Spy", character("Mara"))
    );
}
