//! A Turn Time challenge: a series of steps, and how they have gone.

use super::Step;
use crate::rules::{
    check::Outcome,
    id::{CallId, ChallengeId, CharacterId, RollId},
    names::{is_default, named, or},
};
use serde::Serialize;
use std::collections::HashSet;

named! { Mark { Passed, Failed, Aided, Unjudged } }

/// One roll's part in a challenge. It outlives the roll, which the log may drop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct StepResult {
    pub roll: RollId,
    pub round: i32,
    pub character: CharacterId,
    /// Aid, a check on the side and a result from format 1 may be for no step.
    #[serde(rename = "check")]
    pub step: CallId,
    pub mark: Mark,
    #[serde(skip_serializing_if = "is_default")]
    pub struck: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub secret: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Challenge {
    pub id: ChallengeId,
    pub name: String,
    #[serde(rename = "checks")]
    pub steps: Vec<Step>,
    /// The successes that win it. Without them it has no goal, and only a tally.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_win: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_lose: Option<i32>,
    pub round: i32,
    pub results: Vec<StepResult>,
}

impl From<Outcome> for Mark {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            _ if outcome.passes() => Self::Passed,
            _ if outcome.fails() => Self::Failed,
            _ => Self::Unjudged,
        }
    }
}

impl Challenge {
    pub fn new(id: ChallengeId) -> Self {
        let (name, steps, results) = Default::default();
        Self { id, name, steps, to_win: None, to_lose: None, round: 1, results }
    }

    pub fn title(&self) -> &str {
        or(&self.name, "Unnamed challenge")
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::new(self.id.clone())
    }

    pub fn step(&self, id: &CallId) -> Option<&Step> {
        self.steps.iter().find(|step| step.id == *id)
    }

    /// Its steps, one a line.
    pub fn lines(&self) -> String {
        self.steps.iter().map(Step::line).collect::<Vec<_>>().join("\n")
    }

    pub fn this_round(&self) -> Round {
        Round { challenge: self.id.clone(), number: self.round }
    }

    /// The results that are not struck out, the oldest first.
    pub(super) fn standing(&self) -> impl DoubleEndedIterator<Item = &StepResult> {
        self.results.iter().filter(|result| !result.struck)
    }

    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = &StepResult> {
        self.standing().filter(move |result| result.mark == mark)
    }

    /// How many of one step's results have `mark`. With a goal, only each character's latest counts.
    pub fn times(&self, step: &CallId, mark: Mark) -> usize {
        let is_judged = |result: &&StepResult| {
            result.step == *step && matches!(result.mark, Mark::Passed | Mark::Failed)
        };
        let mut seen = HashSet::new();
        let counted = self
            .standing()
            .rev()
            .filter(is_judged)
            .filter(|result| self.to_win.is_none() || seen.insert(&result.character));
        counted.filter(|result| result.mark == mark).count()
    }

    pub fn has_aided(&self, character: &CharacterId, round: i32) -> bool {
        self.marked(Mark::Aided)
            .any(|result| result.round == round && result.character == *character)
    }

    /// "Acted and aided this round". Empty for someone who has done neither.
    pub fn deeds_of(&self, character: &CharacterId) -> &'static str {
        let is_own =
            |result: &StepResult| result.round == self.round && result.character == *character;
        let acted = self.standing().any(|result| is_own(result) && result.mark != Mark::Aided);
        match (acted, self.has_aided(character, self.round)) {
            (true, true) => "Acted and aided this round",
            (true, false) => "Acted this round",
            (false, true) => "Aided this round",
            (false, false) => "",
        }
    }

    /// Takes `steps` in place of its own. A step that goes takes its results along, though its
    /// helpers have still used their aid. One that comes back brings those that it had `earlier`.
    pub fn set_steps(&mut self, steps: Vec<Step>, earlier: &Self) {
        let old = std::mem::replace(&mut self.steps, steps);
        let is_in = |steps: &[Step], result: &StepResult| {
            result.mark != Mark::Aided && steps.iter().any(|step| step.id == result.step)
        };
        self.results.retain(|result| is_in(&self.steps, result) || !is_in(&old, result));
        let returns = |result: &&StepResult| is_in(&self.steps, result) && !is_in(&old, result);
        self.results.extend(earlier.results.iter().filter(returns).cloned());
        self.results.sort_by(|a, b| a.roll.cmp(&b.roll));
    }

    /// The same steps with no results, as new occasions that no earlier failure closes.
    pub fn afresh(&self, series: &CallId) -> Self {
        let renumbered = |(number, step): (usize, &Step)| Step {
            id: format!("{series}-{number}").as_str().into(),
            ..step.clone()
        };
        let steps = self.steps.iter().enumerate().map(renumbered).collect();
        Self { steps, round: 1, results: Vec::new(), ..self.clone() }
    }
}

/// A round of one challenge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Round {
    pub challenge: ChallengeId,
    pub number: i32,
}
