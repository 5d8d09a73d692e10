//! A suggested Power. Each has one die at level 1 and grows, so it is legal at every level.

use crate::rules::{
    atomic::{Archetype, Growth, Power, PowerEffect, Recharge},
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
        Self { name, text, kind, does, recharge, dice: None, range: 1, targets: 1 }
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

    pub fn power(&self) -> Power {
        Power {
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
