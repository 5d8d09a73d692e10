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
        [5, 15, 25][self.index()]
    }
}

impl LadderStep {
    pub fn number(self) -> i32 {
        [5, 10, 15, 20, 30, 40, 50, 65, 80, 95][self.index()]
    }

    /// Never of the form "Easy 15", which would read as a scaled target.
    pub fn label(self) -> String {
        format!("Fixed {} ({})", self.number(), self.name())
    }
}
