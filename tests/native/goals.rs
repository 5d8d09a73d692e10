//! A challenge's goal, and the odds of reaching it.

use crate::support::{scene::Scene, seeded};
use proptest::prelude::*;
use skillwright::play::{CurrentCall, Step};

fn heist(lines: &str, to_win: i32, to_lose: Option<i32>) -> (Scene, Vec<Step>) {
    let mut scene = Scene::in_challenge();
    let steps = scene.prepare(lines);
    scene.edit_challenge(|challenge| {
        (challenge.to_win, challenge.to_lose) = (Some(to_win), to_lose)
    });
    (scene, steps)
}

fn odds(scene: &Scene) -> String {
    let table = scene.table();
    table.challenges[0]
        .odds(&table.cast())
        .map_or_else(|why| why.to_string(), |odds| odds.to_string())
}

#[test]
fn the_odds_take_the_best_character_present_for_each_step() {
    // Mara passes the first 65 times in 100, and Björn the second 80.
    let (mut scene, steps) = heist("Perception, Moderate\nNature, Moderate\nnonsense", 2, None);
    assert_eq!(odds(&scene), "52% to win");
    scene.call(|calling| calling.take_up(&steps[0]));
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
fn each_step_gives_one_mark_and_half_a_group_is_enough() {
    let (mut scene, steps) = heist("Nature 20\nNature 20\nNature 20", 2, Some(2));
    scene.call(|calling| calling.take_up(&steps[0]));
    scene.roll("mara", 2);
    assert_eq!(scene.tally(), "0 passed, 1 failed");
    let pass = scene.roll("bjorn", 19);
    assert_eq!(scene.tally(), "1 passed, 0 failed");
    scene.call(CurrentCall::something_else);
    scene.roll("bjorn", 2);
    assert_eq!(
        (scene.tally().as_str(), scene.table().challenges[0].steps.len()),
        ("1 passed, 0 failed", 3)
    );
    for (step, face) in [(1, 19), (2, 2)] {
        scene.call(|calling| calling.take_up(&steps[step]));
        scene.roll("bjorn", face);
    }
    assert_eq!(scene.tally(), "Won: 2 passed, 0 failed");
    scene.strike(&pass, true).unwrap();
    assert_eq!(scene.tally(), "Lost: 1 passed, 2 failed");
}

#[test]
fn a_tied_roll_off_is_rolled_again_and_running_out_of_steps_loses() {
    let (mut scene, steps) = heist("Hide: Subterfuge vs +24", 2, None);
    scene.call(|calling| calling.take_up(&steps[0]));
    scene.throw(&scene.answer("mara"), &[9, 9]);
    assert_eq!(scene.tally(), "0 passed, 0 failed");
    scene.throw(&scene.answer("mara"), &[10, 9]);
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
                scene.call(|calling| calling.take_up(&steps[0]));
                scene.roll("mara", die);
            }
            None => chances.insert(0, chance(&(34, false))),
        }
        let start = first_die.map_or([0, 0], |die| if die >= 10 { [1, 0] } else { [0, 1] });
        let found = scene.table().challenges[0].odds(&scene.party()).unwrap().0;
        prop_assert!((found - brute_force(&chances, to_win, to_lose, start)).abs() < 1e-12);
    }
}
