//! What the GM rolls in secret never reaches the players under its name.

use crate::support::scene::Scene;
use skillwright::rules::atomic::{Skill, TargetChoice};

#[test]
fn a_secret_checks_name_does_not_pass_to_the_next_public_one() {
    let mut scene = Scene::at_table();
    scene.call(|current| current.set_secret(true));
    scene.attempt("Notice that the duke is a lich", Skill::Perception);
    let roll = scene.roll("mara", 10);
    scene.strike(&roll).unwrap();
    scene.call(|current| current.choose_target(TargetChoice::Number(30)));
    scene.call(|current| current.set_secret(false));
    assert_eq!(scene.roll("mara", 10).name(), "");
}

#[test]
fn a_tally_is_named_in_the_recap_only_once_a_prepared_step_is_rolled_in_the_open() {
    let mut scene = Scene::in_challenge();
    scene.edit_challenge(|challenge| challenge.name = "Unmask the lich".into());
    scene.prepare("Look closely: Perception 15\nAsk around: Social 5");
    scene.call_step(0);
    scene.call(|current| current.set_secret(true));
    scene.roll("mara", 10);
    scene.call(|current| current.set_secret(false));
    scene.roll("mara", 19);
    assert_eq!(scene.recap(), "Friday\n\nOutcomes\n- A series of checks. 1 passed, 0 failed");
    scene.call_step(1);
    scene.roll("mara", 19);
    assert_eq!(scene.recap(), "Friday\n\nOutcomes\n- Unmask the lich. 2 passed, 0 failed");
}
