//! Rolls that are made on a phone: what the table makes of them, and what comes back.

use crate::support::{
    character,
    device::edit_sheet,
    network::{GM, Network},
    scene::Scene,
};
use skillwright::{
    live::hosting,
    model::{
        Character, PlaceState,
        setup::{RollButton, Subject},
    },
    play::{CurrentCall, Defender, Origin, RollStatus, Rollers, RuleError, Visibility},
    rules::{
        arcade::Grip,
        atomic::{Archetype, Difficulty, Power, PowerEffect, Recharge, Skill, TargetChoice},
        check::Outcome,
        game::{Game, Move, Sheet},
        id::Id,
    },
    wording,
};

/// The Atomic demo, whose first step is on the devices of `players`.
fn called(players: usize) -> Network {
    let mut network = Network::seated(Game::Atomic, players, 0);
    network.send_call().unwrap();
    network.settle();
    network
}

fn in_battle(game: Game, players: usize) -> Network {
    let mut network = Network::seated(game, players, 0);
    network.gm().start_battle();
    network.gm().confirm_damage();
    network.settle();
    network
}

fn latest_in_feed(phone: &Scene) -> String {
    wording::public::line(&phone.guest().view.unwrap().feed[0])
}

/// The latest roll's total and verdict, on the GM's device and on the first player's.
fn latest_on_both(network: &Network) -> [String; 2] {
    [GM, 1].map(|tab| {
        let roll = network.tabs[tab].rolls().remove(0);
        format!("{} {}", wording::roll::total_text(&roll), wording::roll::verdict(&roll))
    })
}

/// Gives the first player a Power that lasts for one battle.
fn learn_surge(network: &mut Network, does: PowerEffect) -> Move {
    let power = Power {
        does,
        recharge: Recharge::Battle,
        dice: "2d6".parse().ok(),
        ..Power::new("Surge", Archetype::Generalist)
    };
    let phone = &mut network.tabs[1];
    let id = phone.character_id();
    edit_sheet(&mut phone.library, id.as_str(), |sheet| sheet.powers.push(power));
    Move::Power("surge".into())
}

#[test]
fn a_miss_on_several_targets_tells_players_no_defence() {
    let mut network = in_battle(Game::Atomic, 2);

    network.attack(1, &["Watchman 1", "Watchman 2"], 2);
    network.settle();
    let told = latest_in_feed(&network.tabs[2]);
    assert!(told.starts_with("Player 1: 7 · Miss · Mystic Basic Attack on Watchman"), "{told}");
    assert_eq!(latest_on_both(&network)[1], "7 Miss");

    let bite = network.gm().attack("Hound", None, &["Player 1", "Player 2"]);
    network.gm().throw(&RollButton::Attack, &bite, &[2]);
    network.settle();
    assert_eq!(
        latest_in_feed(&network.tabs[2]),
        "Hound: Miss · Combatant Basic Attack on Player 1 and Player 2"
    );
}

#[test]
fn an_attack_on_a_picked_target_gets_the_gms_verdict_whatever_defense_was_typed() {
    let mut network = in_battle(Game::Atomic, 1);

    network.tabs[1].set_up(|setup| setup.defense = Some(30));
    let damage = network.attack(1, &["Captain Rusk"], 17).dice().unwrap().total();
    network.settle();
    assert_eq!(latest_on_both(&network), ["22 Hit by 5", "22 Hit"]);

    let (roll, unhurt) = (network.gm().rolls().remove(0), network.gm().health("Captain Rusk"));
    network.gm().apply(&roll).unwrap();
    assert_eq!(network.gm().health("Captain Rusk"), unhurt - damage);
}

