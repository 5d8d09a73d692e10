//! How well an entry answers what someone typed.

use rust_stemmers::{Algorithm, Stemmer};
use std::cmp::Reverse;

/// Words that say nothing of the task.
const FILLER: &str = "a an the to my our your his her their its it is am are i me we you do does \
    can could should would what which how for of on in at with by from and or if want try trying \
    some someone something somebody s";

/// Words that only frame a question, unless they are all there is.
const FRAMING: [&str; 5] = ["roll", "skill", "check", "use", "need"];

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
const TASK_WORD: u32 = 20;
/// People start with the verb, which says more than its object: "calm a horse", "track a horse".
const LEADING_TASK: u32 = 15;
/// What a skill is mainly for outranks what it also helps with.
const SIDE_TASK: u32 = 12;
const PART_OF_TERM: u32 = 18;
const TASK_BEGUN: u32 = 4;
const MENTION: u32 = 2;

/// The fewest letters that count as the start of a task.
const BEGUN_LETTERS: usize = 3;

pub struct Query(Vec<String>);

fn stems(text: &str) -> Vec<String> {
    let stemmer = Stemmer::create(Algorithm::English);
    let stem = |word: &str| {
        let usual = VARIANTS.iter().find(|(variant, _)| *variant == word);
        stemmer.stem(usual.map_or(word, |(_, usual)| usual)).into_owned()
    };
    let says_something =
        |word: &&str| !word.is_empty() && !FILLER.split(' ').any(|filler| filler == *word);
    text.to_lowercase()
        .split(|c: char| !c.is_alphanumeric())
        .filter(says_something)
        .map(stem)
        .collect()
}

/// A task in the form that [`Query::score`] compares.
pub struct Task {
    stems: Vec<String>,
    main: bool,
}

impl Task {
    pub fn new(words: &str, main: bool) -> Self {
        Self { stems: stems(words), main }
    }
}

/// Something that can be found, in the form that [`Query::score`] compares.
pub struct Subject {
    term: Vec<String>,
    /// The stems of the term, and of the texts about it.
    all: Vec<String>,
    tasks: &'static [Task],
}

impl Subject {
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
        let frames = |stem: &String| FRAMING.contains(&stem.as_str());
        if !stems.iter().all(frames) {
            stems.retain(|stem| !frames(stem));
        }
        Self(stems)
    }

    /// 0 for an entry that is no answer. An empty query is answered alike by all.
    pub fn score(&self, Subject { term, all, tasks }: &Subject) -> u32 {
        if self.0.is_empty() {
            return MENTION;
        }
        let by_words = match () {
            () if *term == self.0 => WHOLE_TERM,
            () if self.is_within(term) => PART_OF_TERM,
            () if self.is_within(all) => MENTION,
            () => 0,
        };
        // Each word of the query counts once, for the best task that it is part of.
        let best_for = |word| tasks.iter().map(|task| self.worth(word, task)).max().unwrap_or(0);
        by_words + self.0.iter().map(best_for).sum::<u32>()
    }

    /// Whether each word starts one of `words`, so that "lie" does not find "belief".
    fn is_within(&self, words: &[String]) -> bool {
        self.0.iter().all(|wanted| words.iter().any(|word| word.starts_with(wanted)))
    }

    fn worth(&self, word: &String, task: &Task) -> u32 {
        if task.stems.contains(word) && task.stems.iter().all(|stem| self.0.contains(stem)) {
            let lead = if self.0.first() == Some(word) { LEADING_TASK } else { 0 };
            // A phrase is surer than its words are alone.
            let phrase = task.stems.len() as u32;
            lead + phrase + if task.main { TASK_WORD } else { SIDE_TASK }
        } else if word.len() >= BEGUN_LETTERS && self.is_within(&task.stems) {
            TASK_BEGUN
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
