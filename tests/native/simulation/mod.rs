//! A seeded simulation of a GM and three players, who tap at random on all that the screens offer.
//! It runs in both games, live and not, and after each tap these must hold:
//!
//! 1. A roll adds what its button showed, to the targets that were shown (`rolling`).
//! 2. Hidden numbers and secret rolls change nothing that players receive (`secrets`).
//! 3. Striking out a roll undoes all that it did. Restoring it does that again, or is refused (`undo`).
//! 4. A roll that a device has acknowledged is in its log, once (`delivery`).
//! 5. A decided step or challenge changes only by a strike-out, or when the GM reopens it (`decisions`).
//! 6. Each standing fighter gets exactly one turn a round (`turns`).
//!
//! A new action of the screens joins one of the lists in `actions`.

mod actions;
mod decisions;
mod delivery;
mod rolling;
mod secrets;
mod turns;
mod undo;
mod world;

use skillwright::rules::game::Game;
use std::collections::BTreeSet;
use world::{Mode, Scenario, World};

const TAPS: u64 = 500;

/// `SEEDS=500 cargo test --test native simulation` searches further.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("SEEDS").map_or(10, |seeds| seeds.parse().unwrap())
}

fn play(game: Game, mode: Mode) {
    let mut taken = BTreeSet::new();
    for seed in seeds() {
        let mut world = World::new(Scenario { game, mode, seed, has_other_secrets: false });
        for _ in 0..TAPS {
            taken.extend(world.take_an_action());
        }
        delivery::check_all_arrives(&mut world);
    }
    let offered = actions::offered(game, mode);
    let untried: Vec<_> =
        offered.iter().map(|action| action.name).filter(|name| !taken.contains(name)).collect();
    assert!(untried.is_empty(), "these never had an effect: {untried:?}");
}

#[test]
fn an_atomic_table_keeps_every_property() {
    play(Game::Atomic, Mode::ByLinks);
}

#[test]
fn an_arcade_table_keeps_every_property() {
    play(Game::Arcade, Mode::ByLinks);
}

#[test]
fn a_live_atomic_table_keeps_every_property() {
    play(Game::Atomic, Mode::Live);
}

#[test]
fn a_live_arcade_table_keeps_every_property() {
    play(Game::Arcade, Mode::Live);
}

#[test]
fn players_of_atomic_learn_nothing_from_secrets() {
    secrets::compare_evenings(Game::Atomic);
}

#[test]
fn players_of_arcade_learn_nothing_from_secrets() {
    secrets::compare_evenings(Game::Arcade);
}
