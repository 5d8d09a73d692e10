//! The words that a step's line may use at one table.

use super::LineError;
use crate::{
    play::{Actor, party, party::CallOptions},
    rules::{
        arcade::{DCS, catalogue::SAMPLES},
        atomic::{
            Difficulty, LadderStep, Settings as AtomicSettings, Skill, TargetChoice,
            modifier::Modifier,
        },
        game::Settings,
        id::{AttributeId, Ref, SkillId},
        names::{Named, letters, narrowed},
    },
};
use std::collections::HashMap;

/// Words that only join or frame the others.
const FILLER: [&str; 14] = [
    "check",
    "roll",
    "rolloff",
    "with",
    "using",
    "dc",
    "target",
    "difficulty",
    "at",
    "a",
    "the",
    "s",
    "plus",
    "x",
];

/// What one word or phrase of a line means.
#[derive(Clone, Debug)]
pub(super) enum LineWord {
    Filler,
    Or,
    And,
    Versus,
    Fixed,
    NoTarget,
    Everyone,
    Number(i32),
    /// A number with a sign.
    Bonus(i32),
    Skill(Skill),
    Modifier(Modifier),
    TargetChoice(TargetChoice),
    Someone(Actor),
    Attribute(Ref<AttributeId>),
    ArcadeSkill(Ref<SkillId>),
    /// A skill from the book that was typed without the subtype that it needs.
    NeedsSubtype(&'static str),
    Dc(i32),
    Unknown(String),
}

pub struct Vocabulary {
    words: HashMap<String, LineWord>,
    /// The length of the longest key, which bounds the search for one.
    longest: usize,
    /// The attributes and skills that can be called for. `None` in Atomic.
    pub(super) arcade: Option<CallOptions>,
}

/// `text` without its case, its spaces and its punctuation.
fn key(text: &str) -> String {
    letters(&narrowed(text)).filter(|c| c.is_alphanumeric()).collect()
}

/// An unbroken run of letters, or of digits.
struct Token<'a> {
    /// Where it starts in its line.
    start: usize,
    text: &'a str,
}

fn tokens(text: &str) -> Vec<Token<'_>> {
    let kind = |c: char| (c.is_alphanumeric(), c.is_ascii_digit());
    let characters: Vec<_> = text.char_indices().collect();
    let mut tokens = Vec::new();
    for run in characters.chunk_by(|a, b| kind(a.1) == kind(b.1)) {
        let (start, first) = run[0];
        if first.is_alphanumeric() {
            let length: usize = run.iter().map(|(_, c)| c.len_utf8()).sum();
            tokens.push(Token { start, text: &text[start..start + length] });
        }
    }
    tokens
}

/// The meaning of `digits`, whose sign is at the end of the text `before` them.
fn number(before: &str, digits: &str) -> Result<LineWord, LineError> {
    let number: i32 = digits.parse().map_err(|_| LineError::HighTarget)?;
    // With a space after it, a dash is only punctuation.
    if before.ends_with('-') {
        Ok(LineWord::Bonus(-number))
    } else if before.trim_end().ends_with('+') {
        Ok(LineWord::Bonus(number))
    } else {
        Ok(LineWord::Number(number))
    }
}

impl Vocabulary {
    pub fn new(settings: &Settings, cast: &[Actor]) -> Self {
        let mut vocabulary = Self { words: HashMap::new(), longest: 0, arcade: None };
        for text in FILLER {
            vocabulary.add(text, LineWord::Filler);
        }
        vocabulary.add_people(cast);
        match settings {
            Settings::Atomic(settings) => vocabulary.add_atomic_words(settings),
            Settings::Arcade(settings) => {
                let options = party::call_options(cast, settings);
                vocabulary.add_arcade_words(&options);
                vocabulary.arcade = Some(options);
            }
        }
        for text in ["vs", "versus", "against"] {
            vocabulary.add(text, LineWord::Versus);
        }
        vocabulary.add("everyone", LineWord::Everyone);
        vocabulary.add("group", LineWord::Everyone);
        vocabulary.add("or", LineWord::Or);
        vocabulary.add("and", LineWord::And);
        vocabulary.add("no target", LineWord::NoTarget);
        vocabulary
    }

