//! A challenge's goal, and the odds of reaching it.

use crate::support::{scene::Scene, seeded};
use proptest::prelude::*;
use skillwright::{
    model::setup::RollButton,
    play::{NoOdds, RuleError, Step, challenge::odds::chance_of_winning},
    rules::{
        atomic::{Skill, TargetChoice, modifier::Modifier},
        game::Game,
    },
    wording,
};

fn heist(lines: &str, to_win: i32, to_lose: Option<i32>) -> (Scene, Vec<Step>) {
    let mut scene = Scene::in_challenge();
    let steps = scene.prepare(lines);
    scene.edit_challenge(|challenge| {
        (challenge.to_win, challenge.to_lose) = (Some(to_win), to_lose)
    });
    (scene, steps)
}

fn chance_of_winning_now(scene: &Scene) -> Result<f64, NoOdds> {
    let current = scene.current_call().check;
    chance_of_winning(&scene.challenge(), &scene.play_log(), &scene.cast(), Some(&current))
}

fn odds(scene: &Scene) -> String {
    match chance_of_winning_now(scene) {
        Ok(chance) => wording::challenge::odds(chance),
        Err(why_not) => why_not.to_string(),
    }
}

#[test]
fn the_odds_take_the_best_character_present_for_each_step() {
    // Mara passes the first 65 times in 100, and Björn the second 80.
    let (mut scene, steps) = heist("Perception, Moderate\nNature, Moderate\nnonsense", 2, None);
    assert_eq!(odds(&scene), "52% to win");
    scene.call(|current| current.call_step(&steps[0]));
    scene.roll("mara", 15);
    assert_eq!(odds(&scene), "80% to win");
    scene.edit_table(|table| table.change_seat(&"bjorn".into(), |seat| seat.absent = true));
    assert_ne!(odds(&scene), "80% to win");
    assert_eq!(odds(&heist("Subterfuge vs +24", 1, None).0), "50% to win");
    assert_eq!(odds(&heist(&"Perception, Moderate\n".repeat(20), 20, None).0), "Under 1% to win");
    assert_eq!(
        odds(&heist("Nature, no target", 1, None).0),
        "“Nature” has no target, so the odds are unknown."
    );
}

#[test]
fn the_odds_follow_what_the_cards_show() {
    let (mut scene, _) = heist("Track: Nature, Moderate", 1, None);
    scene.call_step(0);
    let best_card = |scene: &Scene| {
        let best = ["mara", "bjorn"].map(|who| scene.answer(who).chance()).into_iter().max();
        format!("{} to win", best.flatten().unwrap())
    };
    assert_eq!([odds(&scene), best_card(&scene)], ["80% to win"; 2]);
    scene.ask(|call| call.target = TargetChoice::Number(16));
    assert_eq!([odds(&scene), best_card(&scene)], ["90% to win"; 2]);
    scene.toggle_modifier(Modifier::MajorPenalty);
    assert_eq!([odds(&scene), best_card(&scene)], ["80% to win"; 2]);
}

#[test]
fn the_odds_leave_out_a_hero_who_has_failed_an_attempt_of_the_steps_name() {
    let (mut scene, _) = heist("Track: Nature, Moderate", 1, None);
    scene.attempt("track", Skill::Nature);
    scene.roll("bjorn", 2);
    scene.call_step(0);
    assert!(!scene.may_roll("bjorn"));
    assert_eq!(odds(&scene), format!("{} to win", scene.answer("mara").chance().unwrap()));
}

#[test]
fn the_odds_of_a_step_for_everyone_count_all_who_have_yet_to_roll() {
    // Mara passes 30 times in 100 and Björn 70, and one of the two is enough.
    let (mut scene, _) = heist("Nature 20, everyone", 1, None);
    scene.call_step(0);
    assert_eq!(odds(&scene), "79% to win");
    scene.roll("bjorn", 2);
    assert_eq!(odds(&scene), "30% to win");
}

#[test]
fn a_step_for_everyone_gives_one_mark_once_all_have_rolled_and_half_are_enough() {
    let (mut scene, _) = heist("Nature 20, everyone\nNature 20\nNature 20", 2, Some(2));
    scene.call_step(0);
    scene.roll("mara", 2);
    assert_eq!(scene.tally(), "0 passed, 0 failed");
    assert_eq!(
        scene.answer("mara").refusal,
        Some(RuleError::StepAlreadyRolled("Mara Voss".into()))
    );
    let pass = scene.roll("bjorn", 19);
    assert_eq!(scene.tally(), "1 passed, 0 failed");

    scene.call_step(1);
    scene.roll("bjorn", 19);
    assert_eq!(scene.tally(), "Won: 2 passed, 0 failed");

    scene.strike(&pass).unwrap();
    assert_eq!(scene.tally(), "1 passed, 0 failed");
    scene.call_step(0);
    scene.edit(|state, _| state.close_step()).unwrap();
    assert_eq!(scene.tally(), "1 passed, 1 failed");
    assert_eq!(scene.restore(&pass), Err(RuleError::StepDecided.into()));
}

