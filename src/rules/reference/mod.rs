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
pub(crate) use query::{Query, SearchItem, ranked};
pub use topic::{Entry, Topic};

use super::{game::Game, names::Named};

use std::{cmp::Reverse, sync::LazyLock};

pub fn topics(game: Game) -> Vec<Topic> {
    match game {
        Game::Atomic => atomic::topics(),
        Game::Arcade => arcade::topics(),
    }
}

struct IndexedTopic {
    title: &'static str,
    entries: Vec<(Entry, SearchItem)>,
}

/// Each game's topics. Stemming them is most of a search's work, so it is done once.
static INDEX: LazyLock<Vec<Vec<IndexedTopic>>> = LazyLock::new(|| {
    let index = |&game| topics(game).into_iter().map(|topic| indexed(game, topic)).collect();
    Game::ALL.iter().map(index).collect()
});

fn indexed(game: Game, Topic { title, entries }: Topic) -> IndexedTopic {
    let with_item = |entry: Entry| {
        let texts = [title, &entry.answer, &entry.text];
        let item = SearchItem::new(&entry.term, tasks::of(game, &entry.term), &texts);
        (entry, item)
    };
    IndexedTopic { title, entries: entries.into_iter().map(with_item).collect() }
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
    let mut found = Vec::new();
    for IndexedTopic { title, entries } in &INDEX[game.index()] {
        let score = |(_, item): &&(Entry, SearchItem)| query.score(item);
        let entries = ranked(entries.iter().collect(), score);
        if let Some(best) = entries.first().map(score) {
            let entries = entries.into_iter().map(|(entry, _)| entry.clone()).collect();
            found.push((best, Topic { title, entries }));
        }
    }
    found.sort_by_key(|(best, _)| Reverse(*best));
    found.into_iter().map(|(_, topic)| topic).collect()
}
