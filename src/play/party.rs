//! Questions about a whole party: who notices, who is best, and what nobody covers.

use super::{Actor, PassiveCheck};
use crate::rules::{
    arcade,
    arcade::catalogue::SAMPLES,
    atomic::Skill,
    game::{Call, Settings},
    id::{AttributeId, DefenceId, Listed, Ref, SkillId},
    names::{Named, letters},
};
use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

fn key(name: &str) -> String {
    letters(name).collect()
}

/// Names with their passive scores, the highest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Noticed {
    pub by: Vec<(String, i32)>,
    pub missed_by: Vec<(String, i32)>,
}

pub fn who_notices(party: &[Actor], PassiveCheck { skill, number }: PassiveCheck) -> Noticed {
    let passive =
        |actor: &Actor| Some((actor.name.clone(), actor.sheet.atomic()?.passive(skill).total()));
    let mut scores: Vec<_> = party.iter().filter_map(passive).collect();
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
    let (all, mut seen) = (arcade_sheets(cast).flat_map(|sheet| &sheet.defences), HashSet::new());
    all.filter(|defence| defence.score.is_some() && seen.insert(&defence.id))
        .map(Listed::reference)
        .collect()
}

/// The highest bonus that anyone has in an Atomic skill.
pub fn best_at(party: &[Actor], skill: Skill) -> Option<i32> {
    party.iter().filter_map(|actor| Some(actor.sheet.atomic()?.bonus(skill).total())).max()
}

/// The skills that nobody has trained, and the table's languages that nobody speaks.
pub fn uncovered(party: &[Actor], settings: &Settings) -> Vec<String> {
    let (mut wanted, mut covered): (Vec<String>, Vec<String>) = (Vec::new(), Vec::new());
    match settings {
        Settings::Atomic(settings) => {
            wanted.extend(Skill::NAMES.iter().map(|name| (*name).to_owned()));
            wanted.extend_from_slice(&settings.languages);
            for sheet in party.iter().filter_map(|actor| actor.sheet.atomic()) {
                let trained = Skill::ALL.iter().filter(|&&skill| sheet.is_trained(skill));
                covered.extend(
                    trained.map(|skill| skill.name().to_owned()).chain(sheet.known_languages()),
                );
            }
        }
        Settings::Arcade(settings) => {
            wanted.extend(settings.skills.iter().map(Listed::title));
            wanted.extend_from_slice(&settings.languages);
            wanted.extend(SAMPLES.iter().map(|sample| sample.name.to_owned()));
            for sheet in arcade_sheets(party) {
                covered
                    .extend(trained(sheet).flat_map(|skill| [skill.title(), skill.name.clone()]));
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

fn trained(sheet: &arcade::Sheet) -> impl Iterator<Item = &arcade::Skill> {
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
    let by = |scores: fn(&arcade::Sheet) -> Vec<(String, i32)>| {
        let (mut rows, mut places) = (Vec::new(), HashMap::new());
        for (column, sheet) in arcade_sheets(party).enumerate() {
            for (name, score) in scores(sheet) {
                let place = *places.entry(key(&name)).or_insert_with(|| {
                    rows.push(Compared { name, scores: vec![None; party.len()], best: score });
                    rows.len() - 1
                });
                let row = &mut rows[place];
                (row.scores[column], row.best) =
                    (row.scores[column].max(Some(score)), row.best.max(score));
            }
        }
        rows
    };
    Comparison {
        attributes: by(|sheet| {
            sheet.attributes.iter().map(|each| (each.title(), each.modifier)).collect()
        }),
        skills: by(|sheet| trained(sheet).map(|skill| (skill.title(), skill.bonus)).collect()),
        languages: by(arcade::Sheet::known_languages),
    }
}

/// What a Narrator can call for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CallOptions {
    pub attributes: Vec<Ref<AttributeId>>,
    pub skills: Vec<Ref<SkillId>>,
    /// Our suggestion for each of those skills.
    suggested: Vec<Option<AttributeId>>,
}

impl CallOptions {
    /// The attribute that a call for `skill` starts with.
    pub fn attributes_for(&self, skill: &Ref<SkillId>) -> Vec<Ref<AttributeId>> {
        let suggested = match self.skills.iter().position(|each| each == skill) {
            Some(place) => self.suggested[place].clone(),
            None => arcade::Skill::titled(&skill.name).suggested_attribute(),
        };
        let own = self.attributes.iter().find(|each| Some(&each.id) == suggested.as_ref());
        own.or(self.attributes.first()).into_iter().cloned().collect()
    }
}

/// The table's attributes and the party's. The party's skills come first, those that most of them
/// hold leading and combat skills last, and then the table's and the book's.
pub fn call_options(party: &[Actor], settings: &arcade::Settings) -> CallOptions {
    let own = arcade_sheets(party).flat_map(|sheet| &sheet.attributes).map(Listed::reference);
    let mut attributes: Vec<_> = settings.attributes.iter().cloned().chain(own).collect();
    let mut seen = HashSet::new();
    attributes.retain(|each| seen.insert(key(&each.name)));

    let mut skills: Vec<_> = arcade_sheets(party).flat_map(|sheet| sheet.skills.clone()).collect();
    let mut holders = HashMap::<_, usize>::new();
    skills.iter().for_each(|skill| *holders.entry(key(&skill.title())).or_default() += 1);
    skills.sort_by_cached_key(|skill| {
        (skill.category() == arcade::Category::Combat, Reverse(holders[&key(&skill.title())]))
    });
    skills.extend_from_slice(&settings.skills);
    let book = SAMPLES.iter().filter(|sample| sample.subtypes().is_empty());
    skills.extend(book.map(|sample| arcade::Skill::titled(sample.name)));
    skills.retain(|skill| seen.insert(format!("skill {}", key(&skill.title()))));
    CallOptions {
        attributes,
        suggested: skills.iter().map(arcade::Skill::suggested_attribute).collect(),
        skills: skills.iter().map(Listed::reference).collect(),
    }
}
