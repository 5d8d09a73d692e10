//! Gear that was used up, added to or renamed on two devices.

use crate::support::device::{
    edit, file_from, held, library_with, receive, receive_resolving, receive_unasked, two_with_wren,
};
use skillwright::{
    library::Library,
    model::{
        GearId, Kit, KitItem,
        merge::{Conflict, Resolution},
    },
    rules::id::ById,
};

/// Two devices that agree on 20 coins.
fn with_coins() -> (Library, Library) {
    let (mut phone, mut tablet) = two_with_wren();
    edit(&mut phone, "wren", |wren| wren.kit = Kit::default());
    edit(&mut phone, "wren", |wren| _ = wren.kit.inventory.add(KitItem::new("Coins", 20)));
    receive_unasked(&mut tablet, file_from(&phone, "wren"));
    (phone, tablet)
}

fn add(library: &mut Library, coins: i32) {
    edit(library, "wren", |wren| wren.kit.inventory[0].quantity += coins);
}

fn rename(library: &mut Library, name: &str) {
    edit(library, "wren", |wren| wren.kit.inventory[0].name = name.into());
}

fn gear(library: &Library) -> Vec<String> {
    let gear = held(library, "wren").kit.inventory;
    gear.iter().map(|gear| format!("{} {}", gear.quantity, gear.name)).collect()
}

/// Both send a file before either opens one.
fn cross(phone: &mut Library, tablet: &mut Library) {
    let (from_phone, from_tablet) = (file_from(phone, "wren"), file_from(tablet, "wren"));
    receive(phone, from_tablet);
    receive(tablet, from_phone);
}

#[test]
fn changes_on_two_devices_each_count_once() {
    let cases: [(&[i32], &[i32], i32); 4] =
        [(&[-4], &[-6], 10), (&[-1, -1, 9], &[3], 30), (&[-15], &[-12], 0), (&[5], &[-5], 20)];
    for (on_phone, on_tablet, total) in cases {
        let (mut phone, mut tablet) = with_coins();
        on_phone.iter().for_each(|&coins| add(&mut phone, coins));
        on_tablet.iter().for_each(|&coins| add(&mut tablet, coins));
        for _ in 0..2 {
            cross(&mut phone, &mut tablet);
            assert_eq!(gear(&phone), [format!("{total} Coins")]);
            assert_eq!(gear(&tablet), gear(&phone));
        }
    }
}

#[test]
fn changes_go_on_adding_up_when_files_go_only_one_way() {
    let (mut phone, mut tablet) = with_coins();
    for left in [12, 4] {
        add(&mut phone, -1);
        add(&mut tablet, -7);
        receive(&mut phone, file_from(&tablet, "wren"));
        assert_eq!(gear(&phone), [format!("{left} Coins")]);
    }
}

#[test]
fn the_same_change_on_both_is_asked_about() {
    for (answer, left) in [(Resolution::Mine, "17 Coins"), (Resolution::Both, "14 Coins")] {
        let (mut phone, mut tablet) = with_coins();
        add(&mut phone, -3);
        add(&mut tablet, -3);
        let asked = receive_resolving(&mut phone, file_from(&tablet, "wren"), answer);
        assert_eq!(asked, [(Conflict::Quantities, Resolution::Mine)]);
        receive_unasked(&mut tablet, file_from(&phone, "wren"));
        assert_eq!([gear(&phone), gear(&tablet)], [[left]; 2]);
    }
}

#[test]
fn a_new_name_and_a_new_quantity_make_one_item() {
    let (mut phone, mut tablet) = with_coins();
    rename(&mut phone, "Gold");
    add(&mut phone, 1);
    add(&mut tablet, -6);
    cross(&mut phone, &mut tablet);
    assert_eq!([gear(&phone), gear(&tablet)], [["15 Gold"]; 2]);
}

#[test]
fn two_new_names_are_both_kept_and_the_stock_is_not_doubled() {
    let (mut phone, mut tablet) = with_coins();
    rename(&mut phone, "Gold");
    rename(&mut tablet, "Crowns");
    add(&mut tablet, -6);
    receive(&mut phone, file_from(&tablet, "wren"));
    assert_eq!(gear(&phone), ["14 Gold", "0 Crowns (other version)"]);
}

