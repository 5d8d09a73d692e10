//! Battles at the GM's table.

use crate::support::scene::Scene;
use skillwright::{
    play::{Action, Attack, Roll, RollRequest, RuleError, TargetResult},
    rules::game::Game,
};

fn battle(game: Game) -> Scene {
    let mut scene = Scene::demo(game);
    scene.library.join_battle(&scene.id(), &scene.table().cast()).unwrap();
    scene
}

fn aimed(scene: &Scene, attacker: &str, chosen: &str, targets: &[&str]) -> RollRequest {
    let targets: Vec<_> = targets.iter().map(|name| scene.actor(name)).collect();
    Attack { chosen: chosen.into(), ..Attack::default() }
        .request(&scene.actor(attacker), &targets)
        .unwrap()
}

fn health(scene: &Scene, name: &str) -> i32 {
    scene.actor(name).sheet.health().unwrap().now
}

fn apply(scene: &mut Scene, roll: &Roll) -> bool {
    scene.act(Action::Applied { roll: roll.id.clone() }).is_ok()
}

#[test]
fn atomic_orders_by_reaction_and_arcade_by_hand() {
    let order = battle(Game::Atomic).table().battle.clone().unwrap().order;
    assert!(order.len() == 8 && order.iter().all(|fighter| fighter.reaction.is_some()));
    assert!(order.is_sorted_by(|a, b| a.reaction >= b.reaction));

    let scene = battle(Game::Arcade);
    let mut battle = scene.table().battle.clone().unwrap();
    battle.shift(&scene.actor("Nettle").id, -1);
    assert_eq!(
        (battle.whose_turn(), scene.play_log().rolls.len()),
        (Some(&scene.actor("Nettle").id), 0)
    );
}

#[test]
fn turns_go_round_past_fallen_npcs_and_back() {
    let mut scene = battle(Game::Arcade);
    let fallen = ["Nettle", "Marsh ghoul 1"].map(|name| scene.actor(name).id);
    scene.edit_table(|table| fallen.iter().for_each(|id| table.play(id, |sheet| sheet.hurt(99))));
    let turns = [-1, 1, 1, 1, 1, 1, 1, -1].map(|by| {
        scene.library.pass_turn(&scene.id(), by).unwrap();
        let (table, battle) = (scene.table(), scene.table().battle.clone().unwrap());
        format!("{} {}", battle.round, table.actor(battle.whose_turn().unwrap()).unwrap().name)
    });
    assert_eq!(
        turns.join(", "),
        "1 Dame Aldith, 1 Nettle, 1 Osk, 1 Vesper, 1 The Sexton, 1 Marsh ghoul 2, 2 Dame Aldith, 1 Marsh ghoul 2"
    );
}

#[test]
fn one_roll_meets_each_targets_own_defense_and_striking_it_out_takes_all_back() {
    let mut scene = battle(Game::Atomic);
    let chances = ["Watchman 1", "Hound"]
        .map(|name| aimed(&scene, "Orrin", "", &[name]).chance().unwrap().to_string());
    assert_eq!(chances, ["50%", "65%"]);
    let roll = scene
        .throw(&aimed(&scene, "Orrin", "power:haymaker", &["Watchman 1", "Hound"]), &[10, 3, 4]);
    assert_eq!(
        roll.blows.iter().map(TargetResult::summary).collect::<Vec<_>>(),
        ["Watchman 1: Miss", "Hound: Hit"]
    );
    assert_eq!((roll.pending().as_deref(), health(&scene, "Hound")), (Some("Apply 17 damage"), 1));
    assert_eq!([apply(&mut scene, &roll), apply(&mut scene, &roll)], [true, false]);
    scene.reload();
    assert_eq!([health(&scene, "Watchman 1"), health(&scene, "Hound")], [21, -16]);
    assert_eq!(aimed(&scene, "Orrin", "power:haymaker", &[]).rule_error(), Some(RuleError::Spent));
    scene.strike(&roll.id, true).unwrap();
    assert_eq!(
        (health(&scene, "Hound"), aimed(&scene, "Orrin", "power:haymaker", &[]).rule_error()),
        (1, None)
    );
    assert_eq!(scene.tally(), "0 passed, 0 failed");
}

#[test]
fn striking_out_gives_back_only_what_was_lost_and_never_from_under_a_later_roll() {
    let mut scene = battle(Game::Arcade);
    let rolls = [3, 10].map(|die| {
        let roll = scene.throw(&aimed(&scene, "Vesper", "", &["Marsh ghoul 1"]), &[10, die]);
        apply(&mut scene, &roll);
        roll
    });
    assert_eq!(scene.actor("Marsh ghoul 1").sheet.brief_state(), "0 of 11 · Down");
    assert!(scene.strike(&rolls[0].id, true).unwrap_err().contains("Strike that out first"));
    scene.strike(&rolls[1].id, true).unwrap();
    assert_eq!(
        (
            health(&scene, "Marsh ghoul 1"),
            scene.actor("Vesper").sheet.arcade().unwrap().mana().unwrap().now
        ),
        (5, 7)
    );
}

#[test]
fn healing_reaches_its_targets_and_the_end_of_a_battle_recharges() {
    let mut scene = battle(Game::Atomic);
    let (orrin, full) = (scene.actor("Orrin").id, health(&scene, "Orrin"));
    scene.edit_table(|table| table.play(&orrin, |sheet| sheet.hurt(full + 5)));
    let roll = scene.throw(&aimed(&scene, "Isaude", "power:kindword", &["Orrin"]), &[4]);
    apply(&mut scene, &roll);
    assert_eq!(health(&scene, "Orrin"), 13);
    scene.library.end_battle(&scene.id()).unwrap();
    assert_eq!(
        (aimed(&scene, "Isaude", "power:kindword", &[]).rule_error(), &scene.table().battle),
        (None, &None)
    );
}
