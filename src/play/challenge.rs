//! A Turn Time challenge: a series of steps, and how they have gone.

use super::{CalledCheck, Round};
use crate::rules::{
    check::Outcome,
    game::Call,
    id::{CallId, ChallengeId, CharacterId, RollId},
    names::{is_default, named, or},
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Step {
    pub id: CallId,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub call: Call,
}

named! {
    Mark { Passed, Failed, Aided, Unjudged }
}

/// One roll's part in a challenge. It outlives the roll, which the log may drop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Tallied {
    pub roll: RollId,
    pub round: i32,
    pub character: CharacterId,
    /// A result that came from format 1 may have outlived its step.
    #[serde(rename = "check")]
    pub step: CallId,
    pub mark: Mark,
    #[serde(skip_serializing_if = "is_default")]
    pub struck: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Challenge {
    pub id: ChallengeId,
    pub name: String,
    #[serde(rename = "checks")]
    pub steps: Vec<Step>,
    pub round: i32,
    pub results: Vec<Tallied>,
}

/// All that it takes to put a step back.
#[derive(Clone, Debug)]
pub struct RemovedStep {
    index: usize,
    step: Step,
    results: Vec<Tallied>,
}

impl From<&CalledCheck> for Step {
    fn from(called: &CalledCheck) -> Self {
        Self { id: called.id.clone(), name: called.name.clone(), call: called.call.clone() }
    }
}

impl Step {
    /// Its name, or else what it asks for.
    pub fn title(&self) -> String {
        or(&self.name, &self.call.summary()).to_owned()
    }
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
        Self { id, name: String::new(), steps: Vec::new(), round: 1, results: Vec::new() }
    }

    pub fn title(&self) -> &str {
        or(&self.name, "Unnamed challenge")
    }

    pub fn step(&self, id: &CallId) -> Option<&Step> {
        self.steps.iter().find(|step| step.id == *id)
    }

    pub fn this_round(&self) -> Round {
        Round { challenge: self.id.clone(), number: self.round }
    }

    /// The results with `mark` that are not struck out.
    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = &Tallied> {
        self.results.iter().filter(move |result| result.mark == mark && !result.struck)
    }

    /// How many of one step's results have `mark`.
    pub fn times(&self, step: &CallId, mark: Mark) -> usize {
        self.marked(mark).filter(|result| result.step == *step).count()
    }

    pub fn has_aided(&self, character: &CharacterId, round: i32) -> bool {
        self.marked(Mark::Aided)
            .any(|result| result.round == round && result.character == *character)
    }

    pub fn tally(&self) -> String {
        let [passed, failed] = [Mark::Passed, Mark::Failed].map(|mark| self.marked(mark).count());
        format!("{passed} passed, {failed} failed")
    }

    /// Takes a step out, and its results out of the tally. Its helpers have still used their aid.
    pub fn remove_step(&mut self, id: &CallId) -> Option<RemovedStep> {
        let index = self.steps.iter().position(|step| step.id == *id)?;
        let counts = |result: &mut Tallied| result.step == *id && result.mark != Mark::Aided;
        let results = self.results.extract_if(.., counts).collect();
        Some(RemovedStep { index, step: self.steps.remove(index), results })
    }

    pub fn put_back(&mut self, RemovedStep { index, step, results }: RemovedStep) {
        if self.step(&step.id).is_none() {
            self.steps.insert(index.min(self.steps.len()), step);
        }
        self.results.extend(results);
    }
}
