//! What a GM and players do at a live table, over a relay that works.

use crate::support::{
    device::edit,
    network::{GM, Network},
};
use skillwright::{
    live::hosting,
    model::live::{Offer, SeatStatus},
    play::{CurrentCall, Origin, Rollers, SheetChange},
    rules::{
        atomic::{Condition, TargetChoice},
        check::Outcome,
        game::{Game, Sheet},
        id::Id,
    },
    wording,
};

/// Two players who have been sent the demo's first step, after `change`.
fn called(change: impl FnOnce(&mut CurrentCall)) -> Network {
    let mut network = Network::seated(Game::Atomic, 2, 0);
    network.gm().call(change);
    network.send_call().unwrap();
    network.settle();
    network
}

fn seat_statuses(network: &mut Network) -> [SeatStatus; 2] {
    network.settle();
    [1, 2].map(|player| network.tabs[player].guest().status)
}

#[test]
fn nobody_is_heard_until_they_are_admitted() {
    let mut network = Network::asking_to_join(Game::Atomic, 2, 0);
    network.tabs[1].roll_attack(10);
    network.settle();
    assert_eq!(network.presence().join_requests.len(), 2);
    assert_eq!((network.gm().party().len(), network.gm().rolls().len()), (4, 0));
    let device = network.device(1);
    network.peer(GM).turn_away(device);
    assert_eq!(seat_statuses(&mut network), [SeatStatus::Removed, SeatStatus::Waiting]);
}

#[test]
fn aid_from_one_phone_counts_on_another() {
    let mut network = called(|_| {});
    network.tabs[2].aid_friend(20).unwrap();
    network.settle();
    assert_eq!(network.tabs[2].guest().open_call().unwrap().friends, []);
    let roll = network.tabs[1].answer_table_call(12).unwrap();
    network.settle();
    assert_eq!(
        wording::roll::arithmetic(&roll),
        ["12 + 3 Spirit + 4 points + 2 Neutral + 2 aid = 23 (real die)"]
    );
    assert!(network.gm().rolls()[0].aided_by().is_some());
    assert_eq!(network.gm().tally(), "1 passed, 0 failed");
}

#[test]
fn a_hidden_check_is_judged_by_the_gm_and_its_failure_is_remembered_on_both_sides() {
    let mut network = called(|current| current.set_hidden(true));
    network.gm().change(|state| state.set_rollers(Rollers::Everyone));
    assert_eq!(network.tabs[1].answer_table_call(5).unwrap().outcome(), Outcome::Unjudged);
    network.settle();
    let phone = &network.tabs[1];
    let roll = phone.rolls().remove(0);
    assert_eq!((wording::roll::verdict(&roll).as_str(), roll.target()), ("Failure", None));
    assert_eq!(
        wording::public::line(&phone.guest().view.unwrap().feed[0]),
        "Player 1: 14 · Failure · Learn the watch's rounds · Perception"
    );
    assert_eq!([GM, 1].map(|tab| network.tabs[tab].failed_tasks().len()), [1, 1]);

    network.send_call().unwrap();
    network.settle();
    let is_asked =
        |player: usize| network.tabs[player].guest().open_call().is_some_and(|it| it.rolls);
    assert_eq!([1, 2].map(is_asked), [false, true]);
}

#[test]
fn a_roll_made_away_meets_its_own_call_and_if_late_can_be_swapped_in() {
    let mut network = called(|_| {});
    network.set_offline(1, true);
    network.tabs[1].answer_table_call(19).unwrap();
    network.roll_for(1, 2).unwrap();
    network.gm().call(CurrentCall::start_new_check);
    network.gm().ask(|call| call.target = TargetChoice::Number(99));
    network.send_call().unwrap();
    network.set_offline(1, false);
    network.settle();

    let late = network.gm().rolls().remove(0);
    assert_eq!(wording::roll::verdict(&late), "Success by 5");
    assert!(late.can_be_swapped_in() && !network.tabs[1].rolls()[0].stands());
    assert_eq!(network.gm().tally(), "0 passed, 1 failed");

    network.gm().edit(|state, _| state.swap_in(&late.id)).unwrap();
    network.settle();
    assert_eq!(network.gm().tally(), "1 passed, 0 failed");
    assert!(network.tabs[1].rolls()[0].stands());
}

