//! How well an entry answers what someone typed.

use rust_stemmers::{Algorithm, Stemmer};
use std::cmp::Reverse;

/// Words that say nothing of the task.
const STOP_WORDS: &str = "a an the to my our your his her their its it is am are i me we you do does \
    can could should would what which how for of on in at with by from and or if want try trying \
    some someone something somebody s";

/// Words such as those of "what skill do I roll". They are ignored unless the query has no others.
const QUESTION_WORDS: [&str; 5] = ["roll", "skill", "check", "use", "need"];

/// Forms and spellings that the stemmer does not join.
const VARIANTS: &[(&str, &str)] = &[
    ("defense", "defence"),
    ("defenses", "defence"),
    ("armour", "armor"),
    ("hid", "hide"),
    ("hidden", "hide"),
    ("stole", "steal"),
    ("swam", "swim"),
    ("ran", "run"),
    ("snuck", "sneak"),
    ("wolves", "wolf"),
    ("knives", "knife"),
    ("crit", "critical"),
    ("crits", "critical"),
];

// An entry's own name outranks any task, and a task outranks a mention.
const WHOLE_TERM: u32 = 1_000;
const MAIN_TASK: u32 = 20;
/// People start with the verb, which says more than its object: "calm a horse", "track a horse".
const LEADING_TASK: u32 = 15;
/// What a skill is mainly for outranks what it also helps with.
const SIDE_TASK: u32 = 12;
const PART_OF_TERM: u32 = 18;
const TASK_PREFIX: u32 = 4;
const MENTION: u32 = 2;

/// The fewest letters that count as the start of a task.
const SHORTEST_PREFIX: usize = 3;

pub struct Query(Vec<String>);

fn stems(text: &str) -> Vec<String> {
    let stemmer = Stemmer::create(Algorithm::English);
    let stem = |word: &str| {
        let usual = VARIANTS.iter().find(|(variant, _)| *variant == word);
        stemmer.stem(usual.map_or(word, |(_, usual)| usual)).into_owned()
    };
    let is_meaningful =
        |word: &&str| !word.is_empty() && !STOP_WORDS.split(' ').any(|filler| filler == *word);
    // "Tell if he lies" must differ from "tell a lie", though "if" says nothing elsewhere.
    text.to_lowercase()
        .replace("tell if", "tell whether")
        .split(|c: char| !c.is_alphanumeric())
        .filter(is_meaningful)
        .map(stem)
        .collect()
}

/// A task in the form that [`Query::score`] compares.
pub struct Task {
    stems: Vec<String>,
    kind: TaskKind,
}

/// Whether a task is what a skill is mainly for, or something that it also helps with.
#[derive(Clone, Copy)]
pub enum TaskKind {
    Main,
    Side,
}

impl Task {
    pub fn new(words: &str, kind: TaskKind) -> Self {
        Self { stems: stems(words), kind }
    }
}

/// Something that can be found, in the form that [`Query::score`] compares.
pub struct SearchItem {
    term: Vec<String>,
    /// The stems of the term, and of the texts about it.
    all: Vec<String>,
    tasks: &'static [Task],
}

impl SearchItem {
    pub fn new(term: &str, tasks: &'static [Task], texts: &[&str]) -> Self {
        let term = Query::new(term).0;
        Self { all: [stems(&texts.join(" ")), term.clone()].concat(), term, tasks }
    }

    pub fn named(term: &str) -> Self {
        Self::new(term, &[], &[])
    }
}

impl Query {
    pub fn new(typed: &str) -> Self {
        let mut stems = stems(typed);
        let is_question_word = |stem: &String| QUESTION_WORDS.contains(&stem.as_str());
        if !stems.iter().all(is_question_word) {
            stems.retain(|stem| !is_question_word(stem));
        }
        Self(stems)
    }

    /// 0 for an item that does not match. An empty query matches every item equally.
    pub fn score(&self, SearchItem { term, all, tasks }: &SearchItem) -> u32 {
        if self.0.is_empty() {
            return MENTION;
        }
        let by_words = if *term == self.0 {
            WHOLE_TERM
        } else if self.is_within(term) {
            PART_OF_TERM
        } else if self.is_within(all) {
            MENTION
        } else {
            0
        };
        // Each word of the query counts once, for the best task that it is part of.
        let best_for =
            |word| tasks.iter().map(|task| self.task_score(word, task)).max().unwrap_or(0);
        by_words + self.0.iter().map(best_for).sum::<u32>()
    }

    /// Whether each word starts one of `words`, so that "lie" does not find "belief".
    fn is_within(&self, words: &[String]) -> bool {
        self.0.iter().all(|wanted| words.iter().any(|word| word.starts_with(wanted)))
    }

    fn task_score(&self, word: &String, task: &Task) -> u32 {
        if task.stems.contains(word) && task.stems.iter().all(|stem| self.0.contains(stem)) {
            let lead = if self.0.first() == Some(word) { LEADING_TASK } else { 0 };
            // Matching a phrase counts for more than matching one word.
            let phrase = task.stems.len() as u32;
            let base = match task.kind {
                TaskKind::Main => MAIN_TASK,
                TaskKind::Side => SIDE_TASK,
            };
            base + lead + phrase
        } else if word.len() >= SHORTEST_PREFIX && self.is_within(&task.stems) {
            TASK_PREFIX
        } else {
            0
        }
    }
}

/// The `items` that score anything, the best first. Equals keep their order.
pub fn ranked<T>(items: Vec<T>, score: impl Fn(&T) -> u32) -> Vec<T> {
    let mut scored: Vec<_> = items.into_iter().map(|item| (score(&item), item)).collect();
    scored.retain(|(score, _)| *score > 0);
    scored.sort_by_key(|(score, _)| Reverse(*score));
    scored.into_iter().map(|(_, item)| item).collect()
}
