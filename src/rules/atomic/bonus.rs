//! Named bonuses and penalties, and which of them stack.

use super::{BonusKind, Skill, Stat};
use crate::rules::{
    breakdown::{Term, signed},
    id::{BonusId, Id, listed},
    label::Label,
    names::{Named, is_default, or},
};
use serde::Serialize;
use std::collections::HashMap;

/// ```
/// # use skillwright::rules::atomic::{Bonus, BonusKind, Sheet, Skill};
/// let item = |name, amount| Bonus { kind: BonusKind::Item, amount, ..Bonus::new(name) };
/// let mut sheet = Sheet::new(Default::default());
/// sheet.add_bonus(item("Ring", 1));
/// sheet.add_bonus(item("Cloak", 2));
/// assert_eq!(sheet.bonus(Skill::Social).total(), 2, "Items do not stack");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Bonus {
    #[serde(skip)]
    pub id: BonusId,
    pub name: String,
    pub kind: BonusKind,
    pub amount: i32,
    /// With `amount` and `stat`, its first [`Effect`].
    #[serde(skip_serializing_if = "is_default")]
    pub skill: Option<Skill>,
    #[serde(skip_serializing_if = "is_default")]
    pub stat: Option<Stat>,
    #[serde(skip_serializing_if = "is_default")]
    pub more: Vec<Effect>,
    #[serde(skip_serializing_if = "is_default")]
    pub text: String,
}

/// An amount added to one skill, to one battle number, or with neither to all skills.
///
/// ```
/// # use skillwright::rules::atomic::{Effect, Skill};
/// let boots = Effect { amount: 2, skill: Some(Skill::Athletics), stat: None };
/// assert!(boots.is_on(Skill::Athletics) && !boots.is_on(Skill::Social));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Effect {
    pub amount: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub skill: Option<Skill>,
    #[serde(skip_serializing_if = "is_default")]
    pub stat: Option<Stat>,
}

impl Effect {
    /// One that adds nothing, for each thing that an effect can apply to.
    pub fn blanks() -> impl Iterator<Item = Self> {
        let skills = Skill::ALL.iter().map(|&skill| Self { skill: Some(skill), ..Self::default() });
        let stats = Stat::ALL.iter().map(|&stat| Self { stat: Some(stat), ..Self::default() });
        [Self::default()].into_iter().chain(skills).chain(stats)
    }

    pub fn is_on(self, skill: Skill) -> bool {
        self.stat.is_none() && self.skill.is_none_or(|only| only == skill)
    }

    /// What it applies to.
    pub fn subject(self) -> &'static str {
        self.stat.map(Named::name).or(self.skill.map(Named::name)).unwrap_or("all skills")
    }
}

listed!(Bonus, BonusId, |bonus| bonus.name.as_str());

impl Bonus {
    /// An item that gives +1 to all skills.
    pub fn new(name: &str) -> Self {
        let id = BonusId::of_name(name);
        Self {
            id,
            name: name.to_owned(),
            kind: BonusKind::Item,
            amount: 1,
            skill: None,
            stat: None,
            more: Vec::new(),
            text: String::new(),
        }
    }

    /// "Elven cloak (Item)".
    pub fn label(&self) -> String {
        Label::Bonus { name: self.name.clone(), kind: self.kind }.to_string()
    }

    /// There is always at least one, though it may add nothing.
    pub fn effects(&self) -> Vec<Effect> {
        [&[Effect { amount: self.amount, skill: self.skill, stat: self.stat }], &self.more[..]]
            .concat()
    }

    pub fn with_effects(self, effects: &[Effect]) -> Self {
        let Effect { amount, skill, stat } = effects.first().copied().unwrap_or_default();
        Self { amount, skill, stat, more: effects.iter().skip(1).copied().collect(), ..self }
    }

    /// "+2 to Subterfuge, +1 to Speed".
    pub fn effect(&self) -> String {
        let real = self.effects().into_iter().filter(|effect| effect.amount != 0);
        let each: Vec<_> = real
            .map(|effect| format!("{} to {}", signed(effect.amount), effect.subject()))
            .collect();
        or(&each.join(", "), "Changes no number").to_owned()
    }
}

/// A term for each effect that `applies`. Within a kind only the greatest bonus and the worst
/// penalty count, the first of equals; a GM's all count.
pub(super) fn terms<'a>(
    bonuses: impl Iterator<Item = &'a Bonus>,
    applies: impl Fn(&Effect) -> bool,
) -> Vec<Term> {
    let each =
        bonuses.flat_map(|bonus| bonus.effects().into_iter().map(move |effect| (bonus, effect)));
    let active: Vec<_> = each.filter(|(_, effect)| effect.amount != 0 && applies(effect)).collect();
    let group = |index: usize| (active[index].0.kind, active[index].1.amount.signum());
    let mut strongest = HashMap::new();
    for (index, (_, effect)) in active.iter().enumerate() {
        let best = strongest.entry(group(index)).or_insert(index);
        if effect.amount.abs() > active[*best].1.amount.abs() {
            *best = index;
        }
    }
    let term = |(index, (bonus, effect)): (usize, &(&Bonus, Effect))| {
        let term =
            Term::new(Label::Bonus { name: bonus.name.clone(), kind: bonus.kind }, effect.amount);
        match strongest
            .get(&group(index))
            .filter(|best| **best != index && bonus.kind != BonusKind::Gm)
        {
            Some(&best) => {
                let stronger = active[best].0;
                term.ignored(Label::DoesNotStack {
                    name: stronger.name.clone(),
                    kind: stronger.kind,
                })
            }
            None => term,
        }
    };
    active.iter().enumerate().map(term).collect()
}
