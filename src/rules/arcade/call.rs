//! An Arcade check: its attributes, its skills, and how its die is judged.

use super::{Settings, Sheet, Skill, catalogue::SAMPLES};
use crate::rules::{
    breakdown::{Breakdown, Term, plain},
    check::{Check, Outcome, Target},
    names::{joined, or, same},
};
use serde::Serialize;
use std::rc::Rc;

pub const DCS: &[(&str, i32)] = &[
    ("Very Easy", 5),
    ("Easy", 10),
    ("Moderate", 15),
    ("Hard", 20),
    ("Very Hard", 25),
    ("Near-Impossible", 30),
];

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Call {
    /// One, which counts double, or two.
    pub attributes: Vec<String>,
    /// The titles of the skills allowed, of which the best counts.
    pub skills: Vec<String>,
    /// For an attack, the defence score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dc: Option<i32>,
}

impl Call {
    pub fn new(settings: &Settings) -> Self {
        Self {
            attributes: settings.attributes.iter().take(1).cloned().collect(),
            skills: Vec::new(),
            dc: Some(15),
        }
    }

    pub fn summary(&self) -> String {
        let dc = self.dc.map(|dc| format!("DC {dc}")).unwrap_or_default();
        joined(&[&self.attributes.join(" and "), &self.skills.join(" or "), &dc], ", ")
    }
}

impl Sheet {
    pub fn check(&self, call: &Call) -> Check {
        let (what, terms) = self.call_terms(call);
        let criticals = self.settings.criticals;
        Check {
            what,
            terms,
            target: call.dc.map(|number| Target { label: format!("DC {number}"), number }),
            judge: Rc::new(move |die, reached| match (die, reached) {
                (20, _) if criticals => Outcome::CriticalSuccess,
                (1, _) if criticals => Outcome::Fumble,
                (_, Some(true)) => Outcome::Success,
                (_, Some(false)) => Outcome::Failure,
                (_, None) => Outcome::Unjudged,
            }),
        }
    }

    /// `call` made against a defence score.
    pub fn skill_attack(&self, call: &Call) -> Check {
        let (what, terms) = self.call_terms(call);
        self.attack(what, terms, call.dc)
    }

    pub(super) fn attack(&self, what: String, terms: Breakdown, defence: Option<i32>) -> Check {
        let threshold = self.critical_threshold;
        Check {
            what,
            terms,
            target: defence.map(|number| Target { label: format!("Defence {number}"), number }),
            judge: Rc::new(move |die, reached| match reached {
                _ if die == 1 => Outcome::CriticalMiss,
                _ if die >= threshold => Outcome::CriticalHit,
                Some(true) => Outcome::Hit,
                Some(false) => Outcome::Miss,
                None => Outcome::Unjudged,
            }),
        }
    }

    fn call_terms(&self, call: &Call) -> (String, Breakdown) {
        let held = call.skills.iter().filter_map(|title| self.skill(title));
        let skills = best_counts(held.map(|skill| Term::new(skill.title(), skill.bonus)).collect());
        let best = skills.iter().find(|term| term.counts()).map(|term| term.label.clone());
        let what =
            best.unwrap_or_else(|| or(&call.attributes.join(" and "), "No skill").to_owned());
        let mut terms = self.attribute_bonus(&call.attributes);
        terms.0.extend(skills);
        (what, terms)
    }

    /// The Total Attribute Bonus: one attribute doubled, or two summed.
    pub fn attribute_bonus(&self, names: &[String]) -> Breakdown {
        let mut terms = self.modifiers(names);
        if let [only] = terms.0.as_mut_slice() {
            only.label += &format!(" ({} doubled)", plain(only.value));
            only.value *= 2;
        }
        terms
    }

    /// Each attribute's modifier, once.
    pub fn modifiers(&self, names: &[String]) -> Breakdown {
        let term = |name: &String| match self.attribute(name) {
            Some(attribute) => Term::new(attribute.name.as_str(), attribute.modifier),
            None => Term::new(name.as_str(), 0).ignored("not on this sheet"),
        };
        Breakdown(names.iter().map(term).collect())
    }

    /// The attributes for a one-tap roll: those last used, else our suggestion, else the first.
    pub fn usual_attributes(&self, skill: Option<&Skill>) -> Vec<String> {
        let model = skill.and_then(|skill| {
            skill.sample().or(SAMPLES.iter().find(|sample| sample.category == skill.category()))
        });
        let suggested = model.and_then(|sample| self.attribute(sample.attribute));
        match (skill.map_or(&[][..], |skill| &skill.attributes), suggested) {
            (last, Some(suggested)) if !self.has_all(last) => vec![suggested.name.clone()],
            (last, _) => self.attributes_or_first(last),
        }
    }

    /// `names` while the sheet has them, and else its first attribute.
    pub fn attributes_or_first(&self, names: &[String]) -> Vec<String> {
        if self.has_all(names) {
            names.to_vec()
        } else {
            self.attribute_names().into_iter().take(1).collect()
        }
    }

    fn has_all(&self, names: &[String]) -> bool {
        !names.is_empty() && names.iter().all(|name| self.attribute(name).is_some())
    }

    pub fn remember_attributes(&mut self, title: &str, attributes: &[String]) {
        for skill in self.skills.iter_mut().filter(|skill| same(&skill.title(), title)) {
            skill.attributes = attributes.to_vec();
        }
    }
}

/// Marks all but the first of the highest terms as not counting.
pub(super) fn best_counts(mut terms: Vec<Term>) -> Vec<Term> {
    let best = (0..terms.len()).min_by_key(|&index| -terms[index].value);
    for (index, term) in terms.iter_mut().enumerate() {
        if Some(index) != best {
            "only the best skill counts".clone_into(&mut term.ignored);
        }
    }
    terms
}
