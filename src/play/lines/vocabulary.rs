//! The words that a step's line may use at one table.

use super::LineError;
use crate::{
    play::{Actor, party, party::CallOptions},
    rules::{
        arcade::{DCS, catalogue::SAMPLES},
        atomic::{Difficulty, LadderStep, Skill, TargetChoice},
        game::Settings,
        id::{AttributeId, Ref, SkillId},
        names::{Named, letters, narrowed},
    },
};
use std::collections::HashMap;

/// Words that only join or frame the others.
const FILLER: [&str; 16] = [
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
    "group",
    "everyone",
    "x",
];

#[derive(Clone, Debug)]
pub(super) enum Word {
    Filler,
    Or,
    And,
    Versus,
    Fixed,
    NoTarget,
    Number(i32),
    /// A number with a sign.
    Bonus(i32),
    Skill(Skill),
    TargetChoice(TargetChoice),
    Someone(Actor),
    Attribute(Ref<AttributeId>),
    ArcadeSkill(Ref<SkillId>),
    /// A skill of the book's without the subtype that it needs.
    Kind(&'static str),
    Dc(i32),

    Unknown(String),
}

pub struct Vocabulary {
    words: HashMap<String, Word>,
    /// The length of the longest key, which bounds the search for one.
    longest: usize,
    /// `None` in Atomic.
    pub(super) arcade: Option<CallOptions>,
}

fn key(text: &str) -> String {
    letters(&narrowed(text)).filter(|c| c.is_alphanumeric()).collect()
}

/// The runs of letters and the runs of digits in `text`, each with where it starts.
fn runs(text: &str) -> Vec<(usize, &str)> {
    let kind = |c: char| (c.is_alphanumeric(), c.is_ascii_digit());
    let characters: Vec<_> = text.char_indices().collect();
    let runs =
        characters.chunk_by(|a, b| kind(a.1) == kind(b.1)).filter(|run| run[0].1.is_alphanumeric());
    runs.map(|run| (run[0].0, &text[run[0].0..][..run.iter().map(|(_, c)| c.len_utf8()).sum()]))
        .collect()
}

impl Vocabulary {
    pub fn new(settings: &Settings, cast: &[Actor]) -> Self {
        let arcade = settings.arcade().map(|settings| party::call_options(cast, settings));
        // Of two meanings, the later counts.
        let mut words: Vec<(String, Word)> = Vec::new();
        let mut add = |text: &str, word| words.push((key(text), word));
        FILLER.iter().for_each(|text| add(text, Word::Filler));
        // A part of a name will do, where only one person has it.
        let mut bearers = HashMap::<_, Vec<_>>::new();
        cast.iter().for_each(|actor| {
            actor.name.split(' ').for_each(|part| bearers.entry(key(part)).or_default().push(actor))
        });
        for (part, only) in
            bearers.iter().filter(|(part, all)| all.len() == 1 && !FILLER.contains(&part.as_str()))
        {
            add(part, Word::Someone(only[0].clone()));
        }
        cast.iter().for_each(|actor| add(&actor.name, Word::Someone(actor.clone())));
        match &arcade {
            None => {
                LadderStep::ALL.iter().for_each(|&step| {
                    add(step.name(), Word::TargetChoice(TargetChoice::Ladder(step)))
                });
                Difficulty::ALL.iter().for_each(|&step| {
                    add(step.name(), Word::TargetChoice(TargetChoice::Scaled(step)))
                });
                Skill::ALL.iter().for_each(|&skill| add(skill.name(), Word::Skill(skill)));
                add("fixed", Word::Fixed);
                add("medium", Word::TargetChoice(TargetChoice::Scaled(Difficulty::Moderate)));
            }
            Some(offer) => {
                let subtyped = SAMPLES.iter().flat_map(|sample| {
                    sample
                        .subtypes()
                        .into_iter()
                        .map(|subtype| Ref::named(&format!("{} ({subtype})", sample.name)))
                });
                for attribute in &offer.attributes {
                    add(
                        &attribute.name.chars().take(3).collect::<String>(),
                        Word::Attribute(attribute.clone()),
                    );
                }
                SAMPLES
                    .iter()
                    .filter(|sample| !sample.subtypes().is_empty())
                    .for_each(|sample| add(sample.name, Word::Kind(sample.name)));
                DCS.iter().for_each(|&(name, dc)| add(name, Word::Dc(dc)));
                subtyped
                    .chain(offer.skills.clone())
                    .for_each(|skill| add(&skill.name.clone(), Word::ArcadeSkill(skill)));
                offer
                    .attributes
                    .iter()
                    .for_each(|each| add(&each.name, Word::Attribute(each.clone())));
            }
        }
        ["vs", "versus", "against"].iter().for_each(|text| add(text, Word::Versus));
        add("or", Word::Or);
        add("and", Word::And);
        add("no target", Word::NoTarget);
        let longest = words.iter().map(|(key, _)| key.len()).max().unwrap_or(0);
        Self { words: words.into_iter().collect(), longest, arcade }
    }

    /// The meaning of each phrase of `text`, the longest phrase first.
    pub(super) fn words(&self, text: &str) -> Result<Vec<Word>, LineError> {
        let text = narrowed(text);
        let (runs, mut words, mut next) = (runs(&text), Vec::new(), 0);
        while let Some(&(at, run)) = runs.get(next) {
            let phrases = runs[next..].iter().scan(String::new(), |phrase, (_, run)| {
                phrase.extend(letters(run));
                (phrase.len() <= self.longest).then(|| self.words.get(phrase))
            });
            let known = (1..)
                .zip(phrases)
                .filter_map(|(length, word)| Some((length, word?.clone())))
                .last();
            let (length, word) = match run.starts_with(|c: char| c.is_ascii_digit()) {
                true => {
                    let number = run.parse().map_err(|_| LineError::HighTarget)?;
                    (
                        1,
                        match text[..at].trim_end().chars().last() {
                            Some('+') => Word::Bonus(number),
                            // With a space after it, a dash is only punctuation.
                            Some('-') if text[..at].ends_with('-') => Word::Bonus(-number),
                            _ => Word::Number(number),
                        },
                    )
                }
                false => known.unwrap_or_else(|| (1, Word::Unknown(run.to_owned()))),
            };
            words.push(word);
            next += length;
        }
        Ok(words)
    }
}
