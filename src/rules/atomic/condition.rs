//! The conditions that can affect a character.

use crate::rules::names::named;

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
        match self {
            Self::Advantage | Self::Cover => 1,
            Self::MajorCover => 2,
            Self::Disadvantage | Self::MinorDetriment => -1,
            Self::ModerateDetriment => -2,
        }
    }

    pub fn is_detriment(self) -> bool {
        matches!(self, Self::MinorDetriment | Self::ModerateDetriment)
    }

    /// The condition that this one replaces, since the two never apply together.
    pub fn replaces(self) -> Self {
        match self {
            Self::Advantage => Self::Disadvantage,
            Self::Disadvantage => Self::Advantage,
            Self::Cover => Self::MajorCover,
            Self::MajorCover => Self::Cover,
            Self::MinorDetriment => Self::ModerateDetriment,
            Self::ModerateDetriment => Self::MinorDetriment,
        }
    }
}
