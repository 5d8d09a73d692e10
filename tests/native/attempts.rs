//! One chance only.

use crate::support::{
    device::{edit, edit_sheet, held, link_from, seat, sheet_of},
    scene::Scene,
};
use skillwright::{
    play::{FailedTask, FailedTaskState},
    rules::atomic::{Skill::*, TargetChoice},
};

fn failed_wall(mut scene: Scene) -> Scene {
    scene.attempt("climb the wall", Athletics);
    scene.roll("bjorn", 2);
    scene
}

fn states(scene: &Scene) -> Vec<FailedTaskState> {
    scene.failed_tasks().into_iter().map(|task| task.state).collect()
}

fn train(scene: &mut Scene) {
    edit_sheet(&mut scene.library, "bjorn", |sheet| sheet.points[Athletics] += 1);
}

#[test]
fn a_failure_lasts_across_evenings_where_it_was_rolled() {
    let mut scene = failed_wall(Scene::at_table());
    scene.reload();
    assert_eq!([scene.may_roll("bjorn"), scene.may_roll("mara")], [false, true]);
    assert_eq!(scene.library.play_log(&sheet_of("bjorn")).attempts, []);
    scene.change_situation();
    assert!(scene.may_roll("bjorn"));
}

#[test]
fn a_failure_closes_every_skill_that_it_offered_under_any_spelling() {
    let mut scene = Scene::at_table();
    scene.attempt("Track the raiders", Perception);
    scene.ask(|call| call.or = Some(Nature));
    scene.roll("bjorn", 2);
    scene.call(|current| current.start_new_check());
    scene.attempt(" track the  RAIDERS!", Nature);
    assert!(scene.answer("bjorn").refusal.unwrap().to_string().contains("Perception or Nature"));
    scene.ask(|call| call.or = Some(Scholar));
    assert_eq!(scene.answer("bjorn").what().to_string(), "Scholar");
}

#[test]
fn only_training_reopens_it_and_undo_takes_that_back() {
    let mut scene = failed_wall(Scene::on_sheet("bjorn"));
    let before = held(&scene.library, "bjorn").actor();
    edit_sheet(&mut scene.library, "bjorn", |sheet| sheet.level += 4);
    assert!(!scene.may_roll("bjorn"));
    train(&mut scene);
    assert_eq!(
        FailedTask::reopened_between(&scene.play_log(), &before, &scene.party()[0]),
        ["climb the wall"]
    );
    scene.library.undo(&"bjorn".into()).unwrap();
    assert!(!scene.may_roll("bjorn"));
}

#[test]
fn failing_twice_is_one_row_with_one_state_and_passing_ends_it() {
    let mut scene = failed_wall(Scene::on_sheet("bjorn"));
    train(&mut scene);
    assert_eq!(states(&scene), [FailedTaskState::Trained]);
    scene.roll("bjorn", 2);
    assert_eq!(states(&scene), [FailedTaskState::Closed]);
    train(&mut scene);
    let passed = scene.roll("bjorn", 19);
    assert_eq!(states(&scene), []);
    scene.strike(&passed).unwrap();
    assert_eq!(states(&scene), [FailedTaskState::Trained]);
    scene.change_situation();
    assert_eq!(states(&scene), []);
}

#[test]
fn a_renamed_sheet_keeps_its_seat_and_its_failures() {
    let mut scene = failed_wall(Scene::at_table());
    edit(&mut scene.library, "bjorn", |bjorn| bjorn.name = "Bear".into());
    let link = link_from(&scene.library, "bjorn");
    seat(&mut scene.library, link);
    assert_eq!(
        (scene.party().len(), scene.failed_tasks()[0].who.as_str(), scene.may_roll("bjorn")),
        (2, "Bear", false)
    );
}

#[test]
fn a_name_outlasts_a_reload_and_its_failure_is_remembered() {
    let mut scene = Scene::on_sheet("bjorn");
    scene.call(|current| current.rename("climb the wall"));
    scene.set_up(|setup| setup.real_die = true);
    scene.reload();
    scene.call(|current| current.choose(Athletics));
    scene.roll("bjorn", 2);
    assert!(!scene.may_roll("bjorn") && scene.setup().real_die);
}

#[test]
fn something_else_frees_the_skill_and_try_again_calls_the_attempt_back() {
    let mut scene = Scene::on_sheet("bjorn");
    scene.ask(|call| call.or = Some(Nature));
    let mut scene = failed_wall(scene);
    let tapped =
        |scene: &Scene, skill| scene.sheet_request(|requests| requests.skill(skill)).is_allowed();
    assert_eq!(
        [Athletics, Nature, Social].map(|skill| tapped(&scene, skill)),
        [false, false, true]
    );
    scene.call(|current| current.start_new_check());
    assert!(tapped(&scene, Athletics));
    let task = scene.failed_tasks().remove(0);
    scene.call(|current| current.retry(&task, None));
    assert_eq!(
        (scene.current_call().check.call.summary().as_str(), scene.may_roll("bjorn")),
        ("Athletics or Nature, Moderate", false)
    );
}

#[test]
fn an_attempt_with_no_target_is_rolled_once_and_then_marked() {
    let mut scene = Scene::in_challenge();
    scene.ask(|call| call.target = TargetChoice::None);
    scene.attempt("read the captain", Social);
    let roll = scene.roll("bjorn", 12);
    assert_eq!(
        (states(&scene), scene.may_roll("bjorn")),
        (vec![FailedTaskState::Unjudged(roll.id.clone())], false)
    );
    for (passed, tally, listed) in [
        (false, "0 passed, 1 failed", 1),
        (true, "1 passed, 0 failed", 0),
        (false, "0 passed, 1 failed", 1),
    ] {
        scene.mark(&roll.id, passed).unwrap();
        assert_eq!(
            (scene.tally().as_str(), scene.failed_tasks().len(), scene.may_roll("bjorn")),
            (tally, listed, passed)
        );
    }
}

#[test]
fn a_failure_is_not_brought_back_over_its_retry() {
    let mut scene = Scene::at_table();
    scene.attempt("climb the wall", Athletics);
    let failed = scene.roll("bjorn", 2);
    scene.strike(&failed).unwrap();
    scene.roll("bjorn", 19);
    assert_eq!(
        scene.restore(&failed).unwrap_err().to_string(),
        "Björn has rolled this since. Strike that out first."
    );
}

#[test]
fn a_secret_failure_closes_only_secret_rolls() {
    let mut scene = Scene::at_table();
    scene.call(|current| current.set_secret(true));
    let mut scene = failed_wall(scene);
    assert!(!scene.may_roll("bjorn"));
    scene.call(|current| current.set_secret(false));
    assert_eq!(scene.current_call().check.name, "", "the secret name goes with its call");
    scene.attempt("climb the wall", Athletics);
    assert!(scene.may_roll("bjorn"));
}
