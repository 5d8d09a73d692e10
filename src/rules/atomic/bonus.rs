//! Named bonuses and penalties, and which of them stack.

use super::Skill;
use crate::rules::{
    breakdown::{Term, signed},
    id::{BonusId, Id, listed},
    names::{Named, named, or},
};
use serde::Serialize;

named! {
    BonusKind {
        Specialty,
        Item,
        Power,
        Environment,
        Gm = "GM",
    }
}

impl BonusKind {
    /// Whether it stays with a character from level to level, unlike the weather or a GM's whim.
    pub fn lasts(self) -> bool {
        matches!(self, Self::Specialty | Self::Item)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Bonus {
    #[serde(skip)]
    pub id: BonusId,
    pub name: String,
    pub kind: BonusKind,
    pub amount: i32,
    /// `None` for all skills.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<Skill>,
}

listed!(Bonus, BonusId, |bonus| bonus.name.as_str());

impl Bonus {
    /// An item that gives +1 to all skills.
    pub fn new(name: &str) -> Self {
        let id = BonusId::of_name(name);
        Self { id, name: name.to_owned(), kind: BonusKind::Item, amount: 1, skill: None }
    }

    /// "Elven cloak (Item)".
    pub fn label(&self) -> String {
        format!("{} ({})", or(&self.name, "Unnamed"), self.kind.name())
    }

    /// "+2 to Subterfuge".
    pub fn effect(&self) -> String {
        format!("{} to {}", signed(self.amount), self.skill.map_or("all skills", Named::name))
    }
}

/// A term for each bonus that applies to `skill`. Within a kind only the greatest bonus
/// and the worst penalty count, the first of equals; a GM's all count.
pub(super) fn terms<'a>(bonuses: impl Iterator<Item = &'a Bonus>, skill: Skill) -> Vec<Term> {
    let applies =
        |bonus: &&Bonus| bonus.amount != 0 && bonus.skill.is_none_or(|only| only == skill);
    let active: Vec<_> = bonuses.filter(applies).collect();
    let term = |bonus: &&Bonus| {
        let strongest = active
            .iter()
            .filter(|rival| {
                rival.kind == bonus.kind && rival.amount.signum() == bonus.amount.signum()
            })
            .min_by_key(|rival| -rival.amount.abs())
            .filter(|rival| bonus.kind != BonusKind::Gm && rival.id != bonus.id);
        let term = Term::new(bonus.label(), bonus.amount);
        match strongest {
            Some(rival) => term.ignored(format!("doesn't stack with {}", rival.label())),
            None => term,
        }
    };
    active.iter().map(term).collect()
}
