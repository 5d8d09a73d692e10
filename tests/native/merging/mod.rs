//! A seeded simulation of one hero and one table on four devices: the GM's laptop and tablet, and
//! two phones of one player. People edit them, and exchange them in every way that the app has.
//!
//! 7. Once messages settle, all devices agree, and every wound, cost and gift counts exactly once.
//! 8. No default loses an edit or brings back a removed thing, in any order of exchanges.
//!
//! A `ledger` that knows nothing of versions says what must come out, and what may be asked. The
//! copies that a run leaves behind are also the inputs of `laws` and `round_trips`.

mod actions;
mod cases;
mod edits;
mod exchange;
mod laws;
mod ledger;
mod live;
mod random;
mod round_trips;
mod settling;
mod values;
mod world;

use skillwright::rules::game::Game;
use std::collections::BTreeSet;
use world::World;

const ACTIONS: usize = 150;

/// `SEEDS=500 cargo test --test native merging` searches further. `SEED=7` plays just that one.
fn seeds() -> std::ops::Range<u64> {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    number("SEED").map_or(0..number("SEEDS").unwrap_or(12), |seed| seed..seed + 1)
}

fn play(game: Game) {
    let mut taken = BTreeSet::new();
    for seed in seeds() {
        let mut world = World::new(game, seed);
        for _ in 0..ACTIONS {
            taken.extend(actions::take_one(&mut world));
        }
        settling::settle_and_check(&mut world);
    }
    let untried: Vec<_> = actions::names().filter(|name| !taken.contains(name)).collect();
    assert!(untried.is_empty() || seeds().count() == 1, "these never had an effect: {untried:?}");
}

#[test]
fn four_devices_lose_nothing_and_come_to_agree_in_atomic() {
    play(Game::Atomic);
}

#[test]
fn four_devices_lose_nothing_and_come_to_agree_in_arcade() {
    play(Game::Arcade);
}