#[test]
fn later_changes_add_to_an_answer_when_files_go_only_one_way() {
    for (answer, left) in [(Resolution::Mine, "16 Gold"), (Resolution::Theirs, "14 Gold")] {
        let (mut phone, mut tablet) = with_coins();
        add(&mut phone, -3);
        add(&mut tablet, -5);
        receive_resolving(&mut phone, file_from(&tablet, "wren"), answer);
        add(&mut tablet, -1);
        rename(&mut tablet, "Gold");
        receive(&mut phone, file_from(&tablet, "wren"));
        assert_eq!(gear(&phone), [left]);
    }
}

#[test]
fn the_same_answer_on_two_devices_counts_once() {
    let (mut phone, mut tablet) = with_coins();
    add(&mut phone, -5);
    add(&mut tablet, -5);
    cross(&mut phone, &mut tablet);
    add(&mut tablet, -2);
    cross(&mut phone, &mut tablet);
    assert_eq!([gear(&phone), gear(&tablet)], [["13 Coins"]; 2]);
}

#[test]
fn two_answers_that_contradict_each_other_wait_for_a_third() {
    let (mut phone, mut tablet) = with_coins();
    add(&mut phone, -3);
    add(&mut tablet, -5);
    let (from_phone, from_tablet) = (file_from(&phone, "wren"), file_from(&tablet, "wren"));
    receive_resolving(&mut phone, from_tablet, Resolution::Mine);
    receive_resolving(&mut tablet, from_phone, Resolution::Mine);
    let asked = receive_resolving(&mut phone, file_from(&tablet, "wren"), Resolution::Theirs);
    assert_eq!(asked, [(Conflict::UnrelatedQuantities, Resolution::Later)]);
    assert_eq!(gear(&phone), ["15 Coins"]);
}

#[test]
fn using_up_the_last_between_two_devices_ends_its_effect() {
    let (mut phone, mut tablet) = with_coins();
    edit(&mut phone, "wren", |wren| _ = wren.give_an_effect(&GearId::Inventory("coins".into())));
    receive_unasked(&mut tablet, file_from(&phone, "wren"));
    add(&mut phone, -12);
    add(&mut tablet, -8);
    receive(&mut phone, file_from(&tablet, "wren"));
    receive_unasked(&mut tablet, file_from(&phone, "wren"));
    let coins = held(&tablet, "wren").gear().into_iter().find(|gear| gear.name == "Coins").unwrap();
    assert_eq!((coins.quantity, coins.is_equipped), (0, false));
}

#[test]
fn an_undone_change_also_leaves_a_copy_that_had_added_it_up() {
    let (mut phone, mut tablet) = with_coins();
    let mut laptop = library_with(file_from(&phone, "wren"));
    add(&mut phone, -3);
    add(&mut tablet, 2);
    receive(&mut laptop, file_from(&phone, "wren"));
    receive(&mut laptop, file_from(&tablet, "wren"));
    add(&mut phone, 3);
    receive(&mut phone, file_from(&tablet, "wren"));
    assert_eq!([gear(&phone), gear(&laptop)], [["22 Coins"], ["19 Coins"]]);

    receive_unasked(&mut phone, file_from(&laptop, "wren"));
    receive_unasked(&mut laptop, file_from(&phone, "wren"));
    assert_eq!([gear(&phone), gear(&laptop)], [["22 Coins"]; 2]);
}

#[test]
fn an_undone_change_stays_undone_when_the_import_before_it_is_undone_too() {
    let (mut phone, mut tablet) = with_coins();
    add(&mut phone, 2);
    add(&mut tablet, -7);
    receive(&mut phone, file_from(&tablet, "wren"));
    add(&mut phone, -1);
    let with_the_change = file_from(&phone, "wren");
    for left in ["15 Coins", "22 Coins"] {
        phone.undo(&"wren".into()).unwrap();
        assert_eq!(gear(&phone), [left]);
    }

    receive(&mut phone, with_the_change);
    assert_eq!(gear(&phone), ["15 Coins"]);
}
