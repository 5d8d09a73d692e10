//! What a GM and players do at a live table, over a relay that works.

use crate::support::{device::edit, network::Network};
use skillwright::{
    library::Library,
    live::JoinRequest,
    model::{
        Invite,
        live::{Offer, SeatStatus},
    },
    play::{CurrentCall, Modifiers, Move, Place, SheetChange},
    rules::{
        atomic::{Condition, TargetChoice},
        check::Outcome,
        game::{Game, Sheet},
        id::Id,
    },
};

fn called(change: impl FnOnce(&mut CurrentCall)) -> Network {
    let mut network = Network::seated(Game::Atomic, 2, 0);
    network.call(change);
    network.gm(|library, table| library.call_out(table, None));
    network.settle();
    network
}

fn tally(network: &Network) -> String {
    network.table().challenge().unwrap().progress().to_string()
}

#[test]
fn nobody_is_heard_until_they_are_admitted() {
    let mut network = Network::asking_to_join(Game::Atomic, 2, 0);
    network.nodes[1].attack(10);
    network.settle();
    assert_eq!(
        (
            network.presence().join_requests.len(),
            network.table().party.len(),
            network.nodes[0].rolls().len()
        ),
        (2, 4, 0)
    );
    let device = network.nodes[1].visit().device;
    network.nodes[0].peer.as_mut().unwrap().turn_away(&device);
    network.settle();
    assert_eq!(
        [1, 2].map(|player| network.nodes[player].visit().welcome),
        [SeatStatus::Removed, SeatStatus::Waiting]
    );
}

#[test]
fn aid_from_one_phone_counts_on_another() {
    let mut network = called(|_| {});
    network.nodes[2].aid(20).unwrap();
    network.settle();
    assert_eq!(network.nodes[2].asked().unwrap().friends, []);
    let roll = network.nodes[1].answer(12).unwrap();
    network.settle();
    assert_eq!(
        roll.throw.arithmetic(),
        "12 + 3 Spirit + 4 points + 2 Neutral + 2 aid = 23 (real die)"
    );
    assert_eq!(
        (network.nodes[0].rolls()[0].aided_by.is_some(), tally(&network).as_str()),
        (true, "1 passed, 0 failed")
    );
}

#[test]
fn a_hidden_check_is_judged_by_the_gm_and_its_failure_is_remembered_on_both_sides() {
    let mut network = called(|calling| calling.check.hidden = true);
    assert_eq!(network.nodes[1].answer(5).unwrap().outcome, Outcome::Unjudged);
    network.settle();
    let (player, roll) = (&network.nodes[1], network.nodes[1].rolls()[0].clone());
    assert_eq!((roll.verdict().as_str(), &roll.target), ("Failure", &None));
    assert_eq!(
        player.visit().view.unwrap().feed[0].summary(),
        "Player 1: 14 · Failure · Learn the watch's rounds · Perception"
    );
    assert_eq!(
        player.library.play_log(&player.place).failed_tasks(&[player.character().actor()]).len(),
        1
    );
    network.gm(|library, table| library.call_out(table, None));
    network.settle();
    assert_eq!(
        [1, 2].map(|player| network.nodes[player].asked().is_some_and(|asked| asked.rolls)),
        [false, true]
    );
}

#[test]
fn a_roll_made_away_meets_its_own_call_and_if_late_can_be_swapped_in() {
    let mut network = called(|_| {});
    network.nodes[1].is_offline = true;
    network.nodes[1].answer(19);
    network.roll_for(1, 2);
    network.call(|calling| {
        calling.something_else();
        calling.ask_atomic(|call| call.target = TargetChoice::Number(99));
    });
    network.gm(|library, table| library.call_out(table, None));
    network.nodes[1].is_offline = false;
    network.settle();
    let late = network.nodes[0].rolls()[0].clone();
    assert_eq!(
        (late.verdict().as_str(), late.can_be_swapped_in(), tally(&network).as_str()),
        ("Success by 5", true, "0 passed, 1 failed")
    );
    network.gm(|library, table| library.swap_in_roll(&Place::Table(table.clone()), &late));
    network.settle();
    assert_eq!(
        (tally(&network).as_str(), network.nodes[1].rolls()[0].struck),
        ("1 passed, 0 failed", false)
    );
}

#[test]
fn a_players_reaction_takes_its_place_and_their_attack_meets_the_real_defence() {
    let mut network = Network::seated(Game::Atomic, 1, 0);
    let cast = network.table().cast();
    network.gm(|library, table| library.join_battle(table, &cast));
    network.settle();
    let player = &mut network.nodes[1];
    player.throw(
        &Move::Reaction.request(&player.character().actor(), &Modifiers::default(), None).unwrap(),
        20,
    );
    player.library.set_up(&player.place, |setup| setup.toggle_target("captain".into())).unwrap();
    let outcomes = [2, 19].map(|face| player.attack(face).outcome);
    network.settle();
    assert_eq!(outcomes, [Outcome::Unjudged; 2]);
    assert_eq!(
        network.table().battle.as_ref().unwrap().reaction_of(&network.nodes[1].id()),
        Some(29)
    );
    let [theirs, own] = [0, 1].map(|node| network.nodes[node].rolls());
    assert_eq!(
        [theirs[1].matchup(), theirs[1].verdict(), own[1].matchup(), own[1].verdict()],
        ["Mystic Basic Attack vs Mind Defense 17", "Miss by 10", "Mystic Basic Attack", "Miss"]
    );
    assert_eq!((theirs[0].pending().is_some(), own[0].pending()), (true, None));
}

