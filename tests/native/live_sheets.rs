//! A player's sheet and the table's copy of it, across outages, evenings and devices.

use crate::support::{
    device::{backup_from, edit, edit_sheet, preview, receive},
    network::{GM, Network, player},
    one_player::{
        PHONE, another_device, answer, hurt_on, is_something_waiting, play_on, question, seat,
        settled_wounds, sheet_on, sit_down, wounds_on,
    },
    scene::Scene,
    state_of_play,
};
use skillwright::{
    library::Choice,
    live::hosting,
    model::{
        Gift, GiftContent, KitItem,
        live::{Offer, OpenQuestion},
        merge::Resolution,
    },
    play::SheetChange,
    rules::{atomic::Condition, game::Game, health::Cost, id::Id},
};

const SECOND_PHONE: usize = 2;

fn seated() -> Network {
    Network::seated(Game::Atomic, 1, 0)
}

/// The second phone has a backup from before the evening, and has not joined.
fn with_a_second_phone() -> Network {
    let mut phone = Scene::playing(player(Game::Atomic, 1));
    let backup = backup_from(&mut phone.library);
    let second = another_device(&phone, backup);
    let mut network = Network::of(vec![Scene::demo(Game::Atomic), phone, second], 0);
    sit_down(&mut network, PHONE);
    network
}

fn level_up(network: &mut Network) {
    let phone = &mut network.tabs[PHONE];
    let id = phone.character_id();
    edit_sheet(&mut phone.library, id.as_str(), |sheet| sheet.level += 1);
    network.settle();
}

fn level_on(network: &Network, tab: usize) -> i32 {
    sheet_on(network, tab).atomic().unwrap().level
}

fn go_offline(network: &mut Network) {
    network.set_offline(PHONE, true);
    network.settle();
}

fn give_a_lantern(network: &mut Network) {
    network.gm().edit_table(|table| {
        let content = GiftContent::Item(KitItem::new("Lantern", 1));
        let gift = Gift {
            id: "lantern".into(),
            table: table.reference(),
            game: Game::Atomic,
            to: None,
            content,
        };
        table.give(gift, 1);
    });
}

fn offered_gifts(network: &mut Network) -> Vec<Offer> {
    network.settle();
    let phone = &network.tabs[PHONE];
    let mut offers = phone.guest().offers(&phone.character());
    offers.retain(|offer| matches!(offer, Offer::Gift(_)));
    offers
}

#[test]
fn a_second_phone_with_an_earlier_copy_gets_the_wounds_and_the_spent_power() {
    let mut network = with_a_second_phone();
    hurt_on(&mut network, GM, 40);
    play_on(&mut network, PHONE, |sheet| sheet.pay(&Cost::Power(Id::of_name("Chin up"))));
    network.settle();
    let played = sheet_on(&network, PHONE);
    assert_eq!((wounds_on(&network, PHONE), played.atomic().unwrap().play.spent.len()), (40, 1));

    go_offline(&mut network);
    sit_down(&mut network, SECOND_PHONE);
    for tab in [GM, SECOND_PHONE] {
        assert_eq!(state_of_play(&sheet_on(&network, tab)), state_of_play(&played));
    }
    assert_eq!(question(&network.tabs[SECOND_PHONE]), None);
}

#[test]
fn a_phone_with_an_earlier_level_is_offered_the_tables_and_never_replaces_it() {
    let mut network = with_a_second_phone();
    level_up(&mut network);
    go_offline(&mut network);
    sit_down(&mut network, SECOND_PHONE);
    assert_eq!([GM, SECOND_PHONE].map(|tab| level_on(&network, tab)), [7, 6]);
    assert_eq!(question(&network.tabs[SECOND_PHONE]), Some(OpenQuestion::Sheet));

    answer(&mut network.tabs[SECOND_PHONE], Resolution::Theirs);
    network.settle();
    assert_eq!([GM, SECOND_PHONE].map(|tab| level_on(&network, tab)), [7, 7]);
    assert_eq!((seat(&network).question, is_something_waiting(&network)), (None, false));
}

