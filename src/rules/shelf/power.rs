//! A suggested Power. Each has one die at level 1 and grows, so it is legal at every level.

use crate::rules::{
    atomic::{Archetype, Condition, Growth, Power, PowerEffect, Recharge},
    condition::{AnyCondition, HitDuration, OnHit},
    dice::Dice,
};

#[derive(Debug, PartialEq, Eq)]
pub struct SuggestedPower {
    pub(super) name: &'static str,
    pub(super) text: &'static str,
    pub(super) kind: Archetype,
    does: PowerEffect,
    recharge: Recharge,
    /// The sides of its dice, and how often it gains one.
    dice: Option<(i32, Growth)>,
    range: i32,
    targets: i32,
    on_hit: Option<(Leaves, HitDuration)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Leaves {
    Condition(Condition),
    Tag(&'static str),
}

impl SuggestedPower {
    /// A Power with no roll, for one target in the next space.
    pub(super) const fn new(
        name: &'static str,
        kind: Archetype,
        recharge: Recharge,
        text: &'static str,
    ) -> Self {
        let does = PowerEffect::Other;
        Self { name, text, kind, does, recharge, dice: None, range: 1, targets: 1, on_hit: None }
    }

    pub(super) const fn deals(self, sides: i32, growth: Growth) -> Self {
        Self { does: PowerEffect::Attack, dice: Some((sides, growth)), ..self }
    }

    pub(super) const fn heals(self, sides: i32, growth: Growth) -> Self {
        Self { does: PowerEffect::Healing, dice: Some((sides, growth)), ..self }
    }

    pub(super) const fn range(self, range: i32) -> Self {
        Self { range, ..self }
    }

    pub(super) const fn targets(self, targets: i32) -> Self {
        Self { targets, ..self }
    }

    pub(super) const fn on_hit(self, leaves: Leaves, lasts: HitDuration) -> Self {
        Self { on_hit: Some((leaves, lasts)), ..self }
    }

    pub fn power(&self) -> Power {
        let on_hit = self.on_hit.map(|(leaves, lasts)| {
            let condition = match leaves {
                Leaves::Condition(condition) => AnyCondition::Condition(condition),
                Leaves::Tag(tag) => AnyCondition::Tag(tag.to_owned()),
            };
            OnHit { condition, lasts }
        });
        Power {
            on_hit,
            text: self.text.to_owned(),
            does: self.does,
            dice: self.dice.map(|(sides, _)| Dice::of(1, sides)),
            grows: self.dice.map(|(_, growth)| growth),
            range: Some(self.range),
            targets: Some(self.targets),
            recharge: self.recharge,
            ..Power::new(self.name, self.kind)
        }
    }
}
