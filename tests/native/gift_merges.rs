//! Gifts that were accepted on two devices. Each counts once, or can be accepted again.

use crate::support::device::{
    edit, edit_sheet, file_from, held, level, receive, receive_resolving, receive_unasked,
    remove_item, two_with_wren,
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

/// Two devices that agree on 100 coins.
fn with_coins() -> (Library, Library) {
    let (mut phone, mut tablet) = two_with_wren();
    edit(&mut phone, "wren", |wren| _ = wren.kit.receive(KitItem::new("Coins", 100)));
    receive_unasked(&mut tablet, file_from(&phone, "wren"));
    (phone, tablet)
}

fn spend(library: &mut Library, coins: i32) {
    edit(library, "wren", |wren| wren.kit.inventory.last_mut().unwrap().quantity -= coins);
}

#[test]
fn two_gifts_of_the_same_amount_each_count_once() {
    for spent in [0, 1] {
        let gifts = ["first", "second"].map(five_coins);
        let (mut phone, mut tablet) = with_coins();
        for (library, gift) in [&mut phone, &mut tablet].into_iter().zip(&gifts) {
            accept(library, gift);
            spend(library, spent);
        }
        receive(&mut phone, file_from(&tablet, "wren"));
        for gift in &gifts {
            accept(&mut phone, gift);
        }
        receive_unasked(&mut tablet, file_from(&phone, "wren"));
        assert_eq!([coins(&phone), coins(&tablet)], [110 - 2 * spent; 2]);
    }
}

#[test]
fn one_gift_accepted_on_two_devices_is_one_change() {
    for is_used_up in [false, true] {
        let (mut phone, mut tablet) = if is_used_up { two_with_wren() } else { with_coins() };
        accept(&mut phone, &five_coins("first"));
        accept(&mut tablet, &five_coins("first"));
        if is_used_up {
            remove_item(&mut phone, "wren", "Coins")
        } else {
            spend(&mut phone, 30)
        }
        let (from_phone, from_tablet) = (file_from(&phone, "wren"), file_from(&tablet, "wren"));
        receive_unasked(&mut phone, from_tablet);
        receive_unasked(&mut tablet, from_phone);
        assert_eq!([coins(&phone), coins(&tablet)], [if is_used_up { 0 } else { 75 }; 2]);
    }
}

#[test]
fn what_was_spent_before_a_gift_is_still_a_change() {
    let (mut phone, mut tablet) = with_coins();
    spend(&mut tablet, 30);
    accept(&mut tablet, &five_coins("first"));
    accept(&mut phone, &five_coins("first"));
    spend(&mut phone, 10);
    let asked = receive_resolving(&mut phone, file_from(&tablet, "wren"), Resolution::Both);
    assert_eq!((asked, coins(&phone)), (vec![(Conflict::Quantities, Resolution::Both)], 65));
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
    let (mut phone, mut tablet) = two_with_wren();
    let start = level(&phone, "wren");
    accept(&mut phone, &levels[0]);
    accept(&mut tablet, &levels[1]);
    // Twice, both send a link before either opens one.
    for _ in 0..2 {
        let (from_phone, from_tablet) = (file_from(&phone, "wren"), file_from(&tablet, "wren"));
        receive(&mut phone, from_tablet);
        receive(&mut tablet, from_phone);
    }
    for library in [&mut phone, &mut tablet] {
        for gift in &levels {
            accept(library, gift);
        }
        assert_eq!(level(library, "wren"), start + 2);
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

fn coins_gift(amount: i32) -> Gift {
    gift(&format!("coins-{amount}"), GiftContent::Item(KitItem::new("Coins", amount)))
}

#[test]
fn gifts_of_an_item_add_up_once_each_wherever_they_were_accepted() {
    let cases: [(&[i32], &[i32], i32); 4] = [
        (&[5], &[7], 112),
        (&[5, 7, 100], &[7, 5], 212),
        (&[5, 7], &[7, 20], 132),
        (&[5, 7], &[7, 5], 112),
    ];
    for (on_phone, on_tablet, total) in cases {
        let (mut phone, mut tablet) = with_coins();
        for (library, amounts) in [(&mut phone, on_phone), (&mut tablet, on_tablet)] {
            for &amount in amounts {
                accept(library, &coins_gift(amount));
            }
        }
        let (from_phone, from_tablet) = (file_from(&phone, "wren"), file_from(&tablet, "wren"));
        receive(&mut phone, from_tablet);
        receive(&mut tablet, from_phone);
        assert_eq!([coins(&phone), coins(&tablet)], [total; 2]);

        spend(&mut phone, 2);
        receive_unasked(&mut tablet, file_from(&phone, "wren"));
        accept(&mut tablet, &coins_gift(on_phone[0]));
        assert_eq!(coins(&tablet), total - 2);
    }
}

#[test]
fn a_level_that_is_accepted_again_after_links_crossed_is_simply_newer() {
    let levels = ["first", "second"].map(|id| gift(id, GiftContent::Levels(1)));
    for is_swapped in [false, true] {
        let (mut phone, mut tablet) = two_with_wren();
        let start = level(&phone, "wren");
        accept(&mut phone, &levels[usize::from(is_swapped)]);
        accept(&mut tablet, &levels[usize::from(!is_swapped)]);
        let (from_phone, from_tablet) = (file_from(&phone, "wren"), file_from(&tablet, "wren"));
        receive(&mut phone, from_tablet);
        receive(&mut tablet, from_phone);
        for gift in &levels {
            accept(&mut phone, gift);
        }
        receive_unasked(&mut tablet, file_from(&phone, "wren"));
        assert_eq!((level(&tablet, "wren"), held(&tablet, "wren").gifts.len()), (start + 2, 2));
    }
}
