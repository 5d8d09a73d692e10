//! Named bonuses and penalties, and which of them stack.

use super::{BonusKind, Skill, Stat};
use crate::rules::{
    breakdown::{Term, signed},
    id::{BonusId, Id, KitItemId, listed},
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
    /// `amount`, `skill` and `stat` make its first [`Effect`], and `more` holds the rest.
    #[serde(skip_serializing_if = "is_default")]
    pub skill: Option<Skill>,
    #[serde(skip_serializing_if = "is_default")]
    pub stat: Option<Stat>,
    #[serde(skip_serializing_if = "is_default")]
    pub more: Vec<Effect>,
    /// The kit's entry that this gives effects to, which another device may have renamed.
    #[serde(rename = "kitItem", skip_serializing_if = "Option::is_none")]
    pub kit_item: Option<KitItemId>,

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
    /// An effect of +0 for each thing that an effect can apply to.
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
        match (self.stat, self.skill) {
            (Some(stat), _) => stat.name(),
            (None, Some(skill)) => skill.name(),
            (None, None) => "all skills",
        }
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
            kit_item: None,

            text: String::new(),
        }
    }

    /// "Elven cloak (Item)".
    pub fn label(&self) -> String {
        Label::Bonus { name: self.name.clone(), kind: self.kind }.to_string()
    }

    /// There is always at least one, though it may add nothing.
    pub fn effects(&self) -> Vec<Effect> {
        let mut effects = vec![Effect { amount: self.amount, skill: self.skill, stat: self.stat }];
        effects.extend(&self.more);
        effects
    }

    pub fn with_effects(self, effects: &[Effect]) -> Self {
        let Effect { amount, skill, stat } = effects.first().copied().unwrap_or_default();
        Self { amount, skill, stat, more: effects.iter().skip(1).copied().collect(), ..self }
    }

    /// "+2 to Subterfuge, +1 to Speed".
    pub fn effect(&self) -> String {
        let nonzero = self.effects().into_iter().filter(|effect| effect.amount != 0);
        let each: Vec<_> = nonzero
            .map(|effect| format!("{} to {}", signed(effect.amount), effect.subject()))
            .collect();
        or(&each.join(", "), "No effect on your numbers").to_owned()
    }
}

/// A term for each effect that `applies`. Of each kind, only the greatest bonus and the worst
/// penalty count, and the first of them in a tie. GM bonuses always stack.
pub(super) fn terms<'a>(
    bonuses: impl Iterator<Item = &'a Bonus>,
    applies: impl Fn(&Effect) -> bool,
) -> Vec<Term> {
    let mut active = Vec::new();
    for bonus in bonuses {
        for effect in bonus.effects() {
            if effect.amount != 0 && applies(&effect) {
                active.push((bonus, effect.amount));
            }
        }
    }

    // For each kind and sign, the index in `active` of the effect that counts.
    let mut strongest = HashMap::new();
    for (index, &(bonus, amount)) in active.iter().enumerate() {
        let best = strongest.entry((bonus.kind, amount.signum())).or_insert(index);
        let (_, best_amount) = active[*best];
        if amount.abs() > best_amount.abs() {
            *best = index;
        }
    }

    let mut terms = Vec::new();
    for (index, &(bonus, amount)) in active.iter().enumerate() {
        let term = Term::new(Label::Bonus { name: bonus.name.clone(), kind: bonus.kind }, amount);
        let best = strongest[&(bonus.kind, amount.signum())];
        if best == index || bonus.kind == BonusKind::Gm {
            terms.push(term);
        } else {
            let (stronger, _) = active[best];
            let reason = Label::DoesNotStack { name: stronger.name.clone(), kind: stronger.kind };
            terms.push(term.ignored(reason));
        }
    }
    terms
}
