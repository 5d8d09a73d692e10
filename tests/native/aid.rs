//! Aid belongs to one call, survives its correction, and ends with it.

use crate::support::scene::Scene;
use skillwright::{
    play::{AidEffect, CurrentCall},
    rules::atomic::{
        Difficulty,
        Skill::{Athletics, Social},
        TargetChoice,
    },
    wording,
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
    scene.strike(&roll).unwrap();
    assert_eq!(scene.bonus("bjorn"), AIDED);
}

#[test]
fn aid_ends_with_its_call() {
    let mut scene = aided(Scene::in_challenge());
    scene.call(CurrentCall::start_new_check);
    assert_eq!(scene.bonus("bjorn"), ALONE);

    let mut scene = aided(Scene::in_challenge());
    scene.prepare("Swim the moat: Athletics, Moderate");
    scene.call_step(0);
    assert_eq!(scene.bonus("bjorn"), ALONE);
}

#[test]
fn aid_stays_until_its_call_is_rolled_whatever_is_corrected() {
    type Correction = fn(&mut Scene);
    let corrections: [Correction; 4] = [
        |scene| scene.call(|current| current.rename("climb the north wall")),
        |scene| {
            scene.ask(|call| call.skill = Social);
            scene.ask(|call| call.skill = Athletics);
        },
        |scene| scene.edit_challenge(|challenge| challenge.round += 1),
        |scene| scene.edit_table(|table| table.running = None),
    ];
    for (case, correct) in corrections.into_iter().enumerate() {
        let mut scene = aided(Scene::in_challenge());
        correct(&mut scene);
        assert_eq!(scene.bonus("bjorn"), AIDED, "case {case}");
        assert!(scene.roll("bjorn", 19).aided_by().is_some(), "case {case}");
    }
}

#[test]
fn aid_survives_a_correction_visibly() {
    let mut scene = aided(Scene::at_table());
    let summary = |scene: &Scene| wording::request::aid(scene.answer("bjorn").aid().unwrap());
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
    for typed in ["c", "cl", "climb"] {
        scene.call(|current| current.rename(typed));
    }
    assert_eq!(scene.bonus("bjorn"), AIDED);
    assert_eq!(scene.roll("bjorn", 19).name(), "climb");
}

#[test]
fn a_helper_aids_once_a_round() {
    let mut scene = aided(Scene::in_challenge());
    scene.call(CurrentCall::start_new_check);
    assert_eq!(scene.aid_offers("bjorn")[0].effect, AidEffect::Spent);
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
    let aid = scene.rolls().remove(0);
    let failed = scene.roll("bjorn", 2);
    assert_eq!(
        scene.strike(&aid).unwrap_err().to_string(),
        "Björn's roll used this aid. Strike that out first."
    );
    scene.strike(&failed).unwrap();
    scene.strike(&aid).unwrap();
    assert_eq!((scene.tally().as_str(), scene.bonus("bjorn")), ("0 passed, 0 failed", ALONE));
    assert!(scene.restore(&failed).unwrap_err().to_string().contains("total no longer holds"));
    scene.aid("bjorn", 3).unwrap();
    assert_eq!(
        scene.restore(&aid).unwrap_err().to_string(),
        "Mara Voss has already aided this round."
    );
}