#[test]
fn an_attack_on_many_targets_with_very_long_names_arrives() {
    let mut network = Network::seated(Game::Atomic, 1, 0);
    network.gm().edit_table(|table| {
        let ogre = Character { name: "🐲".repeat(75), ..Character::npc(&table.settings) };
        table.add_npcs(&ogre, 8, &"ogre".into());
    });
    network.gm().start_battle();
    network.settle();
    let names: Vec<_> = (1..=8).map(|number| format!("{} {number}", "🐲".repeat(75))).collect();

    network.attack(1, &names.iter().map(String::as_str).collect::<Vec<_>>(), 19);
    assert!(!serde_json::to_string(&network.tabs[1].guest().outbox).unwrap().contains('🐲'));
    network.settle();
    assert_eq!(latest_on_both(&network), ["24 Hit 8 of 8"; 2]);
    assert_eq!(network.tabs[1].guest().unsent_rolls(), 0);
}

#[test]
fn aid_that_was_given_while_the_roller_was_offline_counts() {
    let mut network = called(2);
    network.set_offline(1, true);
    network.tabs[2].aid_friend(20).unwrap();
    network.settle();
    assert_eq!(network.tabs[1].answer_table_call(12).unwrap().outcome(), Outcome::Failure);
    network.set_offline(1, false);
    network.settle();
    assert_eq!(latest_on_both(&network), ["23 Success, barely"; 2]);
    assert_eq!(network.gm().tally(), "1 passed, 0 failed");
}

#[test]
fn a_late_roll_that_is_swapped_in_keeps_its_aid() {
    let mut network = called(2);
    network.set_offline(1, true);
    network.gm().aid("Player 1", 20).unwrap();
    let shown = network.gm().bonus("Player 1");
    network.roll_for(1, 3).unwrap();
    network.tabs[1].answer_table_call(10).unwrap();
    network.set_offline(1, false);
    network.settle();
    let late = network.gm().rolls().remove(0);
    network.gm().edit(|state, _| state.swap_in(&late.id)).unwrap();
    assert_eq!((late.status, late.total()), (RollStatus::Late, Some(10 + shown)));
}

#[test]
fn a_new_target_after_one_answer_keeps_the_call_and_its_aid() {
    let mut network = called(2);
    network.gm().call(CurrentCall::start_new_check);
    network.send_call().unwrap();
    network.roll_for(2, 10).unwrap();
    network.gm().aid("Player 1", 20).unwrap();
    network.gm().call(|current| current.choose_target(TargetChoice::Number(5)));
    network.settle();
    let own = network.tabs[1].answer_table_call(10).unwrap();
    assert_eq!((own.target().unwrap().number, own.aided_by().is_some()), (5, true));
}

#[test]
fn a_target_that_was_sent_hidden_stays_hidden_until_it_is_sent_again() {
    let mut network = called(1);
    let is_hidden = |network: &Network| network.tabs[1].guest().open_call().unwrap().check.hidden;
    network.gm().call(|current| current.set_hidden(true));
    network.gm().call(|current| current.set_hidden(false));
    network.settle();
    assert!(is_hidden(&network));
    assert_eq!(network.gm().answer("Player 1").visibility, Visibility::HiddenTarget);
    network.send_call().unwrap();
    network.settle();
    assert!(!is_hidden(&network));
}

#[test]
fn rolls_made_at_home_stay_there_even_if_nobody_ended_the_evening() {
    let mut network = called(1);
    network.set_offline(GM, true);
    network.settle();
    network.tabs[1].answer_table_call(2).unwrap();
    network.gm().device.skew.set(7 * 24 * 60 * 60 * 1_000);
    network.set_offline(GM, false);
    network.settle();
    assert_eq!(network.gm().rolls(), []);
    assert!(!network.tabs[1].rolls()[0].was_sent());
    assert_eq!(network.tabs[1].guest().open_call(), None);
}

#[test]
fn a_target_that_is_changed_after_the_call_is_the_one_target_for_everyone() {
    let mut network = called(2);
    network.set_offline(1, true);
    network.tabs[1].answer_table_call(6).unwrap();
    network.gm().ask(|call| call.target = TargetChoice::Scaled(Difficulty::Easy));
    network.settle();
    let shown = network.tabs[2].sheet_request(|requests| requests.table_call()).unwrap();
    let card = network.gm().answer("Player 2");
    assert_eq!([&shown, &card].map(wording::request::summary), ["Perception +9 vs Easy 13"; 2]);

    network.set_offline(1, false);
    network.settle();
    assert_eq!(latest_on_both(&network), ["15 Success by 2"; 2]);
}

