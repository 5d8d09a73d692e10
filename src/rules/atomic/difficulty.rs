//! Atomic's two scales of difficulty.

use crate::rules::names::{Named, named};

named! {
    /// The scale that grows with the character.
    ///
    /// ```
    /// # use skillwright::rules::atomic::{Difficulty, Sheet};
    /// let sheet = Sheet { level: 7, ..Sheet::new(Default::default()) };
    /// assert_eq!(sheet.scaled(Difficulty::Hard).total(), 34);
    /// ```
    Difficulty { Easy, Moderate, Hard }
}

named! {
    /// The scale that is the same for everyone.
    ///
    /// ```
    /// # use skillwright::rules::atomic::LadderStep;
    /// assert_eq!(LadderStep::Hard.label(), "Fixed 30 (Hard)");
    /// ```
    LadderStep {
        Trivial,
        VeryEasy = "Very Easy",
        Easy,
        Difficult,
        Hard,
        VeryHard = "Very Hard",
        ExtremelyHard = "Extremely Hard",
        NearlyImpossible = "Nearly Impossible",
        AlmostImpossible = "Almost Impossible",
        Impossible,
    }
}

impl Difficulty {
    pub fn base(self) -> i32 {
        match self {
            Self::Easy => 5,
            Self::Moderate => 15,
            Self::Hard => 25,
        }
    }
}

impl LadderStep {
    pub fn number(self) -> i32 {
        match self {
            Self::Trivial => 5,
            Self::VeryEasy => 10,
            Self::Easy => 15,
            Self::Difficult => 20,
            Self::Hard => 30,
            Self::VeryHard => 40,
            Self::ExtremelyHard => 50,
            Self::NearlyImpossible => 65,
            Self::AlmostImpossible => 80,
            Self::Impossible => 95,
        }
    }

    /// "Fixed 15 (Easy)". A plain "Easy 15" would read as a scaled target.
    pub fn label(self) -> String {
        format!("Fixed {} ({})", self.number(), self.name())
    }
}
