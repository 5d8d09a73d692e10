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
pub use primer::{GlossaryEntry, how_to_play};
pub use topic::{Entry, Topic};

use super::{game::Game, names::Named};
use query::{Query, Subject};
use std::{cmp::Reverse, sync::LazyLock};

pub fn topics(game: Game) -> Vec<Topic> {
    match game {
        Game::Atomic => atomic::topics(),
        Game::Arcade => arcade::topics(),
    }
}

type Indexed = (&'static str, Vec<(Entry, Subject)>);

/// Each game's topics. Stemming them is most of a search's work, so it is done once.
static INDEX: LazyLock<Vec<Vec<Indexed>>> = LazyLock::new(|| {
    let index = |&game| topics(game).into_iter().map(|topic| indexed(game, topic)).collect();
    Game::ALL.iter().map(index).collect()
});

fn indexed(game: Game, Topic { title, entries }: Topic) -> Indexed {
    let with_subject = |entry: Entry| {
        let texts = [title, &entry.answer, &entry.text];
        let subject = Subject::new(&entry.term, tasks::of(game, &entry.term), &texts);
        (entry, subject)
    };
    (title, entries.into_iter().map(with_subject).collect())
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
    for (title, entries) in &INDEX[game.index()] {
        let score = |(_, subject): &&(Entry, Subject)| query.score(subject);
        let entries = query::ranked(entries.iter().collect(), score);
        if let Some(best) = entries.first().map(score) {
            let entries = entries.into_iter().map(|(entry, _)| entry.clone()).collect();
            ranked.push((best, Topic { title, entries }));
        }
    }
    ranked.sort_by_key(|(best, _)| Reverse(*best));
    ranked.into_iter().map(|(_, topic)| topic).collect()
}
