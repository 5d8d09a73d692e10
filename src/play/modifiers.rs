//! What is added to one roll only.

use crate::rules::{
    atomic::modifier::Modifier, breakdown::Term, game::Sheet, label::Word, names::is_default,
};
use serde::Serialize;
use std::collections::BTreeSet;

/// Aid from a helper who rolled elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct EnteredAid {
    pub tier: i32,
    pub passed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Modifiers {
    /// Atomic's, which grow with the roller's Tier.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub gm: BTreeSet<Modifier>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aid: Option<EnteredAid>,
    /// A plain number, as Arcade gives.
    #[serde(skip_serializing_if = "is_default")]
    pub extra: i32,
}

impl Modifiers {
    pub fn toggle(&mut self, modifier: Modifier) {
        if !self.gm.remove(&modifier) {
            self.gm.insert(modifier);
        }
    }

    /// Aid Another is for a skill check, so any other roll leaves it waiting.
    pub fn without_aid(&self) -> Self {
        Self { aid: None, ..self.clone() }
    }

    /// Adds those of `other`. Aid or a plain number that is already set stays as it is.
    pub fn add(&mut self, other: &Self) {
        self.gm.extend(&other.gm);
        self.aid = self.aid.or(other.aid);
        if self.extra == 0 {
            self.extra = other.extra;
        }
    }

    /// Those that are also in `other`.
    pub fn shared_with(&self, other: &Self) -> Self {
        self.except(&self.except(other))
    }

    /// Those that are not also in `other`.
    pub fn except(&self, other: &Self) -> Self {
        Self {
            gm: self.gm.difference(&other.gm).copied().collect(),
            aid: self.aid.filter(|_| self.aid != other.aid),
            extra: if self.extra == other.extra { 0 } else { self.extra },
        }
    }

    pub fn terms(&self, sheet: &Sheet) -> Vec<Term> {
        let mut terms: Vec<_> =
            self.gm.iter().filter_map(|modifier| sheet.modifier_term(*modifier)).collect();
        if let Some(aid) = self.aid {
            terms.extend(sheet.aid_term(aid.tier, aid.passed));
        }
        if self.extra != 0 {
            terms.push(Term::new(Word::Modifier, self.extra));
        }
        terms
    }
}
