//! A challenge's steps, and how they have gone.

use crate::{
    play::{
        CalledCheck, Decision, Ending, Mark, Progress, Round, RuleError, Step, StepResult,
        StruckDecision, Visibility,
    },
    rules::{
        id::{CallId, ChallengeId, CharacterId, RollId},
        names::{is_default, or},
    },
};
use serde::Serialize;
use std::{collections::HashSet, sync::Arc};

/// As many as a table's log has rolls, so that each roll there can still be struck out.
const MOST_RESULTS: usize = 500;

/// A tally lists this many of the checks that were called. It counts the rest all the same.
const MOST_STEPS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Challenge {
    pub id: ChallengeId,
    pub name: String,
    #[serde(rename = "checks")]
    pub steps: Vec<Step>,
    /// The successes that win it. Without them it is only a tally, whose steps are never decided.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_win: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_lose: Option<i32>,
    pub round: i32,
    /// How often it has been started afresh.
    #[serde(skip_serializing_if = "is_default")]
    pub replays: i32,
    /// The oldest first.
    pub results: Vec<StepResult>,
    /// The public results that made room for later ones.
    #[serde(skip_serializing_if = "is_default")]
    pub earlier: Progress,
    /// In the order that they were made.
    pub decisions: Vec<Decision>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub struck_decisions: Vec<StruckDecision>,
    /// A prepared step has been rolled in the open, so the players know of this challenge.
    #[serde(rename = "announced", skip_serializing_if = "is_default")]
    pub is_announced: bool,
}

impl Challenge {
    pub fn new(id: ChallengeId) -> Self {
        Self {
            id,
            name: String::new(),
            steps: Vec::new(),
            to_win: None,
            to_lose: None,
            round: 1,
            replays: 0,
            results: Vec::new(),
            earlier: Progress::default(),
            decisions: Vec::new(),
            struck_decisions: Vec::new(),
            is_announced: false,
        }
    }

    pub fn title(&self) -> &str {
        or(&self.name, "Unnamed challenge")
    }

    /// Its title in a recap. A tally takes in any check, which doesn't show that players know of it.
    pub fn public_title(&self) -> &str {
        if self.to_win.is_some() || self.is_announced { self.title() } else { "" }
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::new(self.id.clone())
    }

    pub fn step(&self, id: &CallId) -> Option<&Step> {
        self.steps.iter().find(|step| step.id == *id)
    }

    pub fn step_mut(&mut self, id: &CallId) -> Option<&mut Step> {
        self.steps.iter_mut().find(|step| step.id == *id)
    }

    /// Its steps, one a line.
    pub fn lines(&self) -> String {
        self.steps.iter().map(Step::line).collect::<Vec<_>>().join("\n")
    }

    pub fn this_round(&self) -> Round {
        Round { challenge: self.id.clone(), number: self.round }
    }

    /// The results that are not struck out, the oldest first.
    fn standing(&self) -> impl DoubleEndedIterator<Item = &StepResult> {
        self.results.iter().filter(|result| !result.struck)
    }

    /// The passes and failures that count on a step. With a goal, that is one for each character.
    pub fn verdicts_on(&self, step: &CallId) -> Vec<&StepResult> {
        let mut seen = HashSet::new();
        self.standing()
            .rev()
            .filter(|result| result.step == *step && result.mark.is_verdict())
            .filter(|result| self.to_win.is_none() || seen.insert(&result.character))
            .collect()
    }

    /// How many have passed and failed a step.
    pub fn results_on(&self, step: &CallId) -> Progress {
        let mut count = Progress::default();
        for result in self.verdicts_on(step) {
            count.count(result.mark == Mark::Passed);
        }
        count
    }

    /// Secret aid limits only secret rolls, since players would otherwise notice it.
    pub fn has_aided(&self, helper: &CharacterId, round: i32, visibility: Visibility) -> bool {
        self.standing().any(|result| {
            result.mark == Mark::Aided
                && result.round == round
                && result.character == *helper
                && (visibility.is_secret() || !result.secret)
        })
    }

    /// Whether `character` has rolled a check of their own this round.
    pub fn has_acted(&self, character: &CharacterId) -> bool {
        self.standing().any(|result| {
            result.mark != Mark::Aided
                && result.round == self.round
                && result.character == *character
        })
    }

    pub fn decision_on(&self, step: &CallId) -> Option<&Decision> {
        self.decisions.iter().find(|decision| decision.step == *step && self.to_win.is_some())
    }

    /// Whether a step has passed. `None` until it is decided, or in a tally until it is rolled.
    pub fn has_passed(&self, step: &CallId) -> Option<bool> {
        if self.to_win.is_some() {
            return self.decision_on(step).map(|decision| decision.passed);
        }
        let count = self.results_on(step);
        (!count.is_empty()).then_some(count.has_half_passed())
    }