#[test]
fn a_roll_after_a_step_is_decided_is_a_check_of_its_own() {
    for skill in [Skill::Perception, Skill::Nature] {
        let (mut scene, _) = heist("Track: Nature 20\nNature 20", 1, Some(1));
        scene.call_step(0);
        scene.roll("bjorn", 19);
        scene.ask(|call| call.skill = skill);
        for who in ["bjorn", "mara"] {
            let side_check = scene.roll(who, 2);
            assert_eq!((side_check.name(), side_check.outcome().fails()), ("", true));
        }
        assert_eq!(scene.tally(), "Won: 1 passed, 0 failed");
        assert_eq!(scene.challenge().steps.len(), 2);
    }
}

#[test]
fn a_step_that_the_gm_reopens_is_rolled_afresh() {
    let (mut scene, _) = heist("Track: Nature 20\nNature 20", 1, Some(1));
    scene.call_step(0);
    scene.roll("bjorn", 2);
    assert_eq!(scene.tally(), "Lost: 0 passed, 1 failed");
    scene.change(|state| state.reopen_step("again".into()));
    assert_eq!(scene.tally(), "0 passed, 0 failed");
    scene.roll("bjorn", 19);
    assert_eq!(scene.tally(), "Won: 1 passed, 0 failed");
}

#[test]
fn rolling_for_everyone_decides_the_step_by_all_the_rolls() {
    let mut scene = Scene::demo(Game::Arcade);
    let requests: Vec<_> = scene.party().iter().map(|hero| scene.answer(&hero.name)).collect();
    let rolls = scene.library.roll_for_everyone(&scene.table_id(), &requests).unwrap();
    let passes = rolls.iter().filter(|roll| roll.outcome().passes()).count();
    let challenge = scene.challenge();
    assert_eq!(challenge.verdicts_on(&challenge.steps[0].id).len(), 4);
    assert_eq!(
        scene.tally(),
        if passes >= 2 { "1 passed, 0 failed" } else { "0 passed, 1 failed" }
    );
}

#[test]
fn a_tied_roll_off_is_rolled_again_and_running_out_of_steps_loses() {
    let (mut scene, steps) = heist("Hide: Subterfuge vs +24", 2, None);
    scene.call(|current| current.call_step(&steps[0]));
    scene.throw(&RollButton::Answer, &scene.answer("mara"), &[9, 9]);
    assert_eq!(scene.tally(), "0 passed, 0 failed");
    scene.throw(&RollButton::Answer, &scene.answer("mara"), &[10, 9]);
    assert_eq!(scene.tally(), "Lost, out of steps: 1 passed, 0 failed");
}

/// Plays out every way that the steps can go.
fn brute_force(
    chances: &[f64],
    to_win: i32,
    to_lose: Option<i32>,
    [passed, failed]: [i32; 2],
) -> f64 {
    let wins = |way: &u32| {
        let (mut passed, mut failed) = (passed, failed);
        let mut steps = 0..chances.len();
        while passed < to_win
            && to_lose.is_none_or(|most| failed < most)
            && let Some(step) = steps.next()
        {
            *if way >> step & 1 == 1 { &mut passed } else { &mut failed } += 1;
        }
        passed >= to_win
    };
    let likelihood = |way: u32| {
        chances
            .iter()
            .enumerate()
            .map(|(step, chance)| if way >> step & 1 == 1 { *chance } else { 1.0 - chance })
            .product::<f64>()
    };
    (0..1 << chances.len()).filter(wins).map(likelihood).sum()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_odds_of_winning_agree_with_brute_force(
        targets in prop::collection::vec((10..48, any::<bool>()), 1..9),
        to_win in 1..7,
        to_lose in prop::option::of(1..5),
        first_die in prop::option::of(2..20),
    ) {
        let line = |&(number, opposed): &(i32, bool)| format!("Subterfuge {}{number}\n", if opposed { "vs +" } else { "" });
        let (mut scene, steps) = heist(&format!("Subterfuge 34\n{}", targets.iter().map(line).collect::<String>()), to_win, to_lose);
        // Mara is the best, at +24, and her natural 1 always fails.
        let chance = |&(number, opposed): &(i32, bool)| {
            let side = |die: i32, bonus: i32| (die > 1, die + bonus);
            let pairs = (1..=20).flat_map(|own| (1..=20).map(move |other| side(own, 24).cmp(&side(other, number))));
            match opposed {
                true => pairs.clone().filter(|order| order.is_gt()).count() as f64 / pairs.filter(|order| order.is_ne()).count() as f64,
                false => (2..=20).filter(|die| die + 24 >= number).count() as f64 / 20.0,
            }
        };
        let mut chances: Vec<_> = targets.iter().map(chance).collect();
        match first_die {
            Some(die) => {
                scene.call(|current| current.call_step(&steps[0]));
                scene.roll("mara", die);
            }
            None => chances.insert(0, chance(&(34, false))),
        }
        let start = first_die.map_or([0, 0], |die| if die >= 10 { [1, 0] } else { [0, 1] });
        let found = chance_of_winning_now(&scene).unwrap();
        prop_assert!((found - brute_force(&chances, to_win, to_lose, start)).abs() < 1e-12);
    }
}
