//! Steps and their results.

use crate::support::{device::table_id, scene::Scene};
use skillwright::{
    format::link::{Link, SharedChallenge},
    model::Character,
    play::{Actor, Step, challenge::odds::chance_of_winning},
    rules::{atomic::Skill::*, game::Game},
    wording,
};

/// A challenge with three steps of one name.
fn sneaking() -> (Scene, Vec<Step>) {
    let mut scene = Scene::in_challenge();
    let steps = scene.prepare(&"Sneak: Subterfuge, Moderate\n".repeat(3));
    (scene, steps)
}

#[test]
fn steps_of_one_name_have_their_own_results_and_their_own_chance() {
    let (mut scene, steps) = sneaking();
    scene.call(|current| current.call_step(&steps[1]));
    scene.roll("bjorn", 2);
    let challenge = scene.play_log().challenge().unwrap().clone();
    assert_eq!(
        steps.iter().map(|step| challenge.results_on(&step.id).failed).collect::<Vec<_>>(),
        [0, 1, 0]
    );
    let open = steps.iter().map(|step| {
        scene.call(|current| current.call_step(step));
        scene.may_roll("bjorn")
    });
    assert_eq!(open.collect::<Vec<_>>(), [true, false, true]);
}

#[test]
fn a_removed_step_leaves_the_tally_and_can_be_put_back() {
    let (mut scene, steps) = sneaking();
    scene.call(|current| current.call_step(&steps[1]));
    scene.roll("mara", 10);
    let before = scene.play_log().challenges;
    scene.edit_challenge(|challenge| challenge.set_steps(vec![steps[0].clone()], &before[0]));
    assert_eq!(scene.tally(), "0 passed, 0 failed");
    scene.edit_challenge(|challenge| challenge.set_steps(steps, &before[0]));
    assert_eq!(scene.play_log().challenges, before);
}

#[test]
fn a_check_that_was_not_prepared_becomes_one_step_for_all_who_roll_it() {
    let mut scene = Scene::in_challenge();
    scene.roll("mara", 10);
    scene.roll("bjorn", 10);
    scene.ask(|call| call.skill = Nature);
    scene.roll("bjorn", 10);
    let titles: Vec<_> =
        scene.play_log().challenge().unwrap().steps.iter().map(Step::title).collect();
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

#[test]
fn a_step_stays_in_hand_when_its_skill_is_corrected_and_no_longer_than_its_challenge() {
    let (mut scene, steps) = sneaking();
    scene.call(|current| current.call_step(&steps[0]));
    scene.ask(|call| call.skill = Nature);
    assert_eq!(scene.current_call().check.id, steps[0].id);
    scene.edit_table(|table| table.running = None);
    assert_eq!(
        (scene.current_call().is_step, scene.current_call().check.name.as_str()),
        (false, "")
    );
}

#[test]
fn a_challenge_that_is_run_again_gives_everyone_a_new_chance() {
    let (mut scene, steps) = sneaking();
    scene.call(|current| current.call_step(&steps[0]));
    scene.roll("bjorn", 2);
    let done = |who: &str| wording::challenge::this_round(&scene.challenge(), &who.into());
    assert_eq!(["bjorn", "mara"].map(done), ["Acted this round", "Yet to act"]);
    scene.change(|state| state.play_again(&"riot".into(), &"again".into()));
    assert_eq!((scene.may_roll("bjorn"), scene.tally().as_str()), (true, "0 passed, 0 failed"));
}

#[test]
fn an_exported_challenge_has_the_same_odds_at_a_table_without_its_npcs() {
    let mut scene = Scene::demo(Game::Atomic);
    let table = scene.table();
    let token = Link::Challenge(SharedChallenge::new(&table, table.challenge().unwrap())).token();
    let Link::Challenge(shared) = Link::read(&token).unwrap() else { panic!("no challenge") };
    scene.library.add_challenge(&table.id, &shared.challenge).unwrap();
    let copy = scene.table().challenges[1].clone();
    let (log, current) = (scene.play_log(), scene.current_call().check);
    let odds = |challenge, cast: &[Actor]| {
        chance_of_winning(challenge, &log, cast, Some(&current)).unwrap()
    };
    assert_eq!(odds(&copy, &table.present()), odds(&table.challenges[0], &table.cast()));
    assert_eq!(
        copy.steps[4].line(),
        "Slip past the captain: Subterfuge vs Captain Rusk Perception +12"
    );
    assert_eq!(copy.steps[0].notes, table.challenges[0].steps[0].notes);
}

#[test]
fn the_step_in_hand_keeps_the_last_name_of_an_opponent_who_is_gone() {
    let mut scene = Scene::in_challenge();
    scene.edit_table(|table| {
        let guard = Character { name: "Guard".to_owned(), ..Character::npc(&table.settings) };
        table.add_npcs(&guard, 1, &"guard".into());
    });
    let step = scene.prepare("Hide: Athletics vs Guard's Perception").remove(0);
    scene.call(|current| current.call_step(&step));
    let guard = scene.actor("Guard").id;
    scene.edit_table(|table| table.edit_npc(&guard, |npc| npc.name = "Sentry".to_owned()));
    let absence = |scene: &Scene| {
        wording::challenge::missing_opponent(&scene.current_call().check.against?, &scene.cast())
    };
    assert_eq!(absence(&scene), None);
    scene.edit_table(|table| table.remove(&guard));
    assert_eq!(scene.current_call().check.against.unwrap().summary(), "Sentry's Perception");
    assert_eq!(absence(&scene).unwrap(), "Sentry is not here, so +0 stands in");
}
