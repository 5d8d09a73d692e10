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
        std::iter::once(self.skill).chain(self.or.filter(|other| *other != self.skill)).collect()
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
            terms: self.bonus(skill),
            target: self.target(call.target),
            die_rule: DieRule::Atomic {
                total_decides: self.settings.uses(HouseRule::TotalDecides),
            },
        }
        .with(self.detriments())
    }
}

/// A task for which the book offers two skills.
pub struct Situation(pub &'static str, pub Skill, pub Skill);

pub const SITUATIONS: &[Situation] = &[
    Situation("Lie convincingly", Skill::Subterfuge, Skill::Perception),
    Situation("Lay a trap", Skill::Subterfuge, Skill::Scholar),
    Situation("Get across a river", Skill::Athletics, Skill::Nature),
    Situation("Judge whether an NPC is honest", Skill::Social, Skill::Religion),
    Situation("Know about a beast, such as a polar bear", Skill::Nature, Skill::Scholar),
    Situation("Stir a crowd with a speech", Skill::Social, Skill::Religion),
    Situation("Dive from a cliff and soften the fall", Skill::Athletics, Skill::Nature),
    Situation("Work out what a great magic item does", Skill::Scholar, Skill::Religion),
    Situation("Forage for food nearby", Skill::Nature, Skill::Scholar),
    Situation("Disarm a trap's mechanism", Skill::Subterfuge, Skill::Scholar),
];
