//! An Atomic check: the skills that it offers, and how its die is judged.

use super::{Difficulty, HouseRule, Sheet, Skill, TargetChoice};
use crate::rules::{
    check::{Check, DieRule},
    label::Label,
    names::{Named, is_default},
};
use serde::Serialize;

/// ```
/// # use skillwright::rules::atomic::{Call, Skill};
/// let call = Call { skill: Skill::Nature, or: Some(Skill::Social), ..Call::default() };
/// assert_eq!(call.skills(), [Skill::Nature, Skill::Social]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Call {
    pub skill: Skill,
    /// A second skill that serves just as well.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub or: Option<Skill>,
    #[serde(skip_serializing_if = "is_default")]
    pub target: TargetChoice,
}

impl Default for Call {
    fn default() -> Self {
        Self {
            skill: Skill::Perception,
            or: None,
            target: TargetChoice::Scaled(Difficulty::Moderate),
        }
    }
}

impl Call {
    pub fn skills(&self) -> Vec<Skill> {
        match self.or {
            Some(other) if other != self.skill => vec![self.skill, other],
            _ => vec![self.skill],
        }
    }

    pub fn summary(&self) -> String {
        match self.target {
            TargetChoice::None => either(&self.skills()),
            target => format!("{}, {}", either(&self.skills()), target.label()),
        }
    }
}

/// "Nature or Perception".
pub fn either(skills: &[Skill]) -> String {
    skills.iter().map(|skill| skill.name()).collect::<Vec<_>>().join(" or ")
}

impl Sheet {
    /// The check with the better of the skills on offer.
    pub fn check(&self, call: &Call) -> Check {
        let better =
            call.or.filter(|&other| self.bonus(other).total() > self.bonus(call.skill).total());
        let skill = better.unwrap_or(call.skill);
        Check {
            what: Label::Skill(skill),
            terms: self.roll_bonus(skill),
            target: self.target(call.target),
            die_rule: DieRule::Atomic {
                total_decides: self.settings.uses(HouseRule::TotalDecides),
            },
        }
    }
}
