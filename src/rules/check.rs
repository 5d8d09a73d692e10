//! A d20 roll that is ready to be made. Each game supplies the terms and the judge.

use super::{
    breakdown::{Breakdown, Term},
    dice::D20,
    names::named,
    odds::Chance,
};
use serde::Serialize;
use std::rc::Rc;

named! {
    /// What a roll came to. `Unjudged` is a total with nothing to measure it against.
    Outcome {
        CriticalSuccess = "Critical success",
        Success = "Success",
        Failure = "Failure",
        Fumble = "Fumble",
        CriticalHit = "Critical hit",
        Hit = "Hit",
        Miss = "Miss",
        CriticalMiss = "Critical miss",
        Win = "Win",
        Tie = "Tie",
        Loss = "Loss",
        Unjudged = "Unjudged",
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

/// The number to reach, with the words that a player reads for it: "Hard 34", "DC 15".
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Target {
    pub label: String,
    pub number: i32,
}

/// Decides a roll from its die and from whether the total reached the target, if there is one.
pub type Judge = Rc<dyn Fn(i32, Option<bool>) -> Outcome>;

#[derive(Clone)]
pub struct Check {
    /// The skill or weapon that is rolled.
    pub what: String,
    pub terms: Breakdown,
    pub target: Option<Target>,
    pub judge: Judge,
}

impl Check {
    pub fn resolve(&self, die: i32) -> Outcome {
        self.judged(die, self.terms.total())
    }

    fn judged(&self, die: i32, bonus: i32) -> Outcome {
        (self.judge)(die, self.target.as_ref().map(|target| die + bonus >= target.number))
    }

    /// Whether a face passes, with all twenty resolved once and for all.
    pub fn passing_faces(&self) -> impl Fn(i32) -> bool + use<> {
        let bonus = self.terms.total();
        let faces =
            D20.fold(0, |faces, die| faces | u32::from(self.judged(die, bonus).passes()) << die);
        move |die| faces >> die & 1 == 1
    }

    /// The chance of passing, unless there is no target to pass.
    pub fn chance(&self) -> Option<Chance> {
        self.target.as_ref().map(|_| Chance::of_one_die(&self.passing_faces()))
    }

    pub fn critical_chance(&self) -> Chance {
        Chance::of_one_die(&|die| self.resolve(die).is_critical())
    }

    /// The same check with modifiers for this roll only.
    pub fn with(mut self, terms: impl IntoIterator<Item = Term>) -> Self {
        self.terms.0.extend(terms);
        self
    }

    /// The same check for a player who must not learn how it went.
    pub fn hidden(self) -> Self {
        Self { target: None, judge: Rc::new(|_, _| Outcome::Unjudged), ..self }
    }
}
