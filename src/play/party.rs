//! Questions about a whole party: who notices, who is best, and what nobody covers.

use super::Actor;
use crate::rules::{
    arcade,
    arcade::catalogue::SAMPLES,
    atomic::Skill,
    game::{Call, Settings},
    id::{AttributeId, ById, DefenceId, Listed, Ref, SkillId},
    names::{Named, letters},
};
use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

/// What tells one name from another. Case and spacing make no difference.
fn key(name: &str) -> String {
    letters(name).collect()
}

/// Names with their passive scores, the highest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Noticed {
    pub by: Vec<(String, i32)>,
    pub missed_by: Vec<(String, i32)>,
}

/// Sorts an Atomic party by whether their passive score in `skill` reaches `number`.
pub fn who_notices(party: &[Actor], skill: Skill, number: i32) -> Noticed {
    let mut scores = Vec::new();
    for actor in party {
        if let Some(sheet) = actor.sheet.atomic() {
            scores.push((actor.name.clone(), sheet.passive(skill).total()));
        }
    }
    scores.sort_by_key(|(_, score)| Reverse(*score));
    let (by, missed_by) = scores.into_iter().partition(|(_, score)| *score >= number);
    Noticed { by, missed_by }
}

/// The better passive score of the skills that `call` offers, and whether it reaches the target.
pub fn passive_for(actor: &Actor, call: &Call) -> Option<(i32, bool)> {
    let (sheet, call) = (actor.sheet.atomic()?, call.atomic()?);
    let score = call.skills().into_iter().map(|skill| sheet.passive(skill).total()).max()?;
    Some((score, sheet.target(call.target).is_some_and(|target| score >= target.number)))
}

/// Every Arcade defence that someone has a score in, once.
pub fn defences(cast: &[Actor]) -> Vec<Ref<DefenceId>> {
    let mut seen = HashSet::new();
    let mut defences = Vec::new();
    for defence in arcade_sheets(cast).flat_map(|sheet| &sheet.defences) {
        if defence.score.is_some() && seen.insert(&defence.id) {
            defences.push(defence.reference());
        }
    }
    defences
}

/// The highest bonus that anyone has in an Atomic skill.
pub fn best_at(party: &[Actor], skill: Skill) -> Option<i32> {
    party.iter().filter_map(|actor| Some(actor.sheet.atomic()?.roll_bonus(skill).total())).max()
}

/// The skills that nobody has trained, and the table's languages that nobody speaks.
pub fn uncovered(party: &[Actor], settings: &Settings) -> Vec<String> {
    let mut wanted: Vec<String> = Vec::new();
    let mut covered: Vec<String> = Vec::new();
    match settings {
        Settings::Atomic(settings) => {
            wanted.extend(Skill::NAMES.iter().map(|name| (*name).to_owned()));
            wanted.extend_from_slice(&settings.languages);
            for sheet in party.iter().filter_map(|actor| actor.sheet.atomic()) {
                let trained = Skill::ALL.iter().filter(|&&skill| sheet.is_trained(skill));
                covered.extend(trained.map(|skill| skill.name().to_owned()));
                covered.extend(sheet.known_languages());
            }
        }
        Settings::Arcade(settings) => {
            wanted.extend(settings.skills.iter().map(Listed::title));
            wanted.extend_from_slice(&settings.languages);
            wanted.extend(SAMPLES.iter().map(|sample| sample.name.to_owned()));
            for sheet in arcade_sheets(party) {
                for skill in trained_skills(sheet) {
                    // "Professional (smith)" also covers "Professional".
                    covered.extend([skill.title(), skill.name.clone()]);
                }
                covered.extend(sheet.known_languages().into_iter().map(|(name, _)| name));
            }
        }
    }
    let mut seen: HashSet<_> = covered.iter().map(|name| key(name)).collect();
    wanted.retain(|name| seen.insert(key(name)));
    wanted
}

fn arcade_sheets(party: &[Actor]) -> impl Iterator<Item = &arcade::Sheet> {
    party.iter().filter_map(|actor| actor.sheet.arcade())
}

fn trained_skills(sheet: &arcade::Sheet) -> impl Iterator<Item = &arcade::Skill> {
    sheet.skills.iter().filter(|skill| skill.bonus > 0)
}

