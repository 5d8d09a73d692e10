//! Attacks and healing at the GM's table.

use crate::support::scene::Scene;
use skillwright::{
    model::setup::RollButton,
    play::{Roll, RuleError},
    rules::game::{Game, Move},
    wording,
};

fn battle(game: Game) -> Scene {
    let mut scene = Scene::demo(game);
    scene.start_battle();
    scene.confirm_damage();
    scene
}

fn power(id: &str) -> Option<Move> {
    Some(Move::Power(id.into()))
}

fn cast_at_ghoul(scene: &mut Scene, damage_die: i32) -> Roll {
    let spell = scene.attack("Vesper", None, &["Marsh ghoul 1"]);
    scene.throw(&RollButton::Attack, &spell, &[10, damage_die])
}

fn mana(scene: &Scene) -> i32 {
    scene.actor("Vesper").sheet.mana().unwrap().now
}

#[test]
fn one_roll_meets_each_targets_own_defense_and_striking_it_out_takes_all_back() {
    let mut scene = battle(Game::Atomic);
    let targets = ["Watchman 1", "Hound"];
    let chance = |name| scene.attack("Orrin", None, &[name]).chance().unwrap().to_string();
    assert_eq!(targets.map(chance), ["50%", "65%"]);

    let haymaker = |scene: &Scene| scene.attack("Orrin", power("haymaker"), &targets);
    let roll = scene.throw(&RollButton::Attack, &haymaker(&scene), &[10, 3, 4]);
    assert_eq!(
        roll.targets().iter().map(wording::roll::target_result).collect::<Vec<_>>(),
        ["Watchman 1: Miss", "Hound: Hit"]
    );
    assert_eq!(wording::roll::apply_button(&roll).unwrap(), "Apply 17 damage");
    assert_eq!(scene.health("Hound"), 1);

    scene.apply(&roll).unwrap();
    assert_eq!(scene.apply(&roll), Err(RuleError::NothingToApply.into()));
    scene.reload();
    assert_eq!(targets.map(|name| scene.health(name)), [21, -16]);
    assert_eq!(haymaker(&scene).refusal, Some(RuleError::Spent));

    scene.strike(&roll).unwrap();
    assert_eq!((scene.health("Hound"), haymaker(&scene).refusal), (1, None));
    assert_eq!(scene.tally(), "0 passed, 0 failed");

    scene.restore(&roll).unwrap();
    assert_eq!((scene.health("Hound"), haymaker(&scene).refusal), (-16, Some(RuleError::Spent)));
}

#[test]
fn striking_out_gives_back_only_what_was_lost_and_never_from_under_a_later_roll() {
    let mut scene = battle(Game::Arcade);
    let rolls = [3, 10].map(|die| {
        let roll = cast_at_ghoul(&mut scene, die);
        scene.apply(&roll).unwrap();
        roll
    });
    assert_eq!(scene.actor("Marsh ghoul 1").sheet.brief_state(), "0 of 11 · Down");
    assert!(scene.strike(&rolls[0]).unwrap_err().to_string().contains("Strike that out first"));
    scene.strike(&rolls[1]).unwrap();
    assert_eq!((scene.health("Marsh ghoul 1"), mana(&scene)), (5, 7));
}

#[test]
fn a_struck_spell_is_not_restored_once_its_mana_has_been_spent_again() {
    let mut scene = battle(Game::Arcade);
    for _ in 0..7 {
        cast_at_ghoul(&mut scene, 1);
    }
    let first = cast_at_ghoul(&mut scene, 1);
    scene.strike(&first).unwrap();
    assert_eq!(mana(&scene), 1);
    cast_at_ghoul(&mut scene, 1);
    assert_eq!(scene.restore(&first), Err(RuleError::NotEnoughMana(1).into()));
    scene.strike(&first).unwrap();
    assert_eq!(mana(&scene), 0);
}

#[test]
fn healing_reaches_its_targets_and_the_end_of_a_battle_recharges() {
    let mut scene = battle(Game::Atomic);
    scene.hurt("Orrin", scene.health("Orrin") + 5);
    let kind_word = |scene: &Scene| scene.attack("Isaude", power("kindword"), &["Orrin"]);
    let roll = scene.throw(&RollButton::Attack, &kind_word(&scene), &[4]);
    scene.apply(&roll).unwrap();
    assert_eq!((scene.health("Orrin"), kind_word(&scene).refusal), (13, Some(RuleError::Spent)));
    scene.change(|state| state.end_battle(0));
    assert_eq!((kind_word(&scene).refusal, &scene.table().battle), (None, &None));
}
