//! Each standing fighter gets one turn a round, however the order is edited.

use crate::support::scene::Scene;
use skillwright::{
    model::{Entrance, PlaceState, setup::RollButton},
    play::{Fighter, Modifiers, RuleError, battle::requests::reaction_request},
    rules::game::Game,
    wording,
};

/// A battle of `names`, in that order, whose Reactions are 40, 30 and so on.
fn battle_of(names: &[&str]) -> Scene {
    let mut scene = Scene::demo(Game::Atomic);
    let fighters: Vec<_> = names.iter().map(|name| scene.actor(name)).collect();
    scene.change(|state| state.join_battle(&fighters, &Entrance::default(), 0));
    for (name, reaction) in names.iter().zip([40, 30, 20, 10]) {
        type_reaction(&mut scene, name, reaction);
    }
    scene
}

fn heroes() -> Scene {
    battle_of(&["Sable", "Orrin", "Isaude", "Fitch"])
}

fn type_reaction(scene: &mut Scene, name: &str, reaction: i32) {
    let fighter = Fighter { character: scene.actor(name).id, reaction: Some(reaction), roll: None };
    scene.change(|state| state.edit_battle(|battle, cast| battle.set_reaction(fighter, cast)));
}

fn shift(scene: &mut Scene, name: &str, by: isize) {
    let id = scene.actor(name).id;
    scene.change(|state| state.edit_battle(|battle, cast| battle.shift(&id, by, cast)));
}

fn order(scene: &Scene) -> String {
    let names: Vec<_> = scene.battle().fighters(&scene.cast()).map(|it| it.name.clone()).collect();
    names.join(", ")
}

/// The round, and the name of whoever's turn it is.
fn turn(scene: &Scene) -> (i32, String) {
    let turn = scene.battle().current_turn(&scene.cast()).unwrap();
    (turn.round, scene.table().actor(&turn.character).unwrap().name)
}

/// Plays the round to its end, and names those who had a turn.
fn rest_of_round(scene: &mut Scene) -> String {
    let (round, _) = turn(scene);
    let mut names = Vec::new();
    while turn(scene).0 == round {
        names.push(turn(scene).1);
        scene.change(PlaceState::next_turn);
    }
    names.join(", ")
}

#[test]
fn atomic_orders_by_reaction_and_arcade_by_hand() {
    let mut scene = Scene::demo(Game::Atomic);
    scene.start_battle();
    let order = scene.battle().order;
    assert!(order.len() == 8 && order.iter().all(|fighter| fighter.reaction.is_some()));
    assert!(order.is_sorted_by(|a, b| a.reaction >= b.reaction));

    let mut scene = Scene::demo(Game::Arcade);
    scene.start_battle();
    shift(&mut scene, "Nettle", -1);
    assert_eq!((turn(&scene), scene.rolls().len()), ((1, "Nettle".into()), 0));
}

#[test]
fn turns_go_round_past_fallen_npcs_and_back() {
    let mut scene = Scene::demo(Game::Arcade);
    scene.start_battle();
    scene.hurt("Nettle", 99);
    scene.hurt("Marsh ghoul 1", 99);
    scene.change(PlaceState::previous_turn);
    assert_eq!(
        rest_of_round(&mut scene),
        "Dame Aldith, Nettle, Osk, Vesper, The Sexton, Marsh ghoul 2"
    );
    assert_eq!(turn(&scene), (2, "Dame Aldith".into()));
    scene.change(PlaceState::previous_turn);
    assert_eq!(turn(&scene), (1, "Marsh ghoul 2".into()));
}

#[test]
fn moving_a_fighter_during_a_round_gives_nobody_a_second_turn_and_costs_nobody_theirs() {
    type Edit = fn(&mut Scene);
    let cases: [(Edit, &str); 6] = [
        (|scene| shift(scene, "Orrin", 1), "Sable, Isaude, Orrin, Fitch"),
        (|scene| shift(scene, "Orrin", -1), "Orrin, Sable, Isaude, Fitch"),
        (|scene| type_reaction(scene, "Orrin", 1), "Sable, Isaude, Fitch, Orrin"),
        (|scene| type_reaction(scene, "Orrin", 99), "Orrin, Sable, Isaude, Fitch"),
        (|scene| type_reaction(scene, "Sable", 1), "Orrin, Isaude, Fitch, Sable"),
        (|scene| type_reaction(scene, "Isaude", 99), "Isaude, Sable, Orrin, Fitch"),
    ];
    for (edit, next_round) in cases {
        let mut scene = heroes();
        scene.change(PlaceState::next_turn);
        edit(&mut scene);
        scene.reload();
        assert_eq!(rest_of_round(&mut scene), "Orrin, Isaude, Fitch", "{next_round}");
        assert_eq!(rest_of_round(&mut scene), next_round);
    }
}

#[test]
fn a_faster_fighter_who_joins_gets_the_next_turn() {
    let mut scene = heroes();
    scene.change(PlaceState::next_turn);
    scene
        .library
        .join_battle(&scene.table_id(), &[scene.actor("Hound")], &Entrance::default())
        .unwrap();
    type_reaction(&mut scene, "Hound", 99);
    assert_eq!(rest_of_round(&mut scene), "Orrin, Hound, Isaude, Fitch");
    assert_eq!(rest_of_round(&mut scene), "Hound, Sable, Orrin, Isaude, Fitch");
}

#[test]
fn a_fallen_npc_at_the_top_and_a_dead_hero_get_no_turn_and_no_attack() {
    let mut scene = battle_of(&["Hound", "Sable", "Orrin", "Isaude"]);
    scene.hurt("Hound", 99);
    scene.hurt("Orrin", 999);
    assert_eq!(rest_of_round(&mut scene), "Sable, Isaude");

    let attack = scene.attack("Orrin", None, &["Sable"]);
    assert_eq!(wording::request::brief(&attack), "Fallen");
    assert_eq!(
        scene.tap(&RollButton::Attack, &attack, &[15]),
        Err(RuleError::Fallen("Orrin".into()).into())
    );
}

#[test]
fn someone_who_is_removed_comes_back_in_their_place_with_undo() {
    let mut scene = battle_of(&["Sable", "Hound", "Orrin"]);
    let hound = scene.actor("Hound").id;
    let binned = scene.library.unseat(&scene.table_id(), &hound).unwrap();
    assert_eq!(order(&scene), "Sable, Orrin");
    scene.library.restore(&binned).unwrap();
    assert_eq!(order(&scene), "Sable, Hound, Orrin");

    let left = scene.change(|state| state.edit_battle(|battle, cast| battle.leave(&hound, cast)));
    let (place, fighter) = left.flatten().unwrap();
    assert_eq!(order(&scene), "Sable, Orrin");
    scene.change(|state| state.edit_battle(|battle, cast| battle.put_back(place, fighter, cast)));
    assert_eq!(rest_of_round(&mut scene), "Sable, Hound, Orrin");
}

#[test]
fn striking_out_a_reaction_roll_takes_back_its_place() {
    let mut scene = heroes();
    let reaction = reaction_request(&scene.actor("Sable"), &Modifiers::default()).unwrap();
    let roll = scene.throw(&RollButton::Other, &reaction, &[1]);
    assert_eq!(order(&scene), "Orrin, Isaude, Fitch, Sable");
    scene.strike(&roll).unwrap();
    assert_eq!(order(&scene), "Sable, Orrin, Isaude, Fitch");
    assert_eq!(scene.battle().order[0].reaction, Some(40));
    scene.restore(&roll).unwrap();
    assert_eq!(order(&scene), "Orrin, Isaude, Fitch, Sable");
}
