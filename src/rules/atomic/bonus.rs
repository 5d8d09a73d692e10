//! Named bonuses and penalties, and which of them stack.

use super::Skill;
use crate::rules::{
    breakdown::Term,
    names::{Named, named, or},
};
use serde::Serialize;

named! {
    BonusKind {
        Specialty = "Specialty",
        Item = "Item",
        Power = "Power",
        Environment = "Environment",
        Gm = "GM",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Bonus {
    pub name: String,
    pub kind: BonusKind,
    pub amount: i32,
    /// `None` for all skills.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<Skill>,
    pub on: bool,
}

impl Default for Bonus {
    fn default() -> Self {
        Self { name: String::new(), kind: BonusKind::Item, amount: 1, skill: None, on: true }
    }
}

impl Bonus {
    /// "Elven cloak (Item)".
    pub fn label(&self) -> String {
        format!("{} ({})", or(&self.name, "Unnamed"), self.kind.name())
    }

    pub fn scope(&self) -> &'static str {
        self.skill.map_or("all skills", Named::name)
    }
}

/// A term for each bonus that is switched on for `skill`. Within a kind only the greatest bonus
/// and the worst penalty count, the first of equals; a GM's all count.
pub(super) fn terms(bonuses: &[Bonus], skill: Skill) -> Vec<Term> {
    let applies = |bonus: &&Bonus| {
        bonus.on && bonus.amount != 0 && bonus.skill.is_none_or(|only| only == skill)
    };
    let active: Vec<_> = bonuses.iter().filter(applies).collect();
    let term = |bonus: &&Bonus| {
        let strongest = active
            .iter()
            .filter(|rival| {
                rival.kind == bonus.kind && rival.amount.signum() == bonus.amount.signum()
            })
            .min_by_key(|rival| -rival.amount.abs())
            .filter(|rival| bonus.kind != BonusKind::Gm && !std::ptr::eq(**rival, *bonus));
        let term = Term::new(bonus.label(), bonus.amount);
        match strongest {
            Some(rival) => term.ignored(format!("doesn't stack with {}", rival.label())),
            None => term,
        }
    };
    active.iter().map(term).collect()
}
