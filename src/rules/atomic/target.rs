//! Atomic's two scales of difficulty.

use super::Sheet;
use crate::rules::{
    breakdown::Breakdown,
    check::Target,
    names::{Named, named},
};
use serde::Serialize;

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

/// What a check is rolled against, before it meets a character.
///
/// ```
/// # use skillwright::rules::atomic::{TargetChoice, Difficulty, Sheet};
/// let sheet = Sheet::new(Default::default());
/// assert_eq!(sheet.target(TargetChoice::Scaled(Difficulty::Moderate)).unwrap().number, 17);
/// assert_eq!(sheet.target(TargetChoice::None), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum TargetChoice {
    #[default]
    None,
    Scaled(Difficulty),
    Ladder(LadderStep),
    Number(i32),
}

impl TargetChoice {
    /// Every target that has a name.
    pub fn named() -> Vec<Self> {
        let scaled = Difficulty::ALL.iter().copied().map(Self::Scaled);
        scaled.chain(LadderStep::ALL.iter().copied().map(Self::Ladder)).collect()
    }

    /// The number, if it is a typed one.
    pub fn number(self) -> Option<i32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn label(self) -> String {
        match self {
            Self::None => "no target".to_owned(),
            Self::Scaled(difficulty) => difficulty.name().to_owned(),
            Self::Ladder(step) => step.label(),
            Self::Number(number) => format!("Target {number}"),
        }
    }
}

impl Sheet {
    pub fn scaled(&self, difficulty: Difficulty) -> Breakdown {
        let mut terms = Breakdown::default();
        terms.add("level", self.level);
        terms.add("Tier", self.tier());
        terms.add(&format!("{} base", difficulty.name()), difficulty.base());
        terms
    }

    pub fn target(&self, aim: TargetChoice) -> Option<Target> {
        let (label, number) = match aim {
            TargetChoice::None => return None,
            TargetChoice::Scaled(difficulty) => {
                let number = self.scaled(difficulty).total();
                (format!("{} {number}", difficulty.name()), number)
            }
            TargetChoice::Ladder(step) => (aim.label(), step.number()),
            TargetChoice::Number(number) => (aim.label(), number),
        };
        Some(Target { label, number })
    }
}
