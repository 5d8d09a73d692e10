//! Gifts that were accepted on two devices. Each counts once, or can be accepted again.

use crate::support::device::{
    edit, edit_sheet, file_from, held, level, receive, receive_resolving, receive_unasked,
    two_with_wren,
};
use skillwright::{
    library::Library,
    model::{
        Gift, GiftContent, KitItem, TableRef,
        merge::{Conflict, Resolution},
    },
    rules::game::Game,
};

fn gift(id: &str, content: GiftContent) -> Gift {
    let table = TableRef { id: "docks".into(), name: "Docks".into() };
    Gift { id: id.into(), table, game: Game::Atomic, to: None, content }
}

fn five_coins(id: &str) -> Gift {
    gift(id, GiftContent::Item(KitItem::new("Coins", 5)))
}

fn accept(library: &mut Library, gift: &Gift) {
    edit(library, "wren", |wren| wren.accept(gift));
}

fn coins(library: &Library) -> i32 {
    let kit = held(library, "wren").kit;
    kit.inventory.iter().filter(|item| item.name.starts_with("Coins")).map(|it| it.quantity).sum()
}

#[test]
fn two_gifts_of_the_same_amount_both_arrive_and_one_gift_taken_twice_arrives_once() {
    for (on_tablet, spent, total) in [("second", 0, 10), ("second", 1, 8), ("first", 0, 5)] {
        let (mut phone, mut tablet) = two_with_wren();
        for (library, id) in [(&mut phone, "first"), (&mut tablet, on_tablet)] {
            accept(library, &five_coins(id));
            edit(library, "wren", |wren| wren.kit.inventory.last_mut().unwrap().quantity -= spent);
        }
        receive(&mut phone, file_from(&tablet, "wren"));
        receive_unasked(&mut tablet, file_from(&phone, "wren"));
        assert_eq!([coins(&phone), coins(&tablet)], [total; 2]);
    }
}

#[test]
fn gifts_to_different_items_ask_nothing() {
    let (mut phone, mut tablet) = two_with_wren();
    accept(&mut phone, &five_coins("first"));
    accept(&mut tablet, &gift("second", GiftContent::Levels(1)));
    receive_unasked(&mut phone, file_from(&tablet, "wren"));
    assert_eq!((coins(&phone), level(&phone, "wren")), (5, level(&tablet, "wren")));
    assert_eq!(held(&phone, "wren").gifts.len(), 2);
}

#[test]
fn of_two_levels_that_were_accepted_apart_one_can_be_accepted_again() {
    let levels = ["first", "second"].map(|id| gift(id, GiftContent::Levels(1)));
    for answer in [Resolution::Mine, Resolution::Theirs] {
        let (mut phone, mut tablet) = two_with_wren();
        let start = level(&phone, "wren");
        accept(&mut phone, &levels[0]);
        accept(&mut tablet, &levels[1]);
        let asked = receive_resolving(&mut phone, file_from(&tablet, "wren"), answer);
        assert_eq!(asked, [(Conflict::Gifts, Resolution::Mine)]);
        receive_unasked(&mut tablet, file_from(&phone, "wren"));
        for gift in &levels {
            accept(&mut tablet, gift);
        }
        assert_eq!(level(&tablet, "wren"), start + 2);
    }
}

#[test]
fn a_gift_stays_accepted_only_with_the_build_that_has_it() {
    let one_level = gift("first", GiftContent::Levels(1));
    for answer in [Resolution::Mine, Resolution::Theirs, Resolution::Both] {
        let (mut phone, mut tablet) = two_with_wren();
        let start = level(&phone, "wren");
        edit_sheet(&mut phone, "wren", |sheet| sheet.level = start + 5);
        accept(&mut tablet, &one_level);
        receive_resolving(&mut phone, file_from(&tablet, "wren"), answer);
        for character in phone.characters() {
            let has_the_level = character.sheet.atomic().unwrap().level == start + 1;
            assert_eq!(character.has_accepted(&one_level), has_the_level, "{answer:?}");
        }
    }
}
