//! The stat block that follows from an NPC's level, rank, Archetype and Style.

use super::{Archetype, Rank, Settings, Sheet, Style, Trait, Traits};
use crate::rules::names::Named;

/// The most that a sheet can hold.
const HIGHEST_TRAIT: i32 = 200;

impl Sheet {
    /// An NPC with no trained skill, whose Archetype's Trait takes half the points.
    ///
    /// ```
    /// # use skillwright::rules::atomic::{Archetype, Rank, Sheet, Stat, Style};
    /// let grunt = Sheet::npc(Default::default(), 2, Rank::Grunt, Archetype::Combatant, Style::Aggressor);
    /// assert_eq!((grunt.traits.0, grunt.stat(Stat::HitPoints).total()), ([5, 3, 2], 21));
    /// ```
    pub fn npc(settings: Settings, level: i32, rank: Rank, kind: Archetype, style: Style) -> Self {
        let sheet = Self {
            level,
            rank: Some(rank),
            archetype: Some(kind),
            style: Some(style),
            ..Self::new(settings)
        };
        Self { traits: sheet.default_traits(), ..sheet }
    }

    /// Changes an NPC's level, rank or the like. Its Traits follow, unless they were set by hand.
    pub fn edit_npc(&mut self, change: impl FnOnce(&mut Self)) {
        let has_default_traits = self.rank.is_some() && self.traits == self.default_traits();
        change(self);
        if has_default_traits {
            self.traits = self.default_traits();
        }
    }

    /// A monster at another level or rank. It is our ruling that Traits which were set by hand keep
    /// their proportions, and that so do the dice of a Power which gains none by itself.
    pub fn use_as(&mut self, level: i32, rank: Option<Rank>) {
        let (old_level, old_budget) = (self.level, self.trait_budget());
        let has_default_traits = self.traits == self.default_traits();
        (self.level, self.rank) = (level, rank);
        let budget = self.trait_budget();
        self.traits =
            match has_default_traits {
                true => self.default_traits(),
                false => Traits(self.traits.0.map(|score| {
                    ((score * budget + old_budget / 2) / old_budget).min(HIGHEST_TRAIT)
                })),
            };
        for power in self.powers.iter_mut().filter(|power| power.grows.is_none()) {
            power.dice = power.dice.as_ref().map(|dice| dice.scaled(old_level, level));
        }
    }

    /// The Archetype's Trait takes half the points, rounded up, and the other two split the rest.
    fn default_traits(&self) -> Traits {
        let main = self.archetype.map_or(Trait::Body, Archetype::source);
        let rest = self.trait_budget() / 2;
        let mut traits = Traits::default();
        traits[main] = self.trait_budget() - rest;
        let others = Trait::ALL.iter().filter(|other| **other != main);
        for (&other, share) in others.zip([rest - rest / 2, rest / 2]) {
            traits[other] = share;
        }
        traits
    }
}
