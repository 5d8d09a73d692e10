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

/// Gives the names of the actions that had an effect.
fn play_seed(game: Game, seed: u64) -> Vec<&'static str> {
    let mut world = World::new(game, seed);
    let taken = (0..ACTIONS).filter_map(|_| actions::take_one(&mut world)).collect();
    settling::settle_and_check(&mut world);
    taken
}

fn play(game: Game) {
    let taken: BTreeSet<_> = seeds().flat_map(|seed| play_seed(game, seed)).collect();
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

/// In these, a gift is accepted, undone and accepted again, with a shortened code in between.
#[test]
fn a_gift_that_is_undone_counts_once_after_a_shortened_code() {
    for (game, seed) in [(Game::Arcade, 819), (Game::Arcade, 997), (Game::Atomic, 1667)] {
        play_seed(game, seed);
    }
}
