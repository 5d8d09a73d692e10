//! A sheet's Powers: their dice, spending them, and the rests that recharge them.

use super::{Archetype, Power, PowerEffect, Recharge, Rest, Sheet};
use crate::rules::{
    damage::Damage,
    id::{ById, PowerId},
};

impl Sheet {
    /// A Power to fill in: an attack of the character's Archetype on one target.
    pub fn blank_power(&self, name: &str) -> Power {
        let kind = self.archetype.unwrap_or(Archetype::Combatant);
        Power { range: Some(1), targets: Some(1), ..Power::new(name, kind) }
    }

    /// Adds a Power, charged even if a removed namesake was spent.
    pub fn add_power(&mut self, power: Power) -> PowerId {
        let id = self.powers.add(power);
        self.play.spent.remove(&id);
        id
    }

    /// A Power's dice with the Damage or the Healing that the character adds.
    pub fn dice_of(&self, power: &Power) -> Option<Damage> {
        match power.does {
            PowerEffect::Attack => {
                Some(self.dice_plus_stat(power.dice_at(self.level)?, power.kind.damage()))
            }
            PowerEffect::Healing => Some(self.dice_plus_stat(
                power.dice_at(self.level).unwrap_or_default(),
                power.kind.healing(),
            )),
            PowerEffect::Other => None,
        }
    }

    /// [`Power::summary`] with all that the character adds.
    pub fn power_summary(&self, power: &Power) -> String {
        power.summary_with(self.dice_of(power).as_ref().map(Damage::brief))
    }

    pub fn is_spent(&self, power: &Power) -> bool {
        power.recharge != Recharge::AtWill && self.play.spent.contains(&power.id)
    }

    pub fn spend(&mut self, id: &PowerId) {
        if self.powers.by_id(id).is_some_and(|power| power.recharge != Recharge::AtWill) {
            self.play.spent.insert(id.clone());
        }
    }

    pub fn rest(&mut self, rest: Rest) {
        self.recharge(rest);
        self.play.conditions.retain(|condition| condition.is_detriment());
    }

    pub fn recharge(&mut self, rest: Rest) {
        let stays_spent = |power: &Power| !rest.recharges(power.recharge);
        self.play.spent.retain(|id| self.powers.by_id(id).is_some_and(stays_spent));
    }
}