#[test]
fn what_the_gm_enters_between_evenings_reaches_the_player() {
    let mut network = seated();
    hurt_on(&mut network, PHONE, 20);
    network.settle();
    for (change, wounds) in [(-7, 27), (25, 2)] {
        network.host(hosting::end_evening);
        network.settle();
        play_on(&mut network, GM, |sheet| sheet.shift_health(change));
        assert!(is_something_waiting(&network));
        network.reload(GM);
        network.reload(PHONE);
        network.bring_everyone_back();
        assert_eq!(settled_wounds(&mut network), [wounds; 2]);
        assert!(!is_something_waiting(&network));
    }
}

#[test]
fn two_wounds_that_cross_while_connected_both_count() {
    let mut network = seated();
    hurt_on(&mut network, GM, 7);
    hurt_on(&mut network, PHONE, 7);
    assert_eq!(settled_wounds(&mut network), [14; 2]);
    assert_eq!(question(&network.tabs[PHONE]), None);
}

#[test]
fn the_player_is_asked_once_about_wounds_that_both_entered_while_apart() {
    for (resolution, wounds) in
        [(Resolution::Mine, 7), (Resolution::Theirs, 7), (Resolution::Both, 14)]
    {
        let mut network = seated();
        go_offline(&mut network);
        hurt_on(&mut network, GM, 7);
        hurt_on(&mut network, PHONE, 7);
        assert_eq!((network.presence().seats.len(), is_something_waiting(&network)), (0, true));

        network.set_offline(PHONE, false);
        network.settle();
        network.reload(PHONE);
        assert_eq!(settled_wounds(&mut network), [7; 2]);
        let asked = |network: &Network| [seat(network).question, question(&network.tabs[PHONE])];
        assert_eq!(asked(&network), [Some(OpenQuestion::OneOrTwo); 2]);

        answer(&mut network.tabs[PHONE], resolution);
        assert_eq!(settled_wounds(&mut network), [wounds; 2]);
        assert_eq!(asked(&network), [None; 2]);
    }
}

#[test]
fn later_wounds_land_while_the_question_is_open_and_count_whatever_the_answer() {
    for (resolution, wounds) in
        [(Resolution::Mine, 21), (Resolution::Theirs, 23), (Resolution::Both, 30)]
    {
        let mut network = seated();
        go_offline(&mut network);
        hurt_on(&mut network, GM, 9);
        hurt_on(&mut network, PHONE, 7);
        network.set_offline(PHONE, false);
        assert_eq!(settled_wounds(&mut network), [9; 2]);
        assert_eq!(
            network.undo_change_from_gm(PHONE),
            None,
            "the answer decides what is taken back"
        );
        hurt_on(&mut network, GM, 10);
        hurt_on(&mut network, PHONE, 4);
        assert_eq!(settled_wounds(&mut network), [23; 2]);

        // An answer that is given offline is not asked for again, though the GM goes on.
        go_offline(&mut network);
        answer(&mut network.tabs[PHONE], resolution);
        hurt_on(&mut network, GM, 3);
        network.set_offline(PHONE, false);
        assert_eq!(settled_wounds(&mut network), [wounds + 3; 2]);
        assert_eq!(question(&network.tabs[PHONE]), None);
    }
}

#[test]
fn restoring_the_tables_copy_that_was_turned_down_keeps_the_players_notes() {
    let mut network = with_a_second_phone();
    level_up(&mut network);
    sit_down(&mut network, SECOND_PHONE);
    let second = &mut network.tabs[SECOND_PHONE];
    let id = second.character_id();
    edit(&mut second.library, id.as_str(), |own| own.notes = "Owes Rusk".into());
    answer(second, Resolution::Mine);
    second.library.restore(&second.library.bin()[0].id.clone()).unwrap();
    let own = second.character();
    assert_eq!((own.sheet.atomic().unwrap().level, own.notes.as_str()), (7, "Owes Rusk"));
}

#[test]
fn a_power_that_a_second_phone_lacks_stays_spent() {
    let mut network = with_a_second_phone();
    let id = network.tabs[PHONE].character_id();
    edit_sheet(&mut network.tabs[PHONE].library, id.as_str(), |sheet| {
        _ = sheet.add_power(sheet.blank_power("Flare"))
    });
    let cost = Cost::Power("flare".into());
    play_on(&mut network, PHONE, |sheet| sheet.pay(&cost));
    network.settle();

    sit_down(&mut network, SECOND_PHONE);
    hurt_on(&mut network, SECOND_PHONE, 4);
    network.settle();
    answer(&mut network.tabs[SECOND_PHONE], Resolution::Theirs);
    network.settle();
    assert_eq!([GM, SECOND_PHONE].map(|tab| sheet_on(&network, tab).can_pay(&cost)), [false; 2]);
}

