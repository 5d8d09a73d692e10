//! The chance of winning a challenge, worked out from the very requests that the GM's cards show.

use crate::{
    play::{
        Actor, CalledCheck, Challenge, Ending, PlayLog, Progress, RequestKind, RollRequest,
        Rollers, Step, call::requests::answer_request,
    },
    rules::check::Outcome,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoOdds {
    #[error("Set the successes to win, and the odds appear.")]
    NoGoal,
    #[error("The odds appear once someone is at the table.")]
    Nobody,
    #[error("“{0}” has no target, so the odds are unknown.")]
    NoTarget(String),
}

/// The chance from 0 to 1 of winning from here. `current` is the GM's call, which may have eased
/// one of the steps or have modifiers, and whose step is played first.
pub fn chance_of_winning(
    challenge: &Challenge,
    log: &PlayLog,
    cast: &[Actor],
    current: Option<&CalledCheck>,
) -> Result<f64, NoOdds> {
    if challenge.to_win.is_none() {
        return Err(NoOdds::NoGoal);
    }
    if cast.iter().all(|actor| actor.npc) {
        return Err(NoOdds::Nobody);
    }
    if let Some(ending) = challenge.progress().ending {
        return Ok(f64::from(ending == Ending::Won));
    }
    let mut chances = Vec::new();
    let steps = match current {
        Some(current) => challenge.remaining_from(&current.id),
        None => challenge.remaining().collect(),
    };
    for step in steps {
        let called =
            current.filter(|current| current.id == step.id).cloned().or_else(|| step.called());
        if let Some(called) = called {
            chances.extend(chance_of_step(challenge, step, &called, log, cast)?);
        }
    }
    Ok(chance_of_goal(challenge, &chances))
}

/// The chance that `step` passes when it is called as `called`. `None` if nobody may roll it.
pub fn chance_of_step(
    challenge: &Challenge,
    step: &Step,
    called: &CalledCheck,
    log: &PlayLog,
    cast: &[Actor],
) -> Result<Option<f64>, NoOdds> {
    let mut chances = Vec::new();
    for request in allowed_requests(called, log, cast) {
        chances.push(chance_of_passing(&request).ok_or_else(|| NoOdds::NoTarget(step.title()))?);
    }
    let so_far = challenge.results_on(&step.id);
    Ok(match step.rollers {
        Rollers::One => chances.into_iter().reduce(f64::max),
        Rollers::Everyone if chances.is_empty() && so_far.is_empty() => None,
        Rollers::Everyone => Some(chance_of_half_passing(so_far, &chances)),
    })
}

/// The hero who is likeliest to pass `called`, and their chance.
pub fn best_roller(called: &CalledCheck, log: &PlayLog, cast: &[Actor]) -> Option<(Actor, f64)> {
    allowed_requests(called, log, cast)
        .filter_map(|request| Some((request.actor.clone(), chance_of_passing(&request)?)))
        .min_by(|a, b| b.1.total_cmp(&a.1))
}

/// What each hero who may still answer `called` would roll.
pub fn allowed_requests(
    called: &CalledCheck,
    log: &PlayLog,
    cast: &[Actor],
) -> impl Iterator<Item = RollRequest> {
    let heroes = cast.iter().filter(|actor| !actor.npc);
    heroes.map(move |hero| answer_request(log, hero, called, cast)).filter(RollRequest::is_allowed)
}

fn chance_of_passing(request: &RollRequest) -> Option<f64> {
    let passes = request.chance()?.in_400();
    // A tied roll-off is rolled again, so ties are left out of the count.
    let ties = match &request.kind {
        RequestKind::RollOff { rules, .. } => rules.chance(Outcome::Tie).in_400(),
        _ => 0,
    };
    Some(f64::from(passes) / f64::from(400 - ties))
}

/// The chance that a group ends with at least as many passes as failures.
fn chance_of_half_passing(so_far: Progress, chances: &[f64]) -> f64 {
    // The chance of each number of further passes.
    let mut by_passes = vec![1.0];
    for chance in chances {
        let mut next = vec![0.0; by_passes.len() + 1];
        for (passes, likelihood) in by_passes.iter().enumerate() {
            next[passes] += likelihood * (1.0 - chance);
            next[passes + 1] += likelihood * chance;
        }
        by_passes = next;
    }
    let rollers = so_far.passed + so_far.failed + chances.len() as i32;
    let is_enough = |more: &i32| 2 * (so_far.passed + more) >= rollers;
    (0..).zip(by_passes).filter(|(more, _)| is_enough(more)).map(|(_, chance)| chance).sum()
}

/// The chance of winning if the remaining steps pass with `chances`, in order.
fn chance_of_goal(challenge: &Challenge, chances: &[f64]) -> f64 {
    let start = challenge.progress();
    let mut won = 0.0;
    // The chance that the challenge goes on, for each number of further successes.
    let mut undecided = vec![1.0];
    for (rolled, chance) in (0..).zip(chances) {
        let mut next = vec![0.0; undecided.len() + 1];
        for (more, likelihood) in (0..).zip(undecided) {
            let before = Progress {
                passed: start.passed + more,
                failed: start.failed + rolled - more,
                ending: None,
            };
            for (passes, share) in [(true, *chance), (false, 1.0 - chance)] {
                match challenge.progress_after(before, passes).ending {
                    None => next[more as usize + usize::from(passes)] += likelihood * share,
                    Some(Ending::Won) => won += likelihood * share,
                    Some(Ending::Lost | Ending::OutOfSteps) => {}
                }
            }
        }
        undecided = next;
    }
    won
}
