//! A QR code that leaves text out, and how it merges with full copies.

use crate::support::{
    arbitrary, character,
    device::{
        self, Device, add_item, code_from, edit, edit_sheet, held, inventory, level, link_from,
        preview, receive, receive_unasked, remove_item, two_with_wren,
    },
    linked, numbers, seeded,
};
use proptest::prelude::*;
use skillwright::{
    library::{Choice, ImportStatus, Library},
    model::{Character, Document, KitItem, versions::Section},
};

const POWER_TEXT: &str = "They lose the thread of what they were doing.";

fn send(character: &Character, to: &mut Library) {
    receive(to, Document::from(linked(character)).into());
}

fn library_with(character: &Character) -> Library {
    device::library_with(Document::from(linked(character)).into())
}

fn wren() -> Character {
    Character { id: "wren".into(), ..character("Wren") }
}

/// The level, the first Power's text and the inventory of the only character there is.
fn level_text_and_inventory(library: &Library) -> (i32, String, Vec<String>) {
    assert_eq!(library.characters().len(), 1);
    let wren = held(library, "wren");
    let sheet = wren.sheet.atomic().unwrap();
    (sheet.level, sheet.powers[0].text.clone(), inventory(library, "wren"))
}

#[test]
fn a_qr_code_never_erases_text_and_the_full_link_brings_the_new_text() {
    let (mut phone, mut tablet) = (library_with(&wren()), library_with(&wren()));
    send(&wren().without_notes().without(Section::Details), &mut tablet);
    assert_eq!(held(&tablet, "wren"), wren());
    edit_sheet(&mut phone, "wren", |sheet| {
        (sheet.level, sheet.powers[0].text) = (7, "Rewritten".into())
    });
    send(&held(&phone, "wren").without_notes().without(Section::Details), &mut tablet);
    assert_eq!(
        level_text_and_inventory(&tablet),
        (7, POWER_TEXT.into(), vec!["Sealed letter".into()])
    );
    send(&held(&phone, "wren"), &mut tablet);
    assert_eq!(level_text_and_inventory(&tablet), level_text_and_inventory(&phone));
    assert!(!tablet.characters()[0].lacks_details());
}

#[test]
fn a_copy_from_a_qr_code_can_be_edited_sent_back_and_filled_in_later() {
    let (mut phone, mut tablet) =
        (library_with(&wren()), library_with(&wren().without_notes().without(Section::Details)));
    assert_eq!(level_text_and_inventory(&tablet), (6, String::new(), Vec::new()));
    edit_sheet(&mut tablet, "wren", |sheet| sheet.level = 7);
    edit(&mut tablet, "wren", |wren| wren.kit.inventory.push(KitItem::new("Rope", 1)));
    let whole = (7, POWER_TEXT.into(), vec!["Rope".into(), "Sealed letter".into()]);
    send(&held(&tablet, "wren"), &mut phone);
    assert_eq!(level_text_and_inventory(&phone), whole);
    send(&wren(), &mut tablet);
    assert_eq!(level_text_and_inventory(&tablet), whole);
}

fn level_up(library: &mut Library) {
    edit_sheet(library, "wren", |sheet| sheet.level += 1);
}

fn lacks_details(library: &Library) -> bool {
    library.characters()[0].lacks_details()
}

#[test]
fn a_copy_that_took_a_code_does_not_bring_back_what_the_code_left_out() {
    let (mut phone, mut tablet) = two_with_wren();
    add_item(&mut phone, "wren", "Potion");
    receive(&mut tablet, link_from(&phone, "wren"));
    remove_item(&mut phone, "wren", "Potion");
    level_up(&mut phone);
    receive_unasked(&mut tablet, code_from(&phone, "wren"));
    level_up(&mut tablet);
    receive_unasked(&mut phone, link_from(&tablet, "wren"));
    assert_eq!(
        level_text_and_inventory(&phone),
        (8, POWER_TEXT.into(), vec!["Sealed letter".into()])
    );
}

#[test]
fn a_removal_travels_after_a_round_trip_by_code() {
    let (mut phone, mut tablet) = two_with_wren();
    level_up(&mut phone);
    receive_unasked(&mut tablet, code_from(&phone, "wren"));
    level_up(&mut tablet);
    receive_unasked(&mut phone, code_from(&tablet, "wren"));
    remove_item(&mut phone, "wren", "Sealed letter");

    let listed = preview(&mut tablet, link_from(&phone, "wren")).candidates[0].changes();
    assert_eq!(
        listed.iter().map(|it| it.label.as_str()).collect::<Vec<_>>(),
        ["Gear: Sealed letter"]
    );
    assert_eq!(receive_unasked(&mut tablet, link_from(&phone, "wren")), ImportStatus::Newer);
    assert!(inventory(&tablet, "wren").is_empty());
    assert_eq!([&phone, &tablet].map(lacks_details), [false; 2]);
}

