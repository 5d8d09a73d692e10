//! The log by evening, and what a recap may tell.

use crate::support::scene::Scene;
use skillwright::{
    model::{Gift, GiftContent, KitItem},
    rules::game::Game,
};

#[test]
fn a_recap_has_outcomes_criticals_fumbles_and_loot_and_nothing_secret() {
    let mut scene = Scene::in_challenge();
    let steps = scene.prepare("Listen: Perception 21\nTrack: Nature 17");
    scene.edit_challenge(|challenge| {
        (challenge.name, challenge.to_win) = ("The hunt".into(), Some(1))
    });
    scene.call(|current| current.call_step(&steps[0]));
    scene.roll("bjorn", 1);
    scene.call(|current| current.call_step(&steps[1]));
    scene.call(|current| current.set_hidden(true));
    let win = scene.roll("bjorn", 20);
    scene.call(|current| current.set_secret(true));
    scene.roll("mara", 1);
    let gift = Gift {
        id: "pelt".into(),
        table: scene.table().reference(),
        game: Game::Atomic,
        to: None,
        content: GiftContent::Item(KitItem::new("Pelt", 2)),
    };
    let now = scene.library.now();
    scene.edit_table(|table| table.give(gift, now));
    assert_eq!(
        scene.recap(),
        "Friday\n\nOutcomes\n- The hunt. Won: 1 passed, 1 failed\n\nCriticals\n- Björn: Track · Nature\n\nFumbles\n- Björn: Listen · Perception vs Target 21\n\nLoot\n- Everyone: Pelt × 2"
    );
    scene.strike(&win).unwrap();
    assert!(scene.recap().contains("Outcomes\n- The hunt. 0 passed, 1 failed\n\nFumbles"));
}

/// Two steps, of which the first has been failed and the second passed.
fn hunt(scene: &mut Scene) {
    scene.prepare("Listen: Perception 21\nTrack: Nature 17");
    scene.edit_challenge(|challenge| {
        challenge.name = "The hunt".into();
        challenge.to_win = Some(1);
    });
    for (step, face) in [(0, 2), (1, 15)] {
        scene.call_step(step);
        scene.roll("bjorn", face);
    }
}

#[test]
fn a_challenge_that_is_rolled_in_secret_is_in_no_recap() {
    let mut scene = Scene::in_challenge();
    scene.call(|current| current.set_secret(true));
    hunt(&mut scene);
    assert_eq!(scene.tally(), "Won: 1 passed, 1 failed");
    assert_eq!(scene.recap(), "Friday");
    scene.edit_table(|table| table.challenges.clear());
    assert_eq!(scene.recap(), "Friday");
}

#[test]
fn a_challenge_has_one_true_line_once_a_step_is_removed_or_it_is_played_again() {
    let mut scene = Scene::in_challenge();
    hunt(&mut scene);
    assert_eq!(scene.recap(), "Friday\n\nOutcomes\n- The hunt. Won: 1 passed, 1 failed");
    scene.prepare("Track: Nature 17");
    assert_eq!(scene.recap(), "Friday\n\nOutcomes\n- The hunt. Won: 1 passed, 0 failed");
    scene.library.start_challenge(&scene.table_id(), &"riot".into()).unwrap();
    scene.roll("bjorn", 2);
    assert_eq!(
        scene.recap(),
        "Friday\n\nOutcomes\n- The hunt. Lost, out of steps: 0 passed, 1 failed"
    );
}

#[test]
fn a_long_silence_ends_an_evening() {
    let mut scene = Scene::at_table();
    for hours in [0, 3, 6, 170, 171] {
        scene.device.skew.set(hours * 3_600_000);
        scene.roll("mara", 10);
    }
    assert_eq!(
        scene
            .game_sessions()
            .iter()
            .map(|game_session| game_session.rolls.len())
            .collect::<Vec<_>>(),
        [2, 3]
    );
}
