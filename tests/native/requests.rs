//! A player's own rolls as a helper and in a roll-off, and what a result says.

use crate::support::{device::edit_sheet, scene::Scene};
use skillwright::{
    play::{Die, Purpose, Roll, RollRequest},
    rules::atomic::{HouseRule, Skill::Perception},
};
use std::sync::Arc;

fn request(scene: &mut Scene, purpose: Purpose) -> RollRequest {
    scene.library.set_up(&scene.place, |setup| setup.purpose = purpose).unwrap();
    scene.reload();
    scene.library.setup(&scene.place).unwrap().request(
        &scene.play_log(),
        &scene.party()[0],
        Perception,
    )
}

fn roll(scene: &mut Scene, purpose: Purpose, faces: &[i32]) -> Arc<Roll> {
    let dice: Vec<_> = faces.iter().map(|&face| Die { face, entered: false }).collect();
    let action = request(scene, purpose).action(&dice, scene.library.dice());
    scene.act(action).unwrap().unwrap()
}

#[test]
fn a_helper_rolls_against_the_rollers_target_once_and_learns_what_it_gives() {
    let (mut scene, aid) = (Scene::on_sheet("mara"), Purpose::Aid { target: 18 });
    assert_eq!(request(&mut scene, aid).odds(), "95% to succeed, on 2 or more");
    assert_eq!(
        [5, 1].map(|face| roll(&mut scene, aid, &[face]).upshot().unwrap()),
        ["Gives +2", "Gives −2"]
    );
    assert_eq!(scene.library.setup(&scene.place).unwrap().purpose, Purpose::Check);
    edit_sheet(&mut scene.library, "mara", |sheet| {
        sheet.settings.switch(HouseRule::RollersTier, true)
    });
    assert_eq!(roll(&mut scene, aid, &[5]).upshot().unwrap(), "Adds the roller's Tier");
}

#[test]
fn a_player_rolls_off_against_a_bonus() {
    let (mut scene, even) = (Scene::on_sheet("mara"), Purpose::RollOff { against: 16 });
    assert_eq!(request(&mut scene, even).odds(), "47.5% to win, 5% to tie, 47.5% to lose");
    assert_eq!(roll(&mut scene, even, &[4, 9]).verdict(), "The other side wins");
}

#[test]
fn a_result_reads_as_a_line_and_only_a_critical_or_a_fumble_prompts() {
    let mut scene = Scene::on_sheet("bjorn");
    let rolls = [1, 19, 20].map(|face| roll(&mut scene, Purpose::Check, &[face]));
    assert_eq!(
        rolls[1].as_line(),
        "Björn: Perception vs Moderate 18. Success by 1. 19 + 0 Spirit = 19"
    );
    assert_eq!(rolls.map(|roll| roll.prompt().is_some()), [true, false, true]);
}
