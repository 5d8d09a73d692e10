//! The stat block that follows from an NPC's level, rank, Archetype and Style.

use super::{Archetype, Rank, Settings, Sheet, Style, Trait, Traits};
use crate::rules::names::Named;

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