#[test]
fn conditions_reach_the_player_and_settings_are_only_offered() {
    let mut network = Network::seated(Game::Atomic, 1, 0);
    let (id, before) = (network.nodes[1].id(), network.nodes[1].character());
    let sheet_changes = [
        SheetChange::Under(Condition::Cover),
        SheetChange::Tagged("Soaked".into()),
        SheetChange::Health(-7),
    ];
    network.gm(|library, table| {
        library.edit_table(table, |table| {
            table.play(&id, |sheet| {
                sheet_changes.iter().for_each(|sheet_change| sheet_change.take(sheet))
            })
        })
    });
    network.settle();
    let after = network.nodes[1].character();
    assert_eq!(
        (SheetChange::between(&before.sheet, &after.sheet), &after.versions),
        (sheet_changes.to_vec(), &before.versions)
    );
    assert_eq!(
        network.nodes[1].visit().offers(&after).iter().map(Offer::title).collect::<Vec<_>>(),
        ["The table's settings"]
    );
}

#[test]
fn an_evening_ends_a_seat_is_removed_and_a_new_key_shuts_out_the_old() {
    let mut network = Network::seated(Game::Arcade, 2, 0);
    let welcomes = |network: &mut Network| {
        network.settle();
        [1, 2].map(|player| network.nodes[player].visit().welcome)
    };
    let relay = network.nodes[0].peer.as_ref().unwrap().relay().clone();
    network.gm(Library::end_evening);
    assert_eq!(welcomes(&mut network), [SeatStatus::Ended; 2]);
    assert!(!network.nodes[1].attack(10).live);

    network.gm(|library, table| library.go_live(table, relay));
    network.nodes[1..].iter_mut().for_each(|node| node.library.join_live(&node.id()).unwrap());
    assert_eq!(welcomes(&mut network), [SeatStatus::Admitted; 2]);
    let unwanted = network.nodes[2].id();
    network.gm(|library, table| {
        library
            .edit_hosting(table, |hosting| hosting.seats.retain(|seat| seat.character != unwanted))
    });
    assert_eq!(welcomes(&mut network), [SeatStatus::Admitted, SeatStatus::Removed]);
    network.gm(Library::change_key);
    assert_eq!(welcomes(&mut network), [SeatStatus::Rekeyed, SeatStatus::Removed]);

    let live = Some(network.nodes[0].library.live(&network.nodes[0].place).unwrap().access.clone());
    let (invite, stays) = (Invite { live, ..network.table().invite() }, network.nodes[1].id());
    network.nodes[1].library.keep_invitation(&stays, &invite).unwrap();
    network.nodes[1..].iter_mut().for_each(|node| node.library.join_live(&node.id()).unwrap());
    assert_eq!(
        (welcomes(&mut network), network.presence().join_requests),
        ([SeatStatus::Admitted, SeatStatus::Waiting], Vec::new())
    );
}

#[test]
fn scanning_the_invitation_again_leads_back_to_the_seat() {
    let mut network = Network::seated(Game::Arcade, 1, 0);
    let player = &mut network.nodes[1];
    let live = Some(player.library.live(&player.place).unwrap().access.clone());
    let invite = Invite { live, ..player.visit().view.unwrap().invite.clone() };
    player.library.keep_invitation(&player.id(), &invite).unwrap();
    player.library.join_live(&player.id()).unwrap();
    network.settle();
    assert_eq!(network.nodes[1].visit().welcome, SeatStatus::Admitted);
}

#[test]
fn a_player_who_takes_a_hero_in_a_battle_takes_their_place_and_wounds() {
    let mut network = Network::asking_to_join(Game::Atomic, 1, 0);
    let cast = network.table().cast();
    let (hero, player) = (&cast[0], &mut network.nodes[1]);
    let id = player.id();
    edit(&mut player.library, id.as_str(), |own| {
        (own.name, own.sheet) = (hero.name.clone(), Sheet::clone(&hero.sheet))
    });
    network.gm(|library, table| library.join_battle(table, &cast));
    network.gm(|library, table| {
        library.edit_table(table, |table| table.play(&hero.id, |sheet| sheet.hurt(7)))
    });
    network.settle();
    let place = network.table().battle.as_ref().unwrap().place_of(&hero.id);
    let JoinRequest { device, sheet, applied } = network.presence().join_requests.remove(0);
    network.gm(|library, table| library.admit(table, &device, &sheet, applied));
    network.settle();
    assert_eq!(network.table().battle.as_ref().unwrap().place_of(&id), place);
    let both =
        [network.nodes[1].character(), network.table().member(&id).unwrap().character.clone()];
    assert_eq!(both.map(|own| own.sheet.health().unwrap().missing()), [7, 7]);
}

#[test]
fn the_next_step_and_a_battle_each_end_a_call() {
    let mut network = called(|_| {});
    let table = network.table();
    network.call(|calling| calling.take_up(&table.challenge().unwrap().steps[1]));
    network.settle();
    assert_eq!(network.nodes[1].asked(), None);

    let mut network = called(|_| {});
    network.gm(|library, id| library.join_battle(id, &table.cast()));
    network.settle();
    assert_eq!(network.nodes[1].asked(), None);
}

#[test]
fn only_a_players_first_reaction_roll_moves_them() {
    let mut network = Network::seated(Game::Atomic, 1, 0);
    let (cast, actor) = (network.table().cast(), network.nodes[1].character().actor());
    network.gm(|library, table| library.join_battle(table, &cast));
    let reaction = Move::Reaction.request(&actor, &Modifiers::default(), None).unwrap();
    let [first, _] = [3, 20].map(|face| network.nodes[1].throw(&reaction, face).total());
    network.settle();
    assert_eq!(network.table().battle.as_ref().unwrap().reaction_of(&actor.id), Some(first));
}
