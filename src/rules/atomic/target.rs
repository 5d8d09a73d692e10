//! The number that a check must reach.

use super::{Difficulty, LadderStep, Sheet};
use crate::rules::{
    breakdown::Breakdown,
    check::Target,
    label::{Label, Word},
    names::Named,
};
use serde::Serialize;

/// What a check is rolled against, as the GM picks it. A scaled target's number depends on who
/// rolls.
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
        terms.add(format!("{} base", difficulty.name()), difficulty.base());
        terms
    }

    pub fn target(&self, choice: TargetChoice) -> Option<Target> {
        let (label, number) = match choice {
            TargetChoice::None => return None,
            TargetChoice::Scaled(difficulty) => {
                (Label::Difficulty(difficulty), self.scaled(difficulty).total())
            }
            TargetChoice::Ladder(step) => (Label::Ladder(step), step.number()),
            TargetChoice::Number(number) => (Word::Target.into(), number),
        };
        Some(Target { label, number })
    }
}
