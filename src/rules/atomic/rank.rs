//! An NPC's rank, and what it adds to a stat block.

use super::Stat;
use crate::rules::names::{Named, named};

named! {
    /// How much of a fight an NPC gives a party of three to five.
    ///
    /// ```
    /// # use skillwright::rules::atomic::{Rank, Sheet};
    /// let minion = Sheet { rank: Some(Rank::Minion), ..Sheet::new(Default::default()) };
    /// assert_eq!(minion.hit_points().most, 1);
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

    /// Its Trait points, less the level.
    pub(super) fn trait_base(self) -> i32 {
        [5, 8, 11, 14, 17][self.index()]
    }

    /// What it adds to `stat`, which is `usual` for a player's character.
    pub(super) fn effect(self, stat: Stat, usual: i32, tier: i32) -> i32 {
        let halves = |number: i32, halves: i32| (number * halves + 1).div_euclid(2);
        let is_fought_with = Stat::Attacks.covers(stat)
            || Stat::Defenses.covers(stat)
            || Stat::EFFECTS.contains(&stat);
        match stat {
            Stat::HitPoints => halves(usual, [0, 1, 2, 4, 6][self.index()]) - usual,
            Stat::Speed => tier,
            _ if is_fought_with => halves(tier, [2, 3, 4, 5, 6][self.index()]),
            _ => 0,
        }
    }
}
