//! The rules reference, and the search that it shares with the skill picker.

mod arcade;
mod atomic;
mod battle;
pub mod hint;
mod offers;
mod primer;
mod query;
mod tasks;
mod topic;

pub use atomic::{ladder, modifier};
pub use offers::{SkillOffers, skill_offers};
pub use primer::{Jargon, how_to_play};
pub use topic::{Entry, Topic};

use super::game::Game;
use query::Query;
use std::cmp::Reverse;

pub fn topics(game: Game) -> Vec<Topic> {
    match game {
        Game::Atomic => atomic::topics(),
        Game::Arcade => arcade::topics(),
    }
}

/// The topics of `game`, cut down to the entries that answer `query`, the best answer first.
///
/// ```
/// # use skillwright::rules::{game::Game, reference::search};
/// let found = search(Game::Arcade, "what do I roll to calm a horse?");
/// assert_eq!(found[0].entries[0].term, "Animal Handling");
/// ```
pub fn search(game: Game, query: &str) -> Vec<Topic> {
    let query = Query::new(query);
    let mut ranked = Vec::new();
    for Topic { title, entries } in topics(game) {
        let score = |entry: &Entry| {
            query.score(
                &entry.term,
                tasks::of(game, &entry.term),
                &[title, &entry.answer, &entry.text],
            )
        };
        let entries = query::ranked(entries, score);
        if let Some(best) = entries.first().map(score) {
            ranked.push((best, Topic { title, entries }));
        }
    }
    ranked.sort_by_key(|(best, _)| Reverse(*best));
    ranked.into_iter().map(|(_, topic)| topic).collect()
}