#[test]
fn a_tap_on_the_called_skill_answers_the_call_and_one_on_another_skill_does_not() {
    let mut network = called(1);
    network.tabs[1].roll_skill(Skill::Athletics, 2);
    network.settle();
    assert_eq!(network.gm().tally(), "0 passed, 0 failed");
    network.tabs[1].roll_skill(Skill::Perception, 19);
    network.settle();
    assert_eq!(network.gm().tally(), "1 passed, 0 failed");
    assert_eq!(network.tabs[1].guest().open_call(), None);
}

#[test]
fn a_tap_on_the_called_row_of_an_arcade_sheet_answers_the_call() {
    let mut network = Network::seated(Game::Arcade, 1, 0);
    network.send_call().unwrap();
    network.settle();
    let survival = Subject::Skill { skill: "survival".into() };
    let request = network.tabs[1].sheet_request(|requests| requests.row(&survival)).unwrap();
    network.tabs[1].throw(&RollButton::Row(survival), &request, &[19]);
    network.settle();
    assert_eq!(network.gm().tally(), "1 passed, 0 failed");
}

#[test]
fn a_step_for_one_roller_is_decided_by_the_first_answer() {
    let mut network = called(3);
    for (player, face) in [(1, 19), (2, 2), (3, 2)] {
        network.tabs[player].answer_table_call(face).unwrap();
    }
    for player in [2, 3] {
        network.set_offline(player, true);
    }
    network.settle();
    for player in [2, 3] {
        network.set_offline(player, false);
    }
    network.settle();
    assert_eq!(network.gm().tally(), "1 passed, 0 failed");
    let rolls = network.gm().rolls();
    assert!(rolls.len() == 3 && rolls.iter().all(|roll| roll.stands()));
}

#[test]
fn a_step_for_everyone_is_decided_once_by_all_their_answers() {
    let mut gm = Scene::demo(Game::Atomic);
    gm.edit_table(|table| table.party.clear());
    gm.change(|state| state.set_rollers(Rollers::Everyone));
    let mut network = Network::inviting(gm, vec![character("Wren"); 3], 0);
    network.admit_all();
    network.send_call().unwrap();
    network.settle();
    for (player, face, tally) in
        [(1, 19, "0 passed, 0 failed"), (2, 2, "0 passed, 0 failed"), (3, 2, "0 passed, 1 failed")]
    {
        network.tabs[player].answer_table_call(face).unwrap();
        network.settle();
        assert_eq!(network.gm().tally(), tally);
    }
}

#[test]
fn a_call_again_says_why_someone_has_no_second_try() {
    let mut network = Network::seated(Game::Atomic, 2, 0);
    network.gm().call(CurrentCall::start_new_check);
    network.gm().attempt("Spot the wire", Skill::Perception);
    network.send_call().unwrap();
    network.settle();
    network.tabs[1].answer_table_call(2).unwrap();
    network.settle();
    network.send_call().unwrap();
    network.settle();

    let cards = ["Player 1", "Player 2"].map(|name| network.gm().answer(name));
    assert_eq!(wording::request::summary(&cards[0]), "No second try");
    assert!(wording::request::odds(&cards[0]).contains("stays failed until the situation changes"));
    assert!(cards[1].is_allowed());
    assert_eq!([1, 2].map(|it| network.tabs[it].answer_table_call(19).is_some()), [false, true]);
}

