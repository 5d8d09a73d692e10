//! Orders of events that the simulation comes upon only once in many seeds.

use crate::support::{
    character,
    device::{Device, edit, edit_sheet, file_from, held, preview, receive, seat},
    network::Network,
    scene::Scene,
};
use skillwright::{
    library::{ImportStatus, Library},
    model::{Character, Document, KitItem, merge::Merge},
    rules::{
        game::{Game, Settings, Sheet},
        id::Id,
    },
};

/// Two phones that hold Mara, who carries only a rope, and the storage of the first.
fn two_phones() -> (Device, Library, Library) {
    let mut mara = character("Mara");
    mara.kit.inventory = vec![KitItem::new("Rope", 1)];
    let device = Device::default();
    let (mut phone, mut other) = (device.open(), Device::default().open());
    for library in [&mut phone, &mut other] {
        receive(library, Document::from(mara.clone()).into());
    }
    (device, phone, other)
}

fn set_rope(library: &mut Library, quantity: i32) {
    edit(library, "mara", |mara| mara.kit.inventory[0].quantity = quantity);
}

fn quantities(library: &Library) -> Vec<i32> {
    held(library, "mara").kit.inventory.iter().map(|item| item.quantity).collect()
}

#[test]
fn a_second_undone_edit_is_no_change_to_a_copy_that_saw_the_first() {
    let (_, mut phone, mut other) = two_phones();
    set_rope(&mut phone, 2);
    phone.undo(&"mara".into()).unwrap();
    receive(&mut other, file_from(&phone, "mara"));
    set_rope(&mut phone, 3);
    phone.undo(&"mara".into()).unwrap();

    edit(&mut other, "mara", |mara| mara.kit.inventory.clear());
    receive(&mut other, file_from(&phone, "mara"));
    assert_eq!(quantities(&other), [0; 0]);
}

#[test]
fn an_undo_that_does_not_fit_in_storage_is_no_change() {
    let (device, mut phone, mut other) = two_phones();
    edit(&mut phone, "mara", |mara| mara.kit.inventory.clear());
    device.leave_room(0);
    phone.undo(&"mara".into()).unwrap();

    set_rope(&mut other, 2);
    let import = preview(&mut other, file_from(&phone, "mara"));
    assert_eq!(import.candidates[0].status, ImportStatus::Older);
}

#[test]
fn keeping_both_can_be_undone_and_done_again() {
    let (_, mut phone, mut other) = two_phones();
    set_rope(&mut phone, 2);
    set_rope(&mut other, 3);
    receive(&mut phone, file_from(&other, "mara"));
    phone.undo(&"mara".into()).unwrap();
    assert_eq!(quantities(&phone), [2]);
    receive(&mut phone, file_from(&other, "mara"));
    assert_eq!(quantities(&phone), [4]);
}

#[test]
fn removing_a_power_asks_about_a_description_that_its_player_has_not_taken() {
    let mut network = Network::seated(Game::Atomic, 1, 0);
    let id = network.tabs[1].character_id();
    let mut other = Device::default().open();
    receive(&mut other, file_from(&network.tabs[1].library, id.as_str()));
    edit_sheet(&mut other, id.as_str(), |sheet| sheet.powers[0].text = "New".into());
    seat(&mut network.gm().library, file_from(&other, id.as_str()));
    network.settle();

    edit_sheet(&mut network.tabs[1].library, id.as_str(), |sheet| _ = sheet.powers.remove(0));
    network.settle();
    let powers_at_table = |network: &mut Network| {
        let table = network.gm().table();
        table.member(&id).unwrap().character.sheet.atomic().unwrap().powers.clone()
    };
    assert_eq!(powers_at_table(&mut network)[0].text, "New");

    network.answer_everything(1);
    network.settle();
    assert!(powers_at_table(&mut network).iter().all(|power| power.text != "New"));
}

#[test]
fn renaming_an_npc_under_new_settings_leaves_its_build_alone() {
    let mut laptop = Scene::demo(Game::Arcade);
    let mut tablet = Scene { place: laptop.place.clone(), ..Scene::demo(Game::Arcade) };
    receive(&mut tablet.library, Document::Table(laptop.table()).into());
    let npc = laptop.table().npcs[0].character.id.clone();
    laptop.edit_table(|table| {
        let Settings::Arcade(settings) = &mut table.settings else { panic!("not Arcade") };
        settings.budget = Some(99);
    });
    laptop.edit_table(|table| table.edit_npc(&npc, |npc| npc.name = "Grub".into()));
    let toughen = |npc: &mut Character| {
        let Sheet::Arcade(sheet) = &mut npc.sheet else { panic!("not Arcade") };
        sheet.health = Some(77);
    };
    tablet.edit_table(|table| table.edit_npc(&npc, toughen));

    let merge = Merge::new(&Document::Table(laptop.table()), &Document::Table(tablet.table()));
    assert!(merge.conflicts().is_empty(), "{:?}", merge.conflicts());
}

#[test]
fn undoing_a_merge_does_not_forget_that_a_shared_edit_was_undone() {
    let (_, mut phone, mut other) = two_phones();
    edit(&mut other, "mara", |mara| mara.notes = "Owes Sable a favour".into());
    receive(&mut phone, file_from(&other, "mara"));
    edit(&mut phone, "mara", |mara| mara.name = "Marrow".into());
    let shared = file_from(&phone, "mara");
    for _ in 0..2 {
        phone.undo(&"mara".into()).unwrap();
    }
    receive(&mut phone, shared);
    assert_eq!(held(&phone, "mara").name, character("Mara").name);
}
