//! A live table where one device's storage is full.

use crate::support::{
    network::{GM, Network},
    one_player::{PHONE, hurt_on, question, seat, settled_wounds},
};
use skillwright::{
    library::Saving,
    play::{Origin, Roll},
    rules::{game::Game, id::RollId},
};

fn seated() -> Network {
    Network::seated(Game::Atomic, 1, 0)
}

/// Allows no write at all, so that dropping old rolls makes no room either.
fn fill_storage(network: &Network, tab: usize) {
    network.tabs[tab].device.quota.set(Some(0));
}

fn roll(network: &mut Network, times: usize) -> Vec<RollId> {
    (0..times).map(|_| network.tabs[PHONE].roll_attack(10).id).collect()
}

/// The ids that the rolls in the table's log had on the phone, the oldest first.
fn arrived(network: &Network) -> Vec<RollId> {
    let sent_as = |roll: &Roll| match &roll.origin {
        Origin::Player(id) => id.clone(),
        other => panic!("{other:?}"),
    };
    network.tabs[GM].rolls().iter().rev().map(|roll| sent_as(roll)).collect()
}

fn unsent(network: &Network) -> usize {
    network.tabs[PHONE].guest().outbox.len()
}

#[test]
fn a_roll_is_not_acknowledged_until_the_gm_has_saved_it_and_arrives_once_after_a_reload() {
    let mut network = seated();
    fill_storage(&network, GM);
    let rolled = roll(&mut network, 5);
    network.settle();
    assert_eq!((arrived(&network), network.gm().library.saving()), (rolled.clone(), Saving::Full));
    assert_eq!((seat(&network).cursor, unsent(&network)), (None, 5));

    network.gm().device.quota.set(None);
    network.reload(GM);
    assert_eq!(arrived(&network), []);
    network.settle();
    assert_eq!((arrived(&network), unsent(&network)), (rolled, 0));
}

#[test]
fn rolls_that_waited_in_the_gms_memory_are_acknowledged_once_there_is_room() {
    let mut network = seated();
    fill_storage(&network, GM);
    let rolled = roll(&mut network, 5);
    network.settle();
    network.gm().device.quota.set(None);
    network.gm().edit_table(|table| table.notes = "There is room again".into());
    network.settle();
    assert_eq!(unsent(&network), 0);
    network.reload(GM);
    network.settle();
    assert_eq!(arrived(&network), rolled);
}

#[test]
fn every_wound_lands_after_the_gm_reloads_with_wounds_unsaved() {
    let mut network = seated();
    hurt_on(&mut network, GM, 1);
    fill_storage(&network, GM);
    for _ in 0..3 {
        hurt_on(&mut network, GM, 2);
        network.settle();
    }
    network.gm().device.quota.set(None);
    network.reload(GM);
    assert_eq!(settled_wounds(&mut network), [7; 2]);
    for wounds in [10, 13, 16] {
        hurt_on(&mut network, GM, 3);
        assert_eq!(settled_wounds(&mut network), [wounds; 2]);
    }
}

#[test]
fn the_tables_wounds_stand_after_a_full_phone_reloads() {
    let mut network = seated();
    fill_storage(&network, PHONE);
    hurt_on(&mut network, GM, 10);
    network.settle();
    hurt_on(&mut network, PHONE, 5);
    assert_eq!(settled_wounds(&mut network), [15; 2]);
    network.reload(PHONE);
    assert_eq!(settled_wounds(&mut network), [15; 2]);
    assert_eq!(question(&network.tabs[PHONE]), None);
}

#[test]
fn a_full_phone_drops_no_roll_that_waits_for_the_gm() {
    for room in [0, 700, 2_000] {
        let mut network = seated();
        let mut rolled = roll(&mut network, 2);
        network.settle();
        network.set_offline(GM, true);
        network.tabs[PHONE].device.leave_room(room);
        rolled.extend(roll(&mut network, 5));
        network.set_offline(GM, false);
        network.settle();
        assert_eq!(arrived(&network), rolled, "with room for {room}");
    }
}

#[test]
fn more_unsent_rolls_than_a_log_holds_all_arrive_once() {
    let mut network = seated();
    network.set_offline(PHONE, true);
    let rolled = roll(&mut network, 130);
    network.reload(PHONE);
    assert_eq!(unsent(&network), 130);
    network.set_offline(PHONE, false);
    // The GM's device takes only so many in ten seconds.
    for _ in 0..15 {
        network.settle();
    }
    assert_eq!((arrived(&network), unsent(&network)), (rolled, 0));
}
