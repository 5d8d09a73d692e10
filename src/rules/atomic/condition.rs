//! What a character can be under.

use crate::rules::names::{Named, named};

named! {
    /// ```
    /// # use skillwright::rules::atomic::{Condition, Sheet};
    /// let mut sheet = Sheet::new(Default::default());
    /// sheet.toggle(Condition::Cover);
    /// sheet.toggle(Condition::MajorCover);
    /// assert_eq!(sheet.play.conditions, [Condition::MajorCover].into());
    /// ```
    Condition {
        Advantage = "Tactical Advantage",
        Disadvantage = "Tactical Disadvantage",
        Cover,
        MajorCover = "Major cover",
        MinorDetriment = "Minor Detriment",
        ModerateDetriment = "Moderate Detriment",
    }
}

impl Condition {
    /// How many Tiers it adds.
    pub(super) fn tiers(self) -> i32 {
        [1, -1, 1, 2, -1, -2][self.index()]
    }

    pub fn is_detriment(self) -> bool {
        matches!(self, Self::MinorDetriment | Self::ModerateDetriment)
    }

    /// The other of its pair, which it replaces.
    pub(super) fn rival(self) -> Self {
        Self::ALL[self.index() ^ 1]
    }
}
