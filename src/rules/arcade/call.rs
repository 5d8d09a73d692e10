//! An Arcade check: its attributes, its skills and its DC.

use super::{Settings, Sheet, Skill, feat_use::RolledFor};
use crate::rules::{
    breakdown::{Breakdown, Term},
    check::{Check, DieRule, Target},
    id::{AttributeId, Listed, Ref, SkillId, names_of},
    label::{Label, Word},
    names::joined,
};
use serde::Serialize;

pub const MODERATE_DC: i32 = 15;

pub const DCS: &[(&str, i32)] = &[
    ("Very Easy", 5),
    ("Easy", 10),
    ("Moderate", MODERATE_DC),
    ("Hard", 20),
    ("Very Hard", 25),
    ("Near-Impossible", 30),
];

/// ```
/// # use skillwright::rules::arcade::{Call, Sheet};
/// let mut sheet = Sheet::new(Default::default());
/// sheet.attributes[0].modifier = 4;
/// let attributes = vec![sheet.settings.attributes[0].clone()];
/// let call = Call { attributes, skills: Vec::new(), dc: Some(15) };
/// assert_eq!(sheet.check(&call).terms.total(), 8, "a lone attribute counts double");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Call {
    /// One, which counts double, or two.
    pub attributes: Vec<Ref<AttributeId>>,
    /// The skills allowed, of which the best counts.
    pub skills: Vec<Ref<SkillId>>,
    /// For an attack, the defence score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dc: Option<i32>,
}

impl Call {
    pub fn new(settings: &Settings) -> Self {
        let attributes = settings.attributes.iter().take(1).cloned().collect();
        Self { attributes, skills: Vec::new(), dc: Some(MODERATE_DC) }
    }

    /// Adds or removes an attribute. The last one can't be removed, and a third replaces the first.
    pub fn toggle_attribute(&mut self, attribute: Ref<AttributeId>) {
        let was_chosen = self.attributes.iter().any(|other| other.id == attribute.id);
        self.attributes.retain(|other| other.id != attribute.id);
        if !was_chosen || self.attributes.is_empty() {
            self.attributes.push(attribute);
        }
        while self.attributes.len() > 2 {
            self.attributes.remove(0);
        }
    }

    pub fn summary(&self) -> String {
        let dc = self.dc.map(|dc| format!("DC {dc}")).unwrap_or_default();
        joined(&[&names_of(&self.attributes, " and "), &names_of(&self.skills, " or "), &dc], ", ")
    }

    /// Takes the current names of the table's attributes and skills.
    pub fn relabel(&mut self, settings: &Settings) {
        for attribute in &mut self.attributes {
            if let Some(named) = settings.attribute(&attribute.id) {
                attribute.clone_from(named);
            }
        }
        for skill in &mut self.skills {
            if let Some(own) = settings.skills.iter().find(|own| own.is(skill)) {
                *skill = own.reference();
            }
        }
    }
}

impl Sheet {
    /// What a tap on `skill` rolls, or one on "No skill", before it has a DC.
    pub fn usual_call(&self, skill: Option<&Skill>) -> Call {
        let attributes = match skill {
            Some(skill) => self.usual_attributes(skill),
            None => self.no_skill_attributes(),
        };
        Call {
            attributes: self.attribute_refs(&attributes),
            skills: skill.map(Listed::reference).into_iter().collect(),
            dc: None,
        }
    }

    pub fn check(&self, call: &Call) -> Check {
        let (what, terms) = self.call_terms(call, RolledFor::Check);
        Check {
            what,
            terms,
            target: call.dc.map(|number| Target { label: Word::Dc.into(), number }),
            die_rule: DieRule::Arcade { criticals: self.settings.criticals },
        }
    }

    /// `call` made against a defence score.
    pub fn skill_attack(&self, call: &Call) -> Check {
        let (what, terms) = self.call_terms(call, RolledFor::SkillAttack);
        self.attack(what, terms, call.dc)
    }

    pub(super) fn attack(&self, what: Label, terms: Breakdown, defence: Option<i32>) -> Check {
        Check {
            what,
            terms,
            target: defence.map(|number| Target { label: Word::Defence.into(), number }),
            die_rule: DieRule::Attack { threshold: self.critical_threshold },
        }
    }

    /// What the roll is called, and what it adds.
    fn call_terms(&self, call: &Call, rolled_for: RolledFor) -> (Label, Breakdown) {
        let held = call.skills.iter().filter_map(|wanted| self.skill(wanted));
        let skills =
            only_best_counts(held.map(|skill| Term::new(skill.title(), skill.bonus)).collect());
        let what = match skills.iter().find(|term| term.counts()) {
            Some(best) => best.label.clone(),
            None if call.attributes.is_empty() => Word::NoSkill.into(),
            None => {
                Label::Attributes(call.attributes.iter().map(|each| each.name.clone()).collect())
            }
        };
        let own = |wanted: &Ref<AttributeId>| match self.attribute(wanted) {
            Some(own) => own.id.clone(),
            None => wanted.id.clone(),
        };
        let mut terms = self.attribute_bonus(&call.attributes.iter().map(own).collect::<Vec<_>>());
        terms.0.extend(skills);
        let is_allowed = |skill: &Skill| call.skills.iter().any(|wanted| skill.is(wanted));
        terms.0.extend(self.feat_terms(rolled_for, is_allowed));
        (what, terms)
    }
}

/// Marks all but the first of the highest terms as not counting.
pub(super) fn only_best_counts(mut terms: Vec<Term>) -> Vec<Term> {
    let best = (0..terms.len()).min_by_key(|&index| -terms[index].value);
    for (index, term) in terms.iter_mut().enumerate() {
        if Some(index) != best {
            term.ignored = Some(Word::OnlyBestSkill.into());
        }
    }
    terms
}
