//! So many successes before so many failures. This is our aid for GMs, and no rule of either book.

use super::{Actor, Challenge, Contest, Mark, Step};
use crate::rules::{
    check::Outcome,
    id::CallId,
    names::{Named, named},
};
use serde::Serialize;
use std::{collections::HashSet, fmt};

named! { Ending { Won, Lost, OutOfSteps = "Lost, out of steps" } }

/// How far a challenge has come. With a goal these count steps, and otherwise rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Progress {
    pub passed: i32,
    pub failed: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.ending.iter().try_for_each(|ending| write!(f, "{}: ", ending.name()))?;
        write!(f, "{} passed, {} failed", self.passed, self.failed)
    }
}

/// A chance from 0 to 1. It is only shown as 0% or 100% when it is just that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WinningOdds(pub f64);

impl fmt::Display for WinningOdds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.0 * 100.0).round() as i32 {
            0 if self.0 > 0.0 => f.write_str("Under 1% to win"),
            100 if self.0 < 1.0 - 1e-12 => f.write_str("Over 99% to win"),
            percent => write!(f, "{percent}% to win"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoOdds {
    #[error("Set the successes to win, and the odds appear.")]
    NoGoal,
    #[error("The odds appear once someone is at the table.")]
    Nobody,
    #[error("“{0}” has no target, so the odds are unknown.")]
    NoTarget(String),
}

impl Challenge {
    /// Whether a step has passed. Half of those who rolled it are enough.
    pub fn verdict_on(&self, step: &CallId) -> Option<bool> {
        let [passes, failures] = [Mark::Passed, Mark::Failed].map(|mark| self.times(step, mark));
        (passes + failures > 0).then_some(passes >= failures)
    }

    /// The steps that can be rolled and have no verdict yet.
    pub fn remaining(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(|step| step.is_read() && self.verdict_on(&step.id).is_none())
    }

    /// The remaining step that follows `current`, going round to those that were skipped.
    pub fn step_after(&self, current: &CallId) -> Option<&Step> {
        let place = |id: &CallId| self.steps.iter().position(|step| step.id == *id);
        let others = || self.remaining().filter(|step| step.id != *current);
        others().find(|step| place(&step.id) > place(current)).or_else(|| others().next())
    }

    pub fn progress(&self) -> Progress {
        if self.to_win.is_none() {
            let [passed, failed] =
                [Mark::Passed, Mark::Failed].map(|mark| self.marked(mark).count() as i32);
            return Progress { passed, failed, ending: None };
        }
        let (mut progress, mut counted) = (Progress::default(), HashSet::new());
        // In the order of play, so that nothing rolled after the end can change it.
        for step in
            self.standing().filter(|result| result.mark != Mark::Aided).map(|result| &result.step)
        {
            if progress.ending.is_none() && counted.insert(step) && self.step(step).is_some() {
                progress =
                    self.verdict_on(step).map_or(progress, |passed| self.after(progress, passed));
            }
        }
        if progress.passed + progress.failed > 0 && self.remaining().next().is_none() {
            progress.ending.get_or_insert(Ending::OutOfSteps);
        }
        progress
    }

    /// How it ended, and a count that leaves out secret rolls.
    pub fn known_progress(&self) -> Progress {
        let results = self.results.iter().filter(|result| !result.secret).cloned().collect();
        Progress { ending: self.progress().ending, ..Self { results, ..self.clone() }.progress() }
    }

    fn after(&self, before: Progress, passes: bool) -> Progress {
        let (passed, failed) =
            (before.passed + i32::from(passes), before.failed + i32::from(!passes));
        let ending = match () {
            () if self.to_win.is_some_and(|goal| passed >= goal) => Some(Ending::Won),
            () if self.to_lose.is_some_and(|goal| failed >= goal) => Some(Ending::Lost),
            () => None,
        };
        Progress { passed, failed, ending }
    }

    /// The chance of winning from here, if the remaining steps pass with `chances`, in order.
    pub fn odds_with(&self, chances: &[f64]) -> WinningOdds {
        let start = self.progress();
        if let Some(ending) = start.ending {
            return WinningOdds(f64::from(ending == Ending::Won));
        }
        // The chance of being undecided with each number of further successes.
        let (mut undecided, mut won) = (vec![1.0], 0.0);
        for (rolled, chance) in (0..).zip(chances) {
            let mut next = vec![0.0; undecided.len() + 1];
            for (more, likelihood) in (0..).zip(undecided) {
                let before = Progress {
                    passed: start.passed + more,
                    failed: start.failed + rolled - more,
                    ending: None,
                };
                for (passes, share) in [(true, *chance), (false, 1.0 - chance)] {
                    match self.after(before, passes).ending {
                        None => next[more as usize + usize::from(passes)] += likelihood * share,
                        Some(Ending::Won) => won += likelihood * share,
                        Some(_) => {}
                    }
                }
            }
            undecided = next;
        }
        WinningOdds(won)
    }

    /// The chance of winning when the best of `cast`'s party rolls each remaining step, unaided.
    pub fn odds(&self, cast: &[Actor]) -> Result<WinningOdds, NoOdds> {
        self.to_win.ok_or(NoOdds::NoGoal)?;
        cast.iter().find(|actor| !actor.npc).ok_or(NoOdds::Nobody)?;
        let chance = |step: &Step| {
            step.best(cast).map(|(_, chance)| chance).ok_or_else(|| NoOdds::NoTarget(step.title()))
        };
        Ok(self.odds_with(&self.remaining().map(chance).collect::<Result<Vec<_>, _>>()?))
    }
}

impl Step {
    /// Whoever of `cast`'s party is likeliest to pass it unaided, and their chance from 0 to 1.
    pub fn best<'a>(&self, cast: &'a [Actor]) -> Option<(&'a Actor, f64)> {
        let called = self.called()?;
        let chance = |actor: &'a Actor| {
            let check = actor.sheet.check(&called.call)?;
            let (passes, of) = match Contest::called(actor, check.clone(), &called, cast) {
                // A tie is rolled again, so it is left out of the count.
                Some(contest) => {
                    let rules = contest.ok()?.rules;
                    let [wins, losses] =
                        [Outcome::Win, Outcome::Loss].map(|end| rules.chance(end).in_400());
                    (wins, wins + losses)
                }
                None => (check.chance()?.in_400(), 400),
            };
            Some((actor, f64::from(passes) / f64::from(of)))
        };
        cast.iter().filter(|actor| !actor.npc).filter_map(chance).min_by(|a, b| b.1.total_cmp(&a.1))
    }
}