/// One attribute, skill or language, with each character's score in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Compared {
    pub name: String,
    pub scores: Vec<Option<i32>>,
    pub best: i32,
}

/// An Arcade party side by side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comparison {
    pub attributes: Vec<Compared>,
    pub skills: Vec<Compared>,
    pub languages: Vec<Compared>,
}

pub fn compare(party: &[Actor]) -> Comparison {
    Comparison {
        attributes: side_by_side(party, |sheet| {
            sheet.attributes.iter().map(|each| (each.title(), each.modifier)).collect()
        }),
        skills: side_by_side(party, |sheet| {
            trained_skills(sheet).map(|skill| (skill.title(), skill.bonus)).collect()
        }),
        languages: side_by_side(party, arcade::Sheet::known_languages),
    }
}

/// A row for each name that `scores_of` gives for anyone, with a column for each character.
fn side_by_side(
    party: &[Actor],
    scores_of: fn(&arcade::Sheet) -> Vec<(String, i32)>,
) -> Vec<Compared> {
    let mut rows = Vec::new();
    let mut row_of_name = HashMap::new();
    for (column, sheet) in arcade_sheets(party).enumerate() {
        for (name, score) in scores_of(sheet) {
            let index = *row_of_name.entry(key(&name)).or_insert(rows.len());
            if index == rows.len() {
                rows.push(Compared { name, scores: vec![None; party.len()], best: score });
            }
            let row = &mut rows[index];
            row.scores[column] = row.scores[column].max(Some(score));
            row.best = row.best.max(score);
        }
    }
    rows
}

/// What a Narrator can call for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CallOptions {
    pub attributes: Vec<Ref<AttributeId>>,
    pub skills: Vec<Ref<SkillId>>,
    /// The attribute that usually goes with each of those skills.
    suggested: Vec<Vec<AttributeId>>,
}

impl CallOptions {
    /// The attributes that a call for `skill` starts with.
    pub fn attributes_for(&self, skill: &Ref<SkillId>) -> Vec<Ref<AttributeId>> {
        let suggested = match self.skills.iter().position(|each| each == skill) {
            Some(place) => self.suggested[place].clone(),
            None => arcade::Skill::titled(&skill.name).suggested_attribute().into_iter().collect(),
        };
        let usual: Vec<_> =
            suggested.iter().filter_map(|id| self.attributes.by_id(id).cloned()).collect();
        if usual.is_empty() { self.attributes.iter().take(1).cloned().collect() } else { usual }
    }
}

/// The table's attributes and then the party's. The party's skills, and then the table's and the
/// book's. No name is listed twice.
pub fn call_options(party: &[Actor], settings: &arcade::Settings) -> CallOptions {
    let mut attributes = settings.attributes.clone();
    for sheet in arcade_sheets(party) {
        attributes.extend(sheet.attributes.iter().map(Listed::reference));
    }
    let mut seen = HashSet::new();
    attributes.retain(|attribute| seen.insert(key(&attribute.name)));

    let mut skills = skills_by_popularity(party);
    skills.extend_from_slice(&settings.skills);
    for sample in SAMPLES.iter().filter(|sample| sample.subtypes().is_empty()) {
        skills.push(arcade::Skill::titled(sample.name));
    }
    let mut seen = HashSet::new();
    skills.retain(|skill| seen.insert(key(&skill.title())));

    CallOptions {
        attributes,
        suggested: skills.iter().map(|skill| settings.attributes_for(skill)).collect(),
        skills: skills.iter().map(Listed::reference).collect(),
    }
}

/// The skills on the party's sheets. Those that most of them hold come first, but combat skills,
/// which are seldom called for, come last.
fn skills_by_popularity(party: &[Actor]) -> Vec<arcade::Skill> {
    let mut skills: Vec<_> = arcade_sheets(party).flat_map(|sheet| sheet.skills.clone()).collect();
    let mut holders: HashMap<String, usize> = HashMap::new();
    for skill in &skills {
        *holders.entry(key(&skill.title())).or_default() += 1;
    }
    skills.sort_by_cached_key(|skill| {
        (skill.category() == arcade::Category::Combat, Reverse(holders[&key(&skill.title())]))
    });
    skills
}
