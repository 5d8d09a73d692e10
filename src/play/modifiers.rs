//! What is added to one roll only.

use crate::rules::{
    atomic::{aid, modifier::Modifier},
    breakdown::Term,
    game::Sheet,
    names::{Named, is_default},
};
use serde::Serialize;
use std::collections::BTreeSet;

/// Aid from a helper who rolled elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct ToldAid {
    pub tier: i32,
    pub passed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Modifiers {
    /// Atomic's, which grow with the roller's Tier.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub gm: BTreeSet<Modifier>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aid: Option<ToldAid>,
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

    pub fn terms(&self, sheet: &Sheet) -> Vec<Term> {
        let mut terms = Vec::new();
        if let Sheet::Atomic(sheet) = sheet {
            terms.extend(
                self.gm
                    .iter()
                    .map(|modifier| Term::new(modifier.name(), modifier.value(sheet.tier()))),
            );
            terms.extend(self.aid.map(|told| aid::term(sheet, told.tier, told.passed)));
        }
        terms.extend((self.extra != 0).then(|| Term::new("modifier", self.extra)));
        terms
    }
}