#[test]
fn a_changed_situation_stays_changed_on_both_sides() {
    for is_changed_at_home in [false, true] {
        let mut network = called(1);
        network.tabs[1].answer_table_call(2).unwrap();
        network.settle();
        let failures = |network: &Network| [GM, 1].map(|it| network.tabs[it].failed_tasks().len());
        assert_eq!(failures(&network), [1, 1]);
        if !is_changed_at_home {
            network.tabs[1].change_situation();
        }
        network.host(hosting::end_evening);
        network.settle();
        if is_changed_at_home {
            network.tabs[1].change_situation();
        }
        network.go_live();
        network.join(1);
        network.settle();
        assert_eq!(failures(&network), [0, 0]);
    }
}

#[test]
fn rolls_made_after_the_end_of_the_evening_stay_at_home() {
    let mut network = called(1);
    network.set_offline(1, true);
    network.settle();
    network.host(hosting::end_evening);
    network.settle();
    let roll = network.tabs[1].roll_skill(Skill::Perception, 2);

    network.go_live();
    network.set_offline(1, false);
    network.settle();
    assert_eq!(network.presence().seats.len(), 1);
    assert_eq!(network.gm().rolls(), []);
    assert_eq!(network.gm().tally(), "0 passed, 0 failed");
    let phone = &mut network.tabs[1];
    assert_eq!((phone.guest().unsent_rolls(), &phone.rolls()[0].origin), (0, &Origin::Here));
    assert_eq!(phone.strike(&roll), Ok(()));

    network.tabs[1].roll_attack(10);
    network.settle();
    assert_eq!(network.gm().rolls().len(), 1);
}

#[test]
fn striking_out_a_phones_power_makes_it_ready_again() {
    let mut network = in_battle(Game::Atomic, 1);
    let surge = learn_surge(&mut network, PowerEffect::Attack);
    let own = network.tabs[1].roll_move(&surge, &[15]);
    network.settle();
    let refusals = |network: &Network| {
        let at_table = network.tabs[GM].attack("Player 1", Some(surge.clone()), &[]);
        let on_phone =
            network.tabs[1].sheet_request(|requests| requests.of_move(&surge, Vec::new())).unwrap();
        [at_table.refusal, on_phone.refusal]
    };
    assert_eq!(refusals(&network), [Some(RuleError::Spent), Some(RuleError::Spent)]);
    assert_eq!(network.tabs[1].strike(&own), Err(RuleError::BelongsToTable.into()));

    let roll = network.gm().rolls().remove(0);
    network.gm().strike(&roll).unwrap();
    network.settle();
    assert_eq!(refusals(&network), [None, None]);
    assert!(!network.tabs[1].rolls()[0].stands());
}

#[test]
fn a_strike_out_after_the_evening_reaches_the_phone_when_it_next_joins() {
    let mut network = in_battle(Game::Atomic, 1);
    let surge = learn_surge(&mut network, PowerEffect::Attack);
    network.tabs[1].roll_move(&surge, &[15]);
    network.settle();
    network.host(hosting::end_evening);
    network.settle();

    let roll = network.gm().rolls().remove(0);
    network.gm().strike(&roll).unwrap();
    network.bring_everyone_back();
    network.settle();
    let on_phone =
        network.tabs[1].sheet_request(|requests| requests.of_move(&surge, Vec::new())).unwrap();
    assert_eq!(on_phone.refusal, None);
}

#[test]
fn striking_out_a_phones_spell_gives_its_mana_back() {
    let mut caster = character("Tamsin");
    let Sheet::Arcade(sheet) = &mut caster.sheet else { panic!("not Arcade") };
    sheet.mana = Some(5);
    sheet.add_spell("Spark");
    sheet.weapons[1].mana = 2;
    let mut network = Network::inviting(Scene::demo(Game::Arcade), vec![caster], 0);
    network.admit_all();

    let spark = Subject::Weapon { weapon: "spark".into(), grip: Grip::Wielded };
    let request = network.tabs[1].sheet_request(|requests| requests.row(&spark)).unwrap();
    network.tabs[1].throw(&RollButton::Row(spark), &request, &[15]);
    network.settle();
    let id = network.tabs[1].character_id();
    let mana = |network: &Network| {
        [GM, 1].map(|tab| network.tabs[tab].actor(id.as_str()).sheet.mana().unwrap().now)
    };
    assert_eq!(mana(&network), [3, 3]);
    let roll = network.gm().rolls().remove(0);
    network.gm().strike(&roll).unwrap();
    network.settle();
    assert_eq!(mana(&network), [5, 5]);
}

