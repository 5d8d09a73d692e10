//! A strike-out is refused where it would make a later roll wrong, and otherwise leaves no trace.

use crate::support::scene::Scene;
use skillwright::{
    model::setup::RollButton,
    play::{Rollers, RuleError},
    rules::game::Game,
};

#[test]
fn hits_that_were_applied_out_of_order_are_struck_out_in_that_order() {
    let mut scene = Scene::demo(Game::Arcade);
    scene.start_battle();
    scene.confirm_damage();
    let request = scene.attack("Dame Aldith", None, &["Marsh ghoul 1"]);
    let [older, newer] = [(); 2].map(|()| scene.throw(&RollButton::Attack, &request, &[19, 4]));
    let full = scene.health("Marsh ghoul 1");
    scene.apply(&newer).unwrap();
    scene.apply(&older).unwrap();
    assert_eq!(scene.health("Marsh ghoul 1"), 0);
    assert_eq!(scene.strike(&newer), Err(RuleError::HurtSince("Marsh ghoul 1".into()).into()));
    scene.strike(&older).unwrap();
    scene.strike(&newer).unwrap();
    assert_eq!(scene.health("Marsh ghoul 1"), full);
}

#[test]
fn an_earlier_use_of_a_power_does_not_recharge_a_later_one() {
    let mut scene = Scene::demo(Game::Atomic);
    let (power, _) = scene.actor("Sable").sheet.moves().pop().unwrap();
    let request = scene.attack("Sable", Some(power), &[]);
    scene.start_battle();
    let first = scene.throw(&RollButton::Attack, &request, &[10]);
    scene.change(|state| state.end_battle(0));
    scene.throw(&RollButton::Attack, &request, &[10]);
    assert_eq!(scene.strike(&first), Err(RuleError::RolledSince("Sable".into()).into()));
}

#[test]
fn striking_out_a_stray_attack_lets_the_order_be_arranged_again() {
    let mut scene = Scene::demo(Game::Atomic);
    scene.start_battle();
    let before = scene.battle();
    let stray = scene.throw(&RollButton::Attack, &scene.attack("Sable", None, &[]), &[10]);
    assert!(scene.battle().has_begun());
    scene.strike(&stray).unwrap();
    assert_eq!(scene.battle(), before);
}

#[test]
fn restoring_a_roll_closes_the_group_step_that_the_gm_had_closed() {
    let mut scene = Scene::demo(Game::Atomic);
    scene.change(|state| state.set_rollers(Rollers::Everyone));
    let roll = scene.roll("Sable", 20);
    scene.edit(|state, _| state.close_step()).unwrap();
    let closed = scene.challenge();
    scene.strike(&roll).unwrap();
    assert_eq!(scene.tally(), "0 passed, 0 failed");
    scene.restore(&roll).unwrap();
    assert_eq!(scene.challenge(), closed);
}

#[test]
fn a_group_step_is_decided_again_only_once_all_its_rolls_are_restored() {
    let mut scene = Scene::demo(Game::Atomic);
    scene.change(|state| state.set_rollers(Rollers::Everyone));
    let rolls = [("Sable", 1), ("Orrin", 20), ("Fitch", 20), ("Isaude", 1)]
        .map(|(who, face)| scene.roll(who, face));
    scene.strike(&rolls[0]).unwrap();
    scene.strike(&rolls[1]).unwrap();
    scene.restore(&rolls[0]).unwrap();
    assert_eq!(scene.tally(), "0 passed, 0 failed");
    scene.restore(&rolls[1]).unwrap();
    assert_eq!(scene.tally(), "1 passed, 0 failed");
}
