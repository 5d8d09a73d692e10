//! What new levels bring, and what one more point would do.

use super::{Archetype, Call, Difficulty, Sheet, Skill, Stat, TargetChoice, Trait, Traits};
use crate::rules::{breakdown::signed, id::Listed, names::Named, odds::Chance};

/// As much of a sheet from before a level-up as it takes to work out what has been gained since.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BeforeLevelUp {
    pub level: i32,
    pub traits: [i32; 3],
}

/// Such as "Hit Points" and "+14".
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Gain {
    pub what: String,
    pub amount: String,
}

impl Sheet {
    pub fn before_level_up(&self) -> BeforeLevelUp {
        BeforeLevelUp { level: self.level, traits: self.traits.0 }
    }

    /// Which gains are listed depends only on the two levels, so spending a point adds no row.
    pub fn gains_since(&self, before: BeforeLevelUp) -> Vec<Gain> {
        if before.level >= self.level {
            return Vec::new();
        }
        let now = self.without_conditions();
        let old = Self { level: before.level, traits: Traits(before.traits), ..now.clone() };
        let mut gains = Vec::new();
        let mut add =
            |what: &str, amount: String| gains.push(Gain { what: what.to_owned(), amount });

        let only_levels = Self { level: now.level, ..old.clone() };
        for stat in [Stat::HitPoints].into_iter().chain(Stat::DAMAGE_AND_HEALING) {
            if only_levels.stat(stat).total() > old.stat(stat).total() {
                add(stat.name(), signed(now.stat(stat).total() - old.stat(stat).total()));
            }
        }
        let levels = now.level - old.level;
        add(if levels == 1 { "Specialty" } else { "Specialties" }, signed(levels));
        if now.tier() > old.tier() {
            add("Tier", signed(now.tier() - old.tier()));
            add("Basic Attacks", now.basic_dice().to_string());
        }
        for power in &now.powers {
            if let Some(dice) = power.dice_at(now.level)
                && Some(&dice) != power.dice_at(old.level).as_ref()
            {
                add(&power.title(), dice.to_string());
            }
        }
        gains
    }

    /// `None` if no point is left, or the Trait is at its cap.
    pub fn with_trait_point(&self, source: Trait) -> Option<Self> {
        let mut raised = self.clone();
        raised.traits[source] += 1;
        (raised.trait_points_left() >= 0 && raised.traits[source] <= raised.trait_cap())
            .then_some(raised)
    }

    /// `None` if no point is left, or the skill is at its cap.
    pub fn with_skill_point(&self, skill: Skill) -> Option<Self> {
        let mut raised = self.clone();
        raised.points[skill] += 1;
        (raised.skill_points_left() >= 0 && raised.points[skill] <= raised.level).then_some(raised)
    }

    /// With no conditions, since points outlast them.
    pub fn chance_at_moderate(&self, skill: Skill) -> Chance {
        let call = Call { skill, or: None, target: TargetChoice::Scaled(Difficulty::Moderate) };
        self.without_conditions().check(&call).chance().unwrap_or(Chance::NEVER)
    }

    /// The chance that an attack with `source` hits an even foe.
    pub fn chance_to_hit_with(&self, source: Trait) -> Chance {
        self.chance_to_hit_even_foe(Archetype::ALL[source.index()])
    }
}
