//! A foe to measure attacks against when there is no real one.

use super::{Archetype, Power, PowerEffect, Rank, Sheet, Stat, Style};
use crate::rules::{check::Outcome, label::Label, odds::Chance};

impl Sheet {
    /// The average of the three Defenses of a Neutral Specialist of the same level. That rank has a
    /// hero's Traits and Hit Points.
    pub fn even_foes_defense(&self) -> i32 {
        let (rank, kind) = (Rank::Specialist, Archetype::Combatant);
        let foe = Self::npc(self.settings.clone(), self.level, rank, kind, Style::Neutral);
        let sum: i32 = Stat::DEFENSES.iter().map(|&stat| foe.stat(stat).total()).sum();
        (sum + 1) / 3
    }

    /// With no conditions, which would make a lasting choice look better or worse than it is.
    pub fn chance_to_hit_even_foe(&self, kind: Archetype) -> Chance {
        let defense = Some(self.even_foes_defense());
        let attack = self.without_conditions().attack(Label::BasicAttack(kind), kind, defense);
        Chance::of_one_die(&|die| Outcome::passes(attack.resolve(die)))
    }

    /// "55% to hit an even foe · 12.5 damage on average". Empty for a Power with no roll.
    pub fn power_outlook(&self, power: &Power) -> String {
        let average = self.without_conditions().dice_of(power).map(|dice| dice.average_text());
        let to_hit = || format!("{} to hit an even foe", self.chance_to_hit_even_foe(power.kind));
        match (power.does, average) {
            (PowerEffect::Attack, Some(average)) => {
                format!("{} · {average} damage on average", to_hit())
            }
            (PowerEffect::Attack, None) => to_hit(),
            (PowerEffect::Healing, Some(average)) => format!("Heals {average} on average"),
            (PowerEffect::Healing | PowerEffect::Other, _) => String::new(),
        }
    }
}
