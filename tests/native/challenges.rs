//! Steps and their results.

use crate::support::{device::table_id, evening::Scene};
use skillwright::{
    play::{Mark, Step},
    rules::atomic::Skill::*,
};

/// A challenge with three steps of one name.
fn sneaking() -> (Scene, Vec<Step>) {
    let mut scene = Scene::in_challenge();
    scene.attempt("Sneak", Subterfuge);
    let steps: Vec<_> =
        (0..3).map(|index| scene.call(|calling| calling.prepare(index > 0))).collect();
    scene.edit_challenge(|challenge| challenge.steps.clone_from(&steps));
    (scene, steps)
}

#[test]
fn steps_of_one_name_have_their_own_results_and_their_own_chance() {
    let (mut scene, steps) = sneaking();
    scene.call(|calling| calling.take_up(&steps[1]));
    scene.roll("bjorn", 2);
    let challenge = scene.evening().challenge().unwrap().clone();
    assert_eq!(
        steps.iter().map(|step| challenge.times(&step.id, Mark::Failed)).collect::<Vec<_>>(),
        [0, 1, 0]
    );
    let open = steps.iter().map(|step| {
        scene.call(|calling| calling.take_up(step));
        scene.may_roll("bjorn")
    });
    assert_eq!(open.collect::<Vec<_>>(), [true, false, true]);
}

#[test]
fn a_removed_step_leaves_the_tally_and_can_be_put_back() {
    let (mut scene, steps) = sneaking();
    scene.call(|calling| calling.take_up(&steps[1]));
    scene.roll("mara", 10);
    let (before, mut removed) = (scene.evening().challenges, None);
    scene.edit_challenge(|challenge| removed = challenge.remove_step(&steps[1].id));
    assert_eq!(scene.tally(), "0 passed, 0 failed");
    scene.edit_challenge(|challenge| challenge.put_back(removed.unwrap()));
    assert_eq!(scene.evening().challenges, before);
}

#[test]
fn a_check_that_was_not_prepared_becomes_one_step_for_all_who_roll_it() {
    let mut scene = Scene::in_challenge();
    scene.roll("mara", 10);
    scene.roll("bjorn", 10);
    scene.ask(|call| call.skill = Nature);
    scene.roll("bjorn", 10);
    let titles: Vec<_> =
        scene.evening().challenge().unwrap().steps.iter().map(Step::title).collect();
    assert_eq!(
        (titles.join("; "), scene.tally()),
        ("Perception, Moderate; Nature, Moderate".into(), "2 passed, 1 failed".into())
    );
}

#[test]
fn a_result_is_written_without_the_party() {
    let mut scene = Scene::in_challenge();
    scene.device.writes.take();
    scene.roll("mara", 10);
    let head = format!("skillwright:table:{}", table_id(&scene.library));
    let mut written = scene.device.writes.take();
    written.retain(|key| key.starts_with(&head));
    assert_eq!(written, [format!("{head}:challenge:riot"), head]);
}
