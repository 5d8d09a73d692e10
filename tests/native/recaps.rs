//! The log by evening, and what a recap may tell.

use crate::support::scene::Scene;
use skillwright::{
    model::{GameSession, Gift, GiftContent, KitItem},
    rules::game::Game,
};

fn game_sessions(scene: &Scene) -> Vec<GameSession> {
    GameSession::all(&scene.play_log().rolls, &scene.table().events)
}

#[test]
fn a_recap_has_outcomes_criticals_fumbles_and_loot_and_nothing_secret() {
    let mut scene = Scene::in_challenge();
    let steps = scene.prepare("Listen: Perception 21\nTrack: Nature 17");
    scene.edit_challenge(|challenge| {
        (challenge.name, challenge.to_win) = ("The hunt".into(), Some(1))
    });
    scene.call(|calling| calling.take_up(&steps[0]));
    scene.roll("bjorn", 1);
    scene.call(|calling| calling.take_up(&steps[1]));
    scene.call(|calling| calling.check.hidden = true);
    let win = scene.roll("bjorn", 20);
    scene.call(|calling| calling.check.secret = true);
    scene.roll("mara", 1);
    let gift = Gift {
        id: "pelt".into(),
        table: scene.table().reference(),
        game: Game::Atomic,
        to: None,
        present: GiftContent::Item(KitItem::new("Pelt", 2)),
    };
    let now = scene.library.now();
    scene.edit_table(|table| table.give(gift, now));
    assert_eq!(
        game_sessions(&scene)[0].recap_text("Friday"),
        "Friday\n\nOutcomes\n- The hunt. Won: 1 passed, 1 failed\n\nCriticals\n- Björn: Track · Nature\n\nFumbles\n- Björn: Listen · Perception vs Target 21\n\nLoot\n- Everyone: Pelt × 2"
    );
    scene.strike(&win, true).unwrap();
    scene.library.run_challenge(&scene.id(), &"riot".into(), true).unwrap();
    assert_eq!(
        game_sessions(&scene)[0].recap()[0].1,
        ["The hunt. Lost, out of steps: 0 passed, 1 failed"]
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
        game_sessions(&scene)
            .iter()
            .map(|game_session| game_session.rolls.len())
            .collect::<Vec<_>>(),
        [2, 3]
    );
}
