//! A d20 roll that is ready to be made. Each game supplies the terms and the [`DieRule`].

use super::{
    breakdown::{Breakdown, Term},
    dice::D20,
    label::Label,
    names::named,
    odds::Chance,
};
use serde::Serialize;
use std::fmt;

pub const HIGHEST_TARGET: i32 = 999;
pub const GREATEST_MODIFIER: i32 = 200;

named! {
    /// What a roll came to. `Unjudged` has no known target yet. `Total` is a roll that never has
    /// one, such as Reaction.
    ///
    /// ```
    /// # use skillwright::rules::check::Outcome;
    /// assert!(Outcome::CriticalHit.passes() && Outcome::Fumble.fails());
    /// assert!(!Outcome::Tie.passes() && !Outcome::Tie.fails());
    /// ```
    Outcome {
        CriticalSuccess = "Critical success",
        Success,
        Failure,
        Fumble,
        CriticalHit = "Critical hit",
        Hit,
        Miss,
        CriticalMiss = "Critical miss",
        Win,
        Tie,
        Loss,
        Unjudged,
        Total,
    }
}

impl Outcome {
    pub fn passes(self) -> bool {
        self.is_critical() || matches!(self, Self::Success | Self::Hit | Self::Win)
    }

    pub fn fails(self) -> bool {
        self.is_fumble() || matches!(self, Self::Failure | Self::Miss | Self::Loss)
    }

    pub fn is_critical(self) -> bool {
        matches!(self, Self::CriticalSuccess | Self::CriticalHit)
    }

    pub fn is_fumble(self) -> bool {
        matches!(self, Self::Fumble | Self::CriticalMiss)
    }
}

/// The number to reach, and the scale that it is on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Target {
    pub label: Label,
    pub number: i32,
}

/// "Hard 34", "DC 15".
impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.label {
            // These labels already include the number.
            Label::Text(_) | Label::Ladder(_) => self.label.fmt(f),
            scale => write!(f, "{scale} {}", self.number),
        }
    }
}

/// What a natural 1 and a high die mean for this kind of roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum DieRule {
    Atomic {
        total_decides: bool,
    },
    Arcade {
        criticals: bool,
    },
    Attack {
        threshold: i32,
    },
    /// For a player who must not learn how it went.
    Hidden,
    /// For a roll that nobody passes or fails.
    Total,
}

impl DieRule {
    /// `reached` says whether the total reached the target, if there is one.
    fn decide(self, die: i32, reached: Option<bool>) -> Outcome {
        use Outcome::*;
        match (self, die, reached) {
            (Self::Hidden, ..) => Unjudged,
            (Self::Total, ..) => Total,
            (Self::Atomic { total_decides: false }, 1, _)
            | (Self::Atomic { .. }, 1, Some(false))
            | (Self::Arcade { criticals: true }, 1, _) => Fumble,
            (Self::Atomic { .. }, 20, Some(true)) | (Self::Arcade { criticals: true }, 20, _) => {
                CriticalSuccess
            }
            (Self::Attack { .. }, 1, _) => CriticalMiss,
            (Self::Attack { threshold }, ..) if die >= threshold => CriticalHit,
            (Self::Attack { .. }, _, Some(true)) => Hit,
            (Self::Attack { .. }, _, Some(false)) => Miss,
            (.., Some(true)) => Success,
            (.., Some(false)) => Failure,
            (.., None) => Unjudged,
        }
    }
}

/// ```
/// # use skillwright::rules::{atomic::{TargetChoice, Call, Sheet, Skill}, check::Outcome};
/// let call = Call { skill: Skill::Social, or: None, target: TargetChoice::Number(11) };
/// let check = Sheet::new(Default::default()).check(&call);
/// assert_eq!([10, 11].map(|die| check.resolve(die)), [Outcome::Failure, Outcome::Success]);
/// assert_eq!(check.chance().unwrap().to_string(), "50%");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Check {
    /// The skill or weapon that is rolled.
    pub what: Label,
    pub terms: Breakdown,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Target>,
    #[serde(flatten)]
    pub die_rule: DieRule,
}

impl Check {
    pub fn resolve(&self, die: i32) -> Outcome {
        self.resolve_with_bonus(die, self.terms.total())
    }

    /// How `die` and any `bonus` would fare against this check's target.
    pub fn resolve_with_bonus(&self, die: i32, bonus: i32) -> Outcome {
        self.die_rule.decide(die, self.target.as_ref().map(|target| die + bonus >= target.number))
    }

    /// Says whether a face passes. All twenty are resolved up front, since odds ask many times.
    pub fn passing_faces(&self) -> impl Fn(i32) -> bool + use<> {
        let bonus = self.terms.total();
        let mut passing_bits = 0_u32;
        for die in D20 {
            if self.resolve_with_bonus(die, bonus).passes() {
                passing_bits |= 1 << die;
            }
        }
        move |die| passing_bits & (1 << die) != 0
    }

    /// The chance of passing, unless there is no target to pass.
    pub fn chance(&self) -> Option<Chance> {
        self.target.as_ref().map(|_| Chance::of_one_die(&self.passing_faces()))
    }

    /// The lowest face that passes.
    pub fn lowest_passing_face(&self) -> Option<i32> {
        D20.into_iter().find(|&die| self.resolve(die).passes())
    }

    pub fn critical_chance(&self) -> Chance {
        Chance::of_one_die(&|die| self.resolve(die).is_critical())
    }

    /// The same check with modifiers for this roll only.
    pub fn with(mut self, terms: impl IntoIterator<Item = Term>) -> Self {
        self.terms.0.extend(terms);
        self
    }

    pub fn hidden(self) -> Self {
        Self { target: None, die_rule: DieRule::Hidden, ..self }
    }
}