#[test]
fn a_players_reaction_takes_its_place_and_their_attack_meets_the_real_defence() {
    let mut network = Network::seated(Game::Atomic, 1, 0);
    network.gm().start_battle();
    network.settle();
    let phone = &mut network.tabs[1];
    let id = phone.character_id();
    phone.roll_reaction(20);
    let outcomes = [2, 19].map(|face| network.attack(1, &["Captain Rusk"], face).outcome());
    network.settle();
    assert_eq!(outcomes, [Outcome::Unjudged; 2]);
    assert_eq!(network.gm().battle().fighter(&id).unwrap().reaction, Some(29));

    let [at_table, on_phone] = [GM, 1].map(|tab| network.tabs[tab].rolls());
    let misses = [&at_table[1], &on_phone[1]];
    assert_eq!(
        misses.map(|roll| [wording::roll::matchup(roll), wording::roll::verdict(roll)]),
        [["Mystic Basic Attack vs Mind Defense 17", "Miss by 10"], ["Mystic Basic Attack", "Miss"]]
    );
    assert!(at_table[0].targets()[0].applied < Some(0) && !on_phone[0].is_pending());
}

#[test]
fn conditions_reach_the_player_and_settings_are_only_offered() {
    let mut network = Network::seated(Game::Atomic, 1, 0);
    let before = network.tabs[1].character();
    let changes = [
        SheetChange::Under(Condition::Cover),
        SheetChange::Tagged("Soaked".into()),
        SheetChange::Health(-7),
    ];
    network.gm().edit_table(|table| {
        for change in &changes {
            table.play(&before.id, |sheet| change.apply(sheet));
        }
    });
    network.settle();
    let after = network.tabs[1].character();
    assert_eq!(SheetChange::between(&before.sheet, &after.sheet), changes);
    assert_eq!(after.sheet.without_play(), before.sheet.without_play());
    assert_eq!(
        network.tabs[1].guest().offers(&after).iter().map(Offer::title).collect::<Vec<_>>(),
        ["The table's settings"]
    );
}

#[test]
fn an_evening_ends_a_seat_is_removed_and_old_invitations_are_withdrawn() {
    let mut network = Network::seated(Game::Arcade, 2, 0);
    network.host(hosting::end_evening);
    assert_eq!(seat_statuses(&mut network), [SeatStatus::Ended; 2]);
    assert_eq!(network.tabs[1].roll_attack(10).origin, Origin::Here);

    network.go_live();
    network.join(1);
    network.join(2);
    assert_eq!(seat_statuses(&mut network), [SeatStatus::Admitted; 2]);

    let unwanted = network.tabs[2].character_id();
    network.host(|library, table| hosting::remove_seat(library, table, &unwanted));
    assert_eq!(seat_statuses(&mut network), [SeatStatus::Admitted, SeatStatus::Removed]);
    network.host(hosting::withdraw_invitations);
    network.reload(1);
    network.join(2);
    assert_eq!(seat_statuses(&mut network), [SeatStatus::Admitted, SeatStatus::Rekeyed]);
    assert_eq!(network.presence().join_requests, []);

    network.scan_invitation(2);
    network.join(2);
    assert_eq!(seat_statuses(&mut network), [SeatStatus::Admitted, SeatStatus::Waiting]);
    assert_eq!(network.presence().join_requests.len(), 1);
}

#[test]
fn scanning_the_invitation_again_leads_back_to_the_seat() {
    let mut network = Network::seated(Game::Arcade, 1, 0);
    network.scan_invitation(1);
    network.join(1);
    network.settle();
    assert_eq!(network.tabs[1].guest().status, SeatStatus::Admitted);
}

#[test]
fn a_player_who_takes_a_hero_in_a_battle_takes_their_place_and_wounds() {
    let mut network = Network::asking_to_join(Game::Atomic, 1, 0);
    let (hero, id) = (network.gm().actor("Sable"), network.tabs[1].character_id());
    edit(&mut network.tabs[1].library, id.as_str(), |own| {
        own.name = hero.name.clone();
        own.sheet = Sheet::clone(&hero.sheet);
    });
    network.gm().start_battle();
    network.gm().hurt("Sable", 7);
    network.settle();
    let place = network.gm().battle().place_of(&hero.id);
    network.admit_all();
    assert_eq!(network.gm().battle().place_of(&id), place);
    let wounds =
        |tab: usize| network.tabs[tab].actor(id.as_str()).sheet.health().unwrap().missing();
    assert_eq!([GM, 1].map(wounds), [7, 7]);
}

#[test]
fn the_next_step_and_a_battle_each_end_a_call() {
    let mut network = called(|_| {});
    assert!(network.tabs[1].guest().open_call().is_some());
    network.gm().call_step(1);
    network.settle();
    assert_eq!(network.tabs[1].guest().open_call(), None);

    let mut network = called(|_| {});
    network.gm().start_battle();
    network.settle();
    assert_eq!(network.tabs[1].guest().open_call(), None);
}

#[test]
fn only_a_players_first_reaction_roll_moves_them() {
    let mut network = Network::seated(Game::Atomic, 1, 0);
    network.gm().start_battle();
    let [first, _] = [3, 20].map(|face| network.tabs[1].roll_reaction(face));
    network.settle();
    assert_eq!(network.gm().battle().fighter(&first.character).unwrap().reaction, first.total());
}