#[test]
fn a_wound_and_a_condition_that_were_entered_apart_both_count() {
    let mut network = seated();
    go_offline(&mut network);
    hurt_on(&mut network, PHONE, 7);
    play_on(&mut network, GM, |sheet| SheetChange::Under(Condition::Cover).apply(sheet));
    network.set_offline(PHONE, false);
    assert_eq!(settled_wounds(&mut network), [7; 2]);
    assert_eq!([GM, PHONE].map(|tab| sheet_on(&network, tab).conditions()), [["Cover"]; 2]);
    assert_eq!(question(&network.tabs[PHONE]), None);
}

#[test]
fn every_wound_lands_when_a_table_moves_to_a_second_device_and_back() {
    let mut network = seated();
    let backup = backup_from(&mut network.gm().library);
    let mut idle = another_device(network.gm(), backup);
    let mut wounds = 0;
    for _ in 0..3 {
        for _ in 0..3 {
            hurt_on(&mut network, GM, 2);
            wounds += 2;
            assert_eq!(settled_wounds(&mut network), [wounds; 2]);
        }
        std::mem::swap(network.gm(), &mut idle);
        network.reload(GM);
        sit_down(&mut network, PHONE);
    }
}

#[test]
fn both_ends_agree_after_the_gm_restores_an_old_backup() {
    for choice in [Choice::Skip, Choice::GoBack] {
        let mut network = seated();
        let backup = backup_from(&mut network.gm().library);
        level_up(&mut network);
        hurt_on(&mut network, GM, 20);
        network.settle();

        let mut import = preview(&mut network.gm().library, backup);
        import.candidates[0].choice = choice;
        network.gm().library.import(&import).unwrap();
        assert_eq!(settled_wounds(&mut network), [20; 2]);
        assert_eq!([GM, PHONE].map(|tab| level_on(&network, tab)), [7; 2]);
    }
}

#[test]
fn a_table_that_was_deleted_and_restored_from_an_old_backup_catches_up_with_the_phone() {
    let mut network = seated();
    let backup = backup_from(&mut network.gm().library);
    level_up(&mut network);
    hurt_on(&mut network, GM, 20);
    network.settle();

    let gm = network.gm();
    gm.library.delete_for_good(&[gm.place.key()]).unwrap();
    receive(&mut gm.library, backup);
    sit_down(&mut network, PHONE);
    hurt_on(&mut network, GM, 1);
    assert_eq!(settled_wounds(&mut network), [21; 2]);
    assert_eq!([GM, PHONE].map(|tab| level_on(&network, tab)), [7; 2]);
}

#[test]
fn a_gift_waits_for_a_player_whose_seat_was_removed() {
    let mut network = seated();
    give_a_lantern(&mut network);
    let (offered, id) = (offered_gifts(&mut network), network.tabs[PHONE].character_id());
    assert_eq!(offered.len(), 1);
    network.host(|library, table| hosting::remove_seat(library, table, &id));
    network.settle();
    sit_down(&mut network, PHONE);
    assert_eq!(offered_gifts(&mut network), offered);
    assert!(!is_something_waiting(&network), "it has reached the phone");
    go_offline(&mut network);
    let mut another = network.gm().table().gifts().next().unwrap().clone();
    another.id = "another".into();
    network.gm().edit_table(|table| table.give(another, 0));
    assert!(is_something_waiting(&network));
}

#[test]
fn a_gift_is_offered_again_when_its_removal_or_its_refusal_is_undone() {
    let mut network = seated();
    give_a_lantern(&mut network);
    let offered = offered_gifts(&mut network);

    let mut event = None;
    network.gm().edit_table(|table| event = table.forget_gift(&"lantern".into()));
    assert_eq!(offered_gifts(&mut network), []);
    network.gm().edit_table(|table| table.put_back_event(event.unwrap()));
    assert_eq!(offered_gifts(&mut network), offered);

    network.tabs[PHONE].change(|state| state.guest_mut().unwrap().decline(&offered[0]));
    assert_eq!(offered_gifts(&mut network), []);
    network.tabs[PHONE].change(|state| state.guest_mut().unwrap().undo_decline(&offered[0]));
    assert_eq!(offered_gifts(&mut network), offered);
}
