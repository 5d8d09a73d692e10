//! An NPC's rank, and what it adds to a stat block.

use super::Stat;
use crate::rules::names::named;

named! {
    /// How much of a fight an NPC gives a party of three to five.
    ///
    /// ```
    /// # use skillwright::rules::atomic::{Rank, Sheet};
    /// let minion = Sheet { rank: Some(Rank::Minion), ..Sheet::new(Default::default()) };
    /// assert_eq!(minion.hit_points().max, 1);
    /// ```
    Rank { Minion, Grunt, Specialist, Champion, Boss }
}

impl Rank {
    pub fn good_for(self) -> &'static str {
        match self {
            Self::Minion => "Falls to one hit",
            Self::Grunt => "Half the Hit Points",
            Self::Specialist => "A hero's Traits and Hit Points",
            Self::Champion => "Twice the Hit Points",
            Self::Boss => "Three times the Hit Points",
        }
    }

    /// What one costs in the publisher's encounter calculator.
    pub fn encounter_cost(self) -> i32 {
        match self {
            Self::Minion => 2,
            Self::Grunt => 5,
            Self::Specialist => 10,
            Self::Champion => 25,
            Self::Boss => 50,
        }
    }

    /// Its Trait points, before the level is added.
    pub(super) fn trait_base(self) -> i32 {
        match self {
            Self::Minion => 5,
            Self::Grunt => 8,
            Self::Specialist => 11,
            Self::Champion => 14,
            Self::Boss => 17,
        }
    }

    /// What it adds to `stat`, which is `usual` for a player's character.
    pub(super) fn effect(self, stat: Stat, usual: i32, tier: i32) -> i32 {
        let gains_tiers = Stat::Attacks.covers(stat)
            || Stat::Defenses.covers(stat)
            || Stat::DAMAGE_AND_HEALING.contains(&stat);
        match stat {
            Stat::HitPoints => percent_of(usual, self.hit_points_percent()) - usual,
            Stat::Speed => tier,
            _ if gains_tiers => percent_of(tier, self.tier_percent()),
            _ => 0,
        }
    }

    /// Its Hit Points, as a percentage of a player character's.
    fn hit_points_percent(self) -> i32 {
        match self {
            Self::Minion => 0,
            Self::Grunt => 50,
            Self::Specialist => 100,
            Self::Champion => 200,
            Self::Boss => 300,
        }
    }

    /// What it adds to Attacks, Defenses, Damage and Healing, as a percentage of its Tier.
    fn tier_percent(self) -> i32 {
        match self {
            Self::Minion => 100,
            Self::Grunt => 150,
            Self::Specialist => 200,
            Self::Champion => 250,
            Self::Boss => 300,
        }
    }
}

/// Halves round up.
fn percent_of(number: i32, percent: i32) -> i32 {
    (i64::from(number) * i64::from(percent) + 50).div_euclid(100) as i32
}
