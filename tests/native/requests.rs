//! A player's own rolls as a helper and in a roll-off, and what a result says.

use crate::support::{device::edit_sheet, scene::Scene};
use skillwright::{
    model::setup::{Purpose, RollButton},
    play::{Roll, RollRequest},
    rules::atomic::{HouseRule, Skill::Perception},
    wording,
};

fn request(scene: &mut Scene, purpose: Purpose) -> RollRequest {
    scene.set_up(|setup| setup.purpose = purpose);
    scene.reload();
    scene.sheet_request(|requests| requests.skill(Perception))
}

fn odds(scene: &mut Scene, purpose: Purpose) -> String {
    wording::request::odds(&request(scene, purpose))
}

fn roll(scene: &mut Scene, purpose: Purpose, faces: &[i32]) -> Roll {
    let request = request(scene, purpose);
    scene.throw(&RollButton::Skill(Perception), &request, faces)
}

#[test]
fn a_helper_rolls_against_the_rollers_target_once_and_learns_what_it_gives() {
    let (mut scene, aid) = (Scene::on_sheet("mara"), Purpose::Aid { target: 18 });
    let effect =
        |scene: &mut Scene, face| wording::roll::effect(&roll(scene, aid, &[face])).unwrap();
    assert_eq!(odds(&mut scene, aid), "95% to succeed, on 2 or more");
    assert_eq!([5, 1].map(|face| effect(&mut scene, face)), ["Gives +2", "Gives −2"]);
    assert_eq!(scene.setup().purpose, Purpose::Check);
    edit_sheet(&mut scene.library, "mara", |sheet| {
        sheet.settings.switch(HouseRule::RollersTier, true)
    });
    assert_eq!(effect(&mut scene, 5), "Adds the roller's Tier");
}

#[test]
fn a_player_rolls_off_against_a_bonus() {
    let (mut scene, even) = (Scene::on_sheet("mara"), Purpose::RollOff { against: 16 });
    assert_eq!(odds(&mut scene, even), "47.5% to win, 5% to tie, 47.5% to lose");
    assert_eq!(wording::roll::verdict(&roll(&mut scene, even, &[4, 9])), "The other side wins");
}

#[test]
fn a_result_reads_as_a_line_and_only_a_critical_or_a_fumble_prompts() {
    let mut scene = Scene::on_sheet("bjorn");
    let rolls = [1, 19, 20].map(|face| roll(&mut scene, Purpose::Check, &[face]));
    assert_eq!(
        wording::roll::line(&rolls[1]),
        "Björn: Perception vs Moderate 18. Success by 1. 19 + 0 Spirit = 19 (real die)"
    );
    assert_eq!(rolls.map(|roll| wording::prompt::prompt(&roll).is_some()), [true, false, true]);
}