#[test]
fn after_a_code_an_earlier_link_is_older_and_its_own_link_fills_it_in() {
    let (mut phone, _) = two_with_wren();
    level_up(&mut phone);
    let earlier = link_from(&phone, "wren");
    remove_item(&mut phone, "wren", "Sealed letter");
    add_item(&mut phone, "wren", "Rope");
    level_up(&mut phone);
    let mut tablet = Device::default().open();
    receive(&mut tablet, code_from(&phone, "wren"));

    assert_eq!(receive(&mut tablet, earlier), (ImportStatus::Older, Choice::Skip));
    assert_eq!((level(&tablet, "wren"), lacks_details(&tablet)), (8, true));
    assert_eq!(receive_unasked(&mut tablet, link_from(&phone, "wren")), ImportStatus::Newer);
    assert_eq!(level_text_and_inventory(&tablet), (8, POWER_TEXT.into(), vec!["Rope".into()]));
    assert!(!lacks_details(&tablet));
}

#[test]
fn after_a_code_an_earlier_link_still_brings_a_removal() {
    let (mut phone, mut tablet) = two_with_wren();
    remove_item(&mut phone, "wren", "Sealed letter");
    let earlier = link_from(&phone, "wren");
    level_up(&mut phone);
    receive_unasked(&mut tablet, code_from(&phone, "wren"));
    receive_unasked(&mut tablet, earlier);
    assert_eq!(level_text_and_inventory(&tablet), (7, POWER_TEXT.into(), Vec::new()));
}

#[test]
fn a_link_brings_its_gear_to_a_copy_that_took_its_code_and_another_devices_code() {
    let [mut phone, mut second_phone, mut tablet] = [(); 3].map(|()| library_with(&wren()));
    add_item(&mut phone, "wren", "Rope");
    level_up(&mut second_phone);
    edit(&mut phone, "wren", |wren| wren.name = "Wren Halloway".into());
    for other in [&phone, &second_phone] {
        receive_unasked(&mut tablet, code_from(other, "wren"));
    }
    receive_unasked(&mut tablet, link_from(&phone, "wren"));
    assert!(inventory(&tablet, "wren").contains(&"Rope".into()));
}

#[test]
fn an_older_copy_still_tells_that_an_item_was_added_and_removed() {
    let (mut phone, mut tablet) = two_with_wren();
    add_item(&mut phone, "wren", "Rope");
    let with_rope = link_from(&phone, "wren");
    remove_item(&mut phone, "wren", "Rope");
    level_up(&mut tablet);

    assert_eq!(
        receive(&mut tablet, link_from(&phone, "wren")),
        (ImportStatus::Older, Choice::Skip)
    );
    receive_unasked(&mut tablet, with_rope);
    assert_eq!(inventory(&tablet, "wren"), ["Sealed letter"]);
}

#[test]
fn removing_a_power_after_a_code_does_not_settle_a_build_that_is_in_conflict() {
    let [mut phone, mut second_phone, mut tablet] = [(); 3].map(|()| library_with(&wren()));
    level_up(&mut second_phone);
    receive_unasked(&mut tablet, code_from(&second_phone, "wren"));
    edit_sheet(&mut phone, "wren", |sheet| sheet.level = 9);
    receive(&mut tablet, link_from(&phone, "wren"));
    edit_sheet(&mut second_phone, "wren", |sheet| drop(sheet.powers.remove(0)));
    receive(&mut tablet, link_from(&second_phone, "wren"));

    let (status, _) = receive(&mut phone, link_from(&tablet, "wren"));
    assert_eq!((status, level(&phone, "wren")), (ImportStatus::BothChanged, 9));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_qr_code_holds_every_number_and_a_full_copy_fills_in_its_text(whole in arbitrary::character()) {
        let mut library = library_with(&whole.without_notes().without(Section::Details));
        prop_assert_eq!(numbers(&held(&library, "someone").sheet), numbers(&whole.sheet));
        send(&whole, &mut library);
        let filled = held(&library, "someone");
        prop_assert_eq!((library.characters().len(), filled.sheet, filled.kit, filled.notes), (1, whole.sheet, whole.kit, whole.notes));
    }
}