    /// Whether a roll can still count on `step`.
    pub fn check_open(&self, step: &CallId) -> Result<(), RuleError> {
        if self.decision_on(step).is_some() {
            return Err(RuleError::StepDecided);
        }
        if self.to_win.is_some() && self.progress().ending.is_some() {
            return Err(RuleError::ChallengeEnded);
        }
        Ok(())
    }

    /// The steps that can be rolled and are not decided. In a tally, those not yet rolled.
    pub fn remaining(&self) -> impl Iterator<Item = &Step> {
        let is_done = |step: &Step| match self.to_win {
            Some(_) => self.decision_on(&step.id).is_some(),
            None => !self.verdicts_on(&step.id).is_empty(),
        };
        self.steps.iter().filter(move |step| step.is_read() && !is_done(step))
    }

    /// The remaining steps from `current` on, going round to those that were skipped.
    pub fn remaining_from(&self, current: &CallId) -> Vec<&Step> {
        let place = |id: &CallId| self.steps.iter().position(|step| step.id == *id);
        let (ahead, skipped): (Vec<_>, Vec<_>) =
            self.remaining().partition(|step| place(&step.id) >= place(current));
        [ahead, skipped].concat()
    }

    pub fn step_after(&self, current: &CallId) -> Option<&Step> {
        self.remaining_from(current).into_iter().find(|step| step.id != *current)
    }

    pub fn progress(&self) -> Progress {
        self.progress_by(|_secret| true)
    }

    /// Its progress as if no secret roll had been made. This is all that players may learn.
    pub fn public_progress(&self) -> Progress {
        self.progress_by(|secret| !secret)
    }

    fn progress_by(&self, counts: impl Fn(bool) -> bool) -> Progress {
        if self.to_win.is_none() {
            let mut tally = self.earlier;
            for result in self.standing().filter(|it| it.mark.is_verdict() && counts(it.secret)) {
                tally.count(result.mark == Mark::Passed);
            }
            return tally;
        }
        let mut progress = Progress::default();
        for decision in self.decisions.iter().filter(|decision| counts(decision.secret)) {
            progress = self.progress_after(progress, decision.passed);
            if progress.ending.is_some() {
                return progress;
            }
        }
        let rollable = self.steps.iter().filter(|step| step.is_read()).count();
        if !progress.is_empty() && (progress.passed + progress.failed) as usize >= rollable {
            progress.ending = Some(Ending::OutOfSteps);
        }
        progress
    }

    /// `progress` with one more step decided.
    pub(super) fn progress_after(&self, mut progress: Progress, passed: bool) -> Progress {
        progress.count(passed);
        if self.to_win.is_some_and(|goal| progress.passed >= goal) {
            progress.ending = Some(Ending::Won);
        } else if self.to_lose.is_some_and(|goal| progress.failed >= goal) {
            progress.ending = Some(Ending::Lost);
        }
        progress
    }

    /// Adds a result. The oldest make room, so that a challenge never stops taking rolls.
    pub fn add_result(&mut self, result: StepResult) {
        // Decisions survive an emptied goal field. Rolling the step as a tally discards its decision.
        if self.to_win.is_none() {
            self.decisions.retain(|decision| decision.step != result.step);
        }
        // A check that a tally has adopted is a step only after its first result.
        let is_first = self.results.iter().all(|other| other.step != result.step || other.secret);
        self.is_announced |= self.to_win.is_none()
            && !result.secret
            && is_first
            && self.step(&result.step).is_some();
        // A new verdict doesn't stand in for the one whose strike-out reopened the step.
        for struck in &mut self.struck_decisions {
            struck.results += usize::from(struck.step == result.step && result.mark.is_verdict());
        }
        self.results.push(result);
        for old in self.results.drain(..self.results.len().saturating_sub(MOST_RESULTS)) {
            if old.mark.is_verdict() && !old.struck && !old.secret {
                self.earlier.count(old.mark == Mark::Passed);
            }
        }
    }

    /// A tally takes each check that was called as a step, while it has room.
    pub fn adopt(&mut self, called: &CalledCheck) {
        if self.to_win.is_none() && self.steps.len() < MOST_STEPS && self.step(&called.id).is_none()
        {
            self.steps.push(Step::from(called));
        }
    }

    /// Lets the result of `roll` count, with `mark`.
    pub fn include_result(&mut self, roll: &RollId, mark: Mark) {
        if let Some(result) = self.results.iter_mut().find(|result| result.roll == *roll) {
            result.struck = false;
            result.mark = mark;
        }
    }

    /// Strikes the result of `roll` out. A step that it helped to decide is open again.
    pub fn exclude_result(&mut self, roll: &RollId) {
        let Some(index) = self.results.iter().position(|result| result.roll == *roll) else {
            return;
        };
        let StepResult { step, mark, .. } = self.results[index].clone();
        if mark.is_verdict()
            && let Some(place) = self.decisions.iter().position(|decision| decision.step == step)
        {
            self.decisions.remove(place);
            self.struck_decisions
                .push(StruckDecision { results: self.verdicts_on(&step).len(), step });
        }
        self.results[index].struck = true;
    }

