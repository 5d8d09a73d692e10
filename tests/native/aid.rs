//! Aid belongs to one call, survives its correction, and ends with it.

use crate::support::scene::Scene;
use skillwright::{
    play::Effect,
    rules::atomic::{Difficulty, Skill::*, TargetChoice},
};

/// Björn's Athletics, and what it is with Mara's aid.
const ALONE: i32 = 5;
const AIDED: i32 = 7;

fn aided(mut scene: Scene) -> Scene {
    scene.attempt("climb the wall", Athletics);
    scene.aid("bjorn", 19).unwrap();
    scene
}

#[test]
fn aid_waits_through_a_reload_and_others_rolls_and_serves_once() {
    let mut scene = aided(Scene::at_table());
    scene.roll("mara", 10);
    scene.reload();
    assert_eq!(scene.bonus("bjorn"), AIDED);
    let roll = scene.roll("bjorn", 19);
    assert_eq!(scene.bonus("bjorn"), ALONE);
    scene.strike(&roll, true).unwrap();
    assert_eq!(scene.bonus("bjorn"), AIDED);
}

#[test]
fn aid_ends_with_its_call() {
    type End = fn(&mut Scene);
    let ends: [End; 4] = [
        |scene| scene.call(|calling| calling.rename("swim the moat")),
        |scene| {
            [Social, Athletics].into_iter().for_each(|skill| scene.ask(|call| call.skill = skill))
        },
        |scene| scene.edit_challenge(|challenge| challenge.round += 1),
        |scene| scene.edit_table(|table| table.running = None),
    ];
    for (case, end) in ends.into_iter().enumerate() {
        let mut scene = aided(Scene::in_challenge());
        end(&mut scene);
        assert_eq!(scene.bonus("bjorn"), ALONE, "case {case}");
    }
}

#[test]
fn aid_survives_a_correction_visibly() {
    let mut scene = aided(Scene::at_table());
    let summary = |scene: &Scene| scene.ready("bjorn").aid.unwrap().summary();
    scene.ask(|call| call.or = Some(Social));
    scene.ask(|call| (call.skill, call.or) = (Social, Some(Athletics)));
    assert_eq!(summary(&scene), "Mara Voss's aid gives +2");
    scene.ask(|call| call.target = TargetChoice::Scaled(Difficulty::Easy));
    assert_eq!(summary(&scene), "Mara Voss's aid gives +2, against the corrected target");
    scene.ask(|call| call.target = TargetChoice::Scaled(Difficulty::Hard));
    assert_eq!(summary(&scene), "Mara Voss's aid gives −2, against the corrected target");
}

#[test]
fn naming_an_aided_check_keeps_its_aid() {
    let mut scene = Scene::at_table();
    scene.attempt("", Athletics);
    scene.aid("bjorn", 19).unwrap();
    ["c", "cl", "climb"].into_iter().for_each(|typed| scene.call(|calling| calling.rename(typed)));
    assert_eq!(scene.bonus("bjorn"), AIDED);
}

#[test]
fn a_helper_aids_once_a_round() {
    let mut scene = aided(Scene::in_challenge());
    scene.attempt("swim the moat", Athletics);
    assert_eq!(
        scene.play_log().aid_offers(&scene.party(), &scene.ready("bjorn"))[0].effect,
        Effect::Spent
    );
    assert_eq!(
        scene.aid("bjorn", 19).unwrap_err().to_string(),
        "Mara Voss has already aided this round."
    );
    scene.edit_challenge(|challenge| challenge.round += 1);
    assert!(scene.aid("bjorn", 19).is_ok());
}

#[test]
fn what_depends_on_a_struck_roll_follows_or_it_says_why_not() {
    let mut scene = aided(Scene::in_challenge());
    let aid = scene.play_log().rolls[0].id.clone();
    let failed = scene.roll("bjorn", 2);
    assert_eq!(
        scene.strike(&aid, true).unwrap_err(),
        "Björn's roll used this aid. Strike that out first."
    );
    scene.strike(&failed, true).unwrap();
    scene.strike(&aid, true).unwrap();
    assert_eq!((scene.tally().as_str(), scene.bonus("bjorn")), ("0 passed, 0 failed", ALONE));
    assert!(scene.strike(&failed, false).unwrap_err().contains("total no longer holds"));
    scene.aid("bjorn", 3).unwrap();
    assert_eq!(scene.strike(&aid, false).unwrap_err(), "Mara Voss has already aided this round.");
}

#[test]
fn aid_comes_back_when_a_new_name_was_only_a_correction() {
    let mut scene = aided(Scene::in_challenge());
    let earlier = scene.library.setup(&scene.place).unwrap().calling;
    scene.call(|calling| calling.rename("climb the north wall"));
    scene.call(|calling| calling.resume(&earlier));
    assert_eq!(scene.bonus("bjorn"), AIDED);
    scene.roll("bjorn", 19);
    assert_eq!(scene.play_log().rolls[0].name, "climb the north wall");
}
