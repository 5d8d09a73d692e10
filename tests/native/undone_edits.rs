//! An edit that was undone is no change, except to a device that has seen it.

use crate::support::device::{
    add_item, edit, edit_sheet, held, inventory, level, link_from, play, receive, receive_unasked,
    remove_item, two_with_wren, wounds,
};
use skillwright::library::{ImportStatus, Library};

fn set_level(library: &mut Library, level: i32) {
    edit_sheet(library, "wren", |sheet| sheet.level = level);
}

fn undo(library: &mut Library) {
    library.undo(&"wren".into()).unwrap();
}

#[test]
fn after_an_edit_and_its_undo_the_next_link_is_newer() {
    let (mut phone, mut tablet) = two_with_wren();
    set_level(&mut tablet, 12);
    undo(&mut tablet);
    assert_eq!(receive_unasked(&mut phone, link_from(&tablet, "wren")), ImportStatus::Same);
    set_level(&mut phone, 7);
    assert_eq!(receive_unasked(&mut tablet, link_from(&phone, "wren")), ImportStatus::Newer);
    assert_eq!(level(&tablet, "wren"), 7);
}

#[test]
fn a_number_that_was_raised_and_lowered_by_hand_is_no_change() {
    let (mut phone, mut tablet) = two_with_wren();
    for step in [1, 1, -1, -1] {
        edit_sheet(&mut tablet, "wren", |sheet| sheet.level += step);
        edit(&mut tablet, "wren", |wren| wren.kit.counters[0].quantity += step);
    }
    set_level(&mut phone, 7);
    edit(&mut phone, "wren", |wren| wren.kit.counters[0].quantity = 40);
    play(&mut phone, "wren", |sheet| sheet.hurt(7));
    assert_eq!(receive_unasked(&mut tablet, link_from(&phone, "wren")), ImportStatus::Newer);
    let gold = held(&tablet, "wren").kit.counters[0].quantity;
    assert_eq!((level(&tablet, "wren"), gold, wounds(&tablet, "wren")), (7, 40, 7));
}

#[test]
fn an_item_that_was_removed_and_put_back_is_no_change() {
    for is_removed_elsewhere in [false, true] {
        let (mut phone, mut tablet) = two_with_wren();
        remove_item(&mut tablet, "wren", "Sealed letter");
        undo(&mut tablet);
        edit(&mut phone, "wren", |wren| {
            wren.kit.inventory[0].quantity = 2;
            wren.kit.inventory.retain(|_| !is_removed_elsewhere);
        });
        assert_eq!(receive_unasked(&mut tablet, link_from(&phone, "wren")), ImportStatus::Newer);
        assert_eq!(held(&tablet, "wren").kit, held(&phone, "wren").kit);
    }
}

#[test]
fn the_undo_of_an_edit_that_was_sent_travels() {
    let edits: [fn(&mut Library); 3] = [
        |library| set_level(library, 7),
        |library| add_item(library, "wren", "Rope"),
        |library| remove_item(library, "wren", "Sealed letter"),
    ];
    for change in edits {
        let (mut phone, mut tablet) = two_with_wren();
        change(&mut phone);
        receive(&mut tablet, link_from(&phone, "wren"));
        undo(&mut phone);
        assert_eq!(receive_unasked(&mut phone, link_from(&tablet, "wren")), ImportStatus::Older);
        assert_eq!(receive_unasked(&mut tablet, link_from(&phone, "wren")), ImportStatus::Newer);
        assert_eq!(level(&tablet, "wren"), 6);
        assert_eq!(inventory(&tablet, "wren"), ["Sealed letter"]);
    }
}

#[test]
fn the_undo_of_an_import_takes_nothing_from_the_sender_and_the_link_can_be_taken_again() {
    let (mut phone, mut tablet) = two_with_wren();
    set_level(&mut phone, 7);
    add_item(&mut phone, "wren", "Rope");
    remove_item(&mut phone, "wren", "Sealed letter");
    receive(&mut tablet, link_from(&phone, "wren"));
    undo(&mut tablet);
    assert_eq!(
        (level(&tablet, "wren"), inventory(&tablet, "wren")),
        (6, vec!["Sealed letter".into()])
    );

    assert_eq!(receive_unasked(&mut phone, link_from(&tablet, "wren")), ImportStatus::Older);
    assert_eq!(receive_unasked(&mut tablet, link_from(&phone, "wren")), ImportStatus::Newer);
    assert_eq!((level(&tablet, "wren"), inventory(&tablet, "wren")), (7, vec!["Rope".into()]));
}

#[test]
fn redo_brings_back_an_import_that_was_undone() {
    let (mut phone, mut tablet) = two_with_wren();
    set_level(&mut phone, 7);
    receive(&mut tablet, link_from(&phone, "wren"));
    undo(&mut tablet);
    tablet.redo(&"wren".into()).unwrap();
    assert_eq!(level(&tablet, "wren"), 7);
    set_level(&mut phone, 8);
    assert_eq!(receive_unasked(&mut tablet, link_from(&phone, "wren")), ImportStatus::Newer);
}