    /// Decides `step` again, if it has as many results as when a strike-out reopened it.
    pub fn close_restored_step(&mut self, step: &CallId) {
        let results = self.verdicts_on(step).len();
        let is_whole = |struck: &StruckDecision| struck.step == *step && results >= struck.results;
        if self.to_win.is_some() && self.struck_decisions.iter().any(is_whole) {
            // It is refused only if the challenge has ended since.
            _ = self.close_step(step);
        }
    }

    /// Decides a step by the results that it has. Half of those who rolled it are enough.
    pub fn close_step(&mut self, step: &CallId) -> Result<(), RuleError> {
        self.check_open(step)?;
        let count = self.results_on(step);
        if count.is_empty() || self.step(step).is_none() {
            return Err(RuleError::NoResults);
        }
        let secret = self.verdicts_on(step).iter().any(|result| result.secret);
        let passed = count.has_half_passed();
        self.decisions.push(Decision { step: step.clone(), passed, secret });
        self.struck_decisions.retain(|struck| struck.step != *step);
        Ok(())
    }

    /// The steps that have a result and no decision, in the order of their first results.
    pub fn steps_under_way(&self) -> Vec<&Step> {
        let mut seen = HashSet::new();
        self.standing()
            .filter(|result| self.to_win.is_some() && result.mark.is_verdict())
            .filter(|result| seen.insert(&result.step) && self.decision_on(&result.step).is_none())
            .filter_map(|result| self.step(&result.step))
            .collect()
    }

    /// Decides every step that has a result, for a challenge from a file that lists no decisions.
    pub fn close_rolled_steps(&mut self) {
        let rolled: Vec<_> = self.steps_under_way().iter().map(|step| step.id.clone()).collect();
        for step in rolled {
            // Those that were rolled after the challenge had ended stay undecided.
            _ = self.close_step(&step);
        }
    }

    /// Decides each step under way that `is_complete`, until the challenge ends.
    pub fn close_steps(challenge: &mut Arc<Self>, is_complete: impl Fn(&Step) -> bool) {
        let complete = challenge.steps_under_way().into_iter().filter(|step| is_complete(step));
        for step in complete.map(|step| step.id.clone()).collect::<Vec<_>>() {
            if challenge.check_open(&step).is_ok() {
                // It is open and has a result, so nothing refuses this.
                _ = Arc::make_mut(challenge).close_step(&step);
            }
        }
    }

    /// Makes a step a new occasion under `new_id`, with no results and no failure that closes it.
    pub fn reopen_step(&mut self, step: &CallId, new_id: CallId) {
        let mut steps = self.steps.clone();
        if let Some(reopened) = steps.iter_mut().find(|other| other.id == *step) {
            reopened.id = new_id;
        }
        self.set_steps(steps, &Self::new(self.id.clone()));
    }

    /// Takes `steps` in place of its own. A step that goes takes its results along, though its
    /// helpers have still used their aid. One that comes back brings those that it had `earlier`.
    pub fn set_steps(&mut self, steps: Vec<Step>, earlier: &Self) {
        let old = std::mem::replace(&mut self.steps, steps);
        let was_here = |id: &CallId| old.iter().any(|step| step.id == *id);
        let is_here = |id: &CallId| self.steps.iter().any(|step| step.id == *id && step.is_read());
        let is_back =
            |id: &CallId| is_here(id) && !old.iter().any(|it| it.id == *id && it.is_read());

        self.results
            .retain(|it| it.mark == Mark::Aided || is_here(&it.step) || !was_here(&it.step));
        let returning =
            earlier.results.iter().filter(|it| it.mark != Mark::Aided && is_back(&it.step));
        self.results.extend(returning.cloned());
        self.results.sort_by(|a, b| a.roll.cmp(&b.roll));

        self.decisions.retain(|decision| is_here(&decision.step));
        self.struck_decisions.retain(|struck| is_here(&struck.step));
        for (place, decision) in earlier.decisions.iter().enumerate() {
            if is_back(&decision.step) {
                self.decisions.insert(place.min(self.decisions.len()), decision.clone());
            }
        }
    }

    /// The same steps with no results, as new occasions that no earlier failure closes.
    pub fn afresh(&self, series: &CallId) -> Self {
        let renumbered = |(number, step): (usize, &Step)| Step {
            id: format!("{series}-{number}").as_str().into(),
            ..step.clone()
        };
        Self {
            name: self.name.clone(),
            steps: self.steps.iter().enumerate().map(renumbered).collect(),
            to_win: self.to_win,
            to_lose: self.to_lose,
            ..Self::new(self.id.clone())
        }
    }
}
