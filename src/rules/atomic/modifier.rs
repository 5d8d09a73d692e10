//! The GM's modifier for one roll.

use crate::rules::names::named;

named! {
    /// ```
    /// # use skillwright::rules::atomic::modifier::Modifier;
    /// let tier = 3;
    /// assert_eq!(Modifier::MajorPenalty.value(tier), -6);
    /// ```
    Modifier {
        MinorBonus = "Minor bonus",
        MajorBonus = "Major bonus",
        SuperiorBonus = "Superior bonus",
        MinorPenalty = "Minor penalty",
        MajorPenalty = "Major penalty",
        SuperiorPenalty = "Superior penalty",
    }
}

impl Modifier {
    pub fn per_tier(self) -> i32 {
        match self {
            Self::MinorBonus => 1,
            Self::MajorBonus => 2,
            Self::SuperiorBonus => 5,
            Self::MinorPenalty => -1,
            Self::MajorPenalty => -2,
            Self::SuperiorPenalty => -5,
        }
    }

    pub fn value(self, rollers_tier: i32) -> i32 {
        self.per_tier() * rollers_tier
    }
}
