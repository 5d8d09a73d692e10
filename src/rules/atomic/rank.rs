//! An NPC's rank, and the stat block that follows from it.

use super::{Archetype, Settings, Sheet, Stat, Style, Trait, Traits};
use crate::rules::names::{Named, named};

named! {
    /// How much of a fight an NPC gives a party of three to five.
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

impl Sheet {
    /// An NPC with no trained skill, whose Archetype's Trait takes half the points.
    ///
    /// ```
    /// # use skillwright::rules::atomic::{Archetype, Rank, Sheet, Stat, Style};
    /// let grunt = Sheet::npc(Default::default(), 2, Rank::Grunt, Archetype::Combatant, Style::Aggressor);
    /// assert_eq!((grunt.traits.0, grunt.stat(Stat::HitPoints).total()), ([5, 3, 2], 21));
    /// ```
    pub fn npc(settings: Settings, level: i32, rank: Rank, kind: Archetype, style: Style) -> Self {
        let (rank, archetype, style) = (Some(rank), Some(kind), Some(style));
        let sheet = Self { level, rank, archetype, style, ..Self::new(settings) };
        Self { traits: sheet.stock_traits(), ..sheet }
    }

    /// Changes what an NPC is. Its Traits follow, unless someone has set them by hand.
    pub fn reshape(&mut self, change: impl FnOnce(&mut Self)) {
        let is_stock = self.rank.is_some() && self.traits == self.stock_traits();
        change(self);
        if is_stock {
            self.traits = self.stock_traits();
        }
    }

    fn stock_traits(&self) -> Traits {
        let total = self.trait_budget();
        let (main, rest) = (self.archetype.map_or(Trait::Body, Archetype::source), total / 2);
        let mut shares = [rest - rest / 2, rest / 2].into_iter();
        let share = |index| if index == main.index() { Some(total - rest) } else { shares.next() };
        Traits(std::array::from_fn(share).map(Option::unwrap_or_default))
    }
}
