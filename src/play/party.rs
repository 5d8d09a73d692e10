//! Questions about a whole party: who notices, who is best, and what nobody covers.

use super::{Actor, Notice};
use crate::rules::{
    arcade::{self, catalogue::SAMPLES},
    atomic::Skill,
    game::Settings,
    id::{AttributeId, Listed, Ref, SkillId},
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

pub fn who_notices(party: &[Actor], Notice { skill, number }: Notice) -> Noticed {
    let passive =
        |actor: &Actor| Some((actor.name.clone(), actor.sheet.atomic()?.passive(skill).total()));
    let mut scores: Vec<_> = party.iter().filter_map(passive).collect();
    scores.sort_by_key(|(_, score)| Reverse(*score));
    let (by, missed_by) = scores.into_iter().partition(|(_, score)| *score >= number);
    Noticed { by, missed_by }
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
                covered.extend(trained.map(|skill| skill.name().to_owned()).chain(sheet.tongues()));
            }
        }
        Settings::Arcade(settings) => {
            wanted.extend(settings.skills.iter().map(Listed::title));
            wanted.extend_from_slice(&settings.languages);
            wanted.extend(SAMPLES.iter().map(|sample| sample.name.to_owned()));
            for sheet in arcade_sheets(party) {
                covered
                    .extend(trained(sheet).flat_map(|skill| [skill.title(), skill.name.clone()]));
                covered.extend(sheet.tongues().into_iter().map(|(name, _)| name));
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
        languages: by(arcade::Sheet::tongues),
    }
}

/// What a Narrator can call for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OnOffer {
    pub attributes: Vec<Ref<AttributeId>>,
    pub skills: Vec<Ref<SkillId>>,
}

/// The table's attributes and the party's, and the party's skills before the table's and the book's.
pub fn on_offer(party: &[Actor], settings: &arcade::Settings) -> OnOffer {
    fn distinct<I>(refs: impl Iterator<Item = Ref<I>>) -> Vec<Ref<I>> {
        let mut seen = HashSet::new();
        refs.filter(|each| seen.insert(key(&each.name))).collect()
    }
    let own = arcade_sheets(party).flat_map(|sheet| &sheet.attributes).map(Listed::reference);
    let held = arcade_sheets(party).flat_map(|sheet| &sheet.skills).chain(&settings.skills);
    let book = SAMPLES.iter().filter(|sample| sample.subtypes().is_empty());
    OnOffer {
        attributes: distinct(settings.attributes.iter().cloned().chain(own)),
        skills: distinct(
            held.map(Listed::reference).chain(book.map(|sample| Ref::named(sample.name))),
        ),
    }
}
