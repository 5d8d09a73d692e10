//! A sheet's Powers: their dice, spending them, and the rests that recharge them.

use super::{Archetype, Power, PowerEffect, Recharge, Rest, Sheet};
use crate::rules::{
    damage::Damage,
    id::{ById, PowerId},
    names::Named,
};

impl Sheet {
    /// Adds a Power of the character's own kind, charged even where a removed namesake was spent.
    pub fn add_power(&mut self, name: &str) -> PowerId {
        let id = self.powers.add(Power::new(name, self.archetype.unwrap_or(Archetype::Combatant)));
        self.play.spent.remove(&id);
        id
    }

    /// A Power's dice with the Damage or the Healing that the character adds.
    pub fn dice_of(&self, power: &Power) -> Option<Damage> {
        match power.does {
            PowerEffect::Attack => Some(self.boosted(power.dice.clone()?, power.kind.damage())),
            PowerEffect::Healing => {
                Some(self.boosted(power.dice.clone().unwrap_or_default(), power.kind.healing()))
            }
            PowerEffect::Other => None,
        }
    }

    /// [`Power::nature`] with all that the character adds.
    pub fn nature_of(&self, power: &Power) -> String {
        power.nature_with(self.dice_of(power).as_ref().map(Damage::brief))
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
        let outlasts = |power: &Power| power.recharge.index() > rest.index() + 1;
        self.play.spent.retain(|id| self.powers.by_id(id).is_some_and(outlasts));
        self.play.conditions.retain(|condition| condition.is_detriment());
    }
}