#[test]
fn a_player_who_heals_themselves_gains_it_once_until_it_is_struck_out() {
    let mut network = in_battle(Game::Atomic, 1);
    let surge = learn_surge(&mut network, PowerEffect::Healing);
    network.gm().hurt("Player 1", 40);
    network.settle();
    let health = |network: &Network| [GM, 1].map(|tab| network.tabs[tab].health("Player 1"));
    let [wounded, _] = health(&network);

    let phone = &mut network.tabs[1];
    let own = Defender { character: phone.character_id(), who: "Player 1".into(), defence: None };
    let request = phone.sheet_request(|requests| requests.of_move(&surge, vec![own])).unwrap();
    let healed = phone.throw(&RollButton::Move, &request, &[3, 4]).total().unwrap();
    network.settle();
    assert_eq!(health(&network), [wounded + healed; 2]);

    let roll = network.gm().rolls().remove(0);
    assert!(!roll.is_pending());
    network.gm().strike(&roll).unwrap();
    network.settle();
    assert_eq!(health(&network), [wounded; 2]);
}

#[test]
fn striking_out_a_phones_reaction_roll_takes_back_its_place() {
    let mut network = in_battle(Game::Atomic, 1);
    let id = network.tabs[1].character_id();
    let before = network.gm().battle().fighter(&id).cloned();
    network.tabs[1].roll_reaction(20);
    network.settle();
    assert_ne!(network.gm().battle().fighter(&id), before.as_ref());
    let roll = network.gm().rolls().remove(0);
    network.gm().strike(&roll).unwrap();
    assert_eq!(network.gm().battle().fighter(&id), before.as_ref());

    network.gm().change(PlaceState::next_turn);
    network.tabs[1].roll_reaction(1);
    network.settle();
    assert_eq!(network.gm().battle().fighter(&id), before.as_ref(), "the battle has begun");
}

#[test]
fn a_tally_that_has_run_for_very_long_takes_the_gms_rolls_and_a_phones() {
    let mut network = Network::seated(Game::Atomic, 1, 0);
    network.gm().edit_challenge(|challenge| (challenge.to_win, challenge.to_lose) = (None, None));
    for _ in 0..110 {
        network.gm().call(CurrentCall::start_new_check);
        for _ in 0..10 {
            network.gm().roll("Sable", 19);
        }
    }
    network.gm().call(CurrentCall::start_new_check);
    network.send_call().unwrap();
    network.settle();
    network.tabs[1].answer_table_call(2).unwrap();
    network.settle();
    network.reload(GM);
    assert_eq!(network.gm().rolls()[0].who, "Player 1");
    assert_eq!(network.gm().tally(), "1100 passed, 1 failed");
}

#[test]
fn a_wound_that_the_player_undoes_and_the_gm_strikes_out_is_taken_back_once() {
    for at_the_same_moment in [false, true] {
        let mut network = in_battle(Game::Atomic, 1);
        network.gm().hurt("Player 1", 30);
        network.settle();
        let before = network.gm().health("Player 1");
        let request = network.gm().attack("Captain Rusk", None, &["Player 1"]);
        let hit = network.gm().throw(&RollButton::Attack, &request, &[19]);
        network.gm().apply(&hit).unwrap();
        network.settle();
        assert!(network.tabs[1].health("Player 1") < before);
        network.undo_change_from_gm(1).unwrap();
        if !at_the_same_moment {
            network.settle();
        }
        network.gm().strike(&hit).unwrap();
        network.settle();
        assert_eq!([GM, 1].map(|tab| network.tabs[tab].health("Player 1")), [before; 2]);
    }
}