    /// Gives `text` a meaning, which replaces any that it had.
    fn add(&mut self, text: &str, word: LineWord) {
        let key = key(text);
        self.longest = self.longest.max(key.len());
        self.words.insert(key, word);
    }

    /// Adds each whole name, and each part of a name that only one person has.
    fn add_people(&mut self, cast: &[Actor]) {
        let mut people_by_part: HashMap<String, Vec<&Actor>> = HashMap::new();
        for actor in cast {
            for part in actor.name.split(' ') {
                people_by_part.entry(key(part)).or_default().push(actor);
            }
        }
        for (part, people) in &people_by_part {
            if let [only] = people[..]
                && !FILLER.contains(&part.as_str())
            {
                self.add(part, LineWord::Someone(only.clone()));
            }
        }
        for actor in cast {
            self.add(&actor.name, LineWord::Someone(actor.clone()));
        }
    }

    fn add_atomic_words(&mut self, settings: &AtomicSettings) {
        for other in &settings.skill_names {
            self.add(&other.name, LineWord::Skill(other.skill));
        }
        for &modifier in Modifier::ALL {
            self.add(modifier.name(), LineWord::Modifier(modifier));
        }
        for &step in LadderStep::ALL {
            self.add(step.name(), LineWord::TargetChoice(TargetChoice::Ladder(step)));
        }
        for &difficulty in Difficulty::ALL {
            self.add(difficulty.name(), LineWord::TargetChoice(TargetChoice::Scaled(difficulty)));
        }
        for &skill in Skill::ALL {
            self.add(skill.name(), LineWord::Skill(skill));
        }
        self.add("fixed", LineWord::Fixed);
        self.add("medium", LineWord::TargetChoice(TargetChoice::Scaled(Difficulty::Moderate)));
    }

    fn add_arcade_words(&mut self, options: &CallOptions) {
        for attribute in &options.attributes {
            let abbreviation: String = attribute.name.chars().take(3).collect();
            self.add(&abbreviation, LineWord::Attribute(attribute.clone()));
        }
        for sample in SAMPLES.iter().filter(|sample| !sample.subtypes().is_empty()) {
            self.add(sample.name, LineWord::NeedsSubtype(sample.name));
            for subtype in sample.subtypes() {
                let title = format!("{} ({subtype})", sample.name);
                self.add(&title, LineWord::ArcadeSkill(Ref::named(&title)));
            }
        }
        for &(name, dc) in DCS {
            self.add(name, LineWord::Dc(dc));
        }
        for skill in &options.skills {
            self.add(&skill.name, LineWord::ArcadeSkill(skill.clone()));
        }
        for attribute in &options.attributes {
            self.add(&attribute.name, LineWord::Attribute(attribute.clone()));
        }
    }

    /// The meaning of each word or phrase of `text`.
    pub(super) fn words(&self, text: &str) -> Result<Vec<LineWord>, LineError> {
        let text = narrowed(text);
        let tokens = tokens(&text);
        let mut words = Vec::new();
        let mut next = 0;
        while let Some(token) = tokens.get(next) {
            if token.text.starts_with(|c: char| c.is_ascii_digit()) {
                words.push(number(&text[..token.start], token.text)?);
                next += 1;
            } else if let Some((word, length)) = self.longest_phrase(&tokens[next..]) {
                words.push(word.clone());
                next += length;
            } else {
                words.push(LineWord::Unknown(token.text.to_owned()));
                next += 1;
            }
        }
        Ok(words)
    }

    /// The longest known phrase that `tokens` start with, and how many of them it takes.
    fn longest_phrase(&self, tokens: &[Token]) -> Option<(&LineWord, usize)> {
        let mut phrase = String::new();
        let mut found = None;
        for (index, token) in tokens.iter().enumerate() {
            phrase.extend(letters(token.text));
            if phrase.len() > self.longest {
                break;
            }
            if let Some(word) = self.words.get(&phrase) {
                found = Some((word, index + 1));
            }
        }
        found
    }
}
