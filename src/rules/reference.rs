//! The rules reference: topics that each game draws from its own data, and their search.

use super::{arcade, atomic, game::Game};

pub struct Topic {
    pub title: &'static str,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub term: String,
    /// The short answer: a number, a Trait or what to roll.
    pub answer: String,
    pub text: String,
}

impl Entry {
    pub fn new(term: &str, answer: &str, text: &str) -> Self {
        Self { term: term.to_owned(), answer: answer.to_owned(), text: text.to_owned() }
    }
}

impl Topic {
    /// A topic of plain notes, each a term and its text.
    pub fn notes(title: &'static str, notes: &[(&str, &str)]) -> Self {
        Self {
            title,
            entries: notes.iter().map(|(term, text)| Entry::new(term, "", text)).collect(),
        }
    }
}

/// The topics of `game`, cut down to the entries that match `query`.
pub fn search(game: Game, query: &str) -> Vec<Topic> {
    let mut topics = match game {
        Game::Atomic => atomic::reference::topics(),
        Game::Arcade => arcade::reference::topics(),
    };
    for Topic { title, entries } in &mut topics {
        entries.retain(|entry| matches(query, &[title, &entry.term, &entry.answer, &entry.text]));
    }
    topics.retain(|topic| !topic.entries.is_empty());
    topics
}

/// Whether each word of `query` starts a word of `texts`, so that "lie" does not find "belief".
pub fn matches(query: &str, texts: &[&str]) -> bool {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation())
    }
    let lower = |text: &str| text.chars().flat_map(char::to_lowercase).collect::<String>();
    let text = lower(&texts.join(" "));
    words(&lower(query)).map(root).all(|wanted| words(&text).any(|word| word.starts_with(wanted)))
}

/// The start of the word that our texts would use for `word`. Empty for one that says nothing.
fn root(word: &str) -> &str {
    match word {
        "a" | "an" | "the" | "to" | "my" => "",
        "lying" | "deceive" | "deception" => "lie",
        "lockpick" | "lockpicking" => "lock",
        "bribe" | "convince" | "diplomacy" | "persuasion" => "persuade",
        "pickpocket" | "stealing" => "pocket",
        "running" => "run",
        "swimming" => "swim",
        _ => word
            .strip_suffix("ing")
            .or(word.strip_suffix('s'))
            .filter(|root| root.len() > 2)
            .unwrap_or(word),
    }
}
