//! A challenge in words.

use crate::{
    play::{
        Actor, Challenge, Opposition, PlayLog, Progress, Rollers, Step, Visibility,
        challenge::odds::{best_roller, chance_of_step},
    },
    rules::{
        breakdown::signed,
        id::CharacterId,
        names::{Named, joined},
    },
};

/// "Won: 3 passed, 1 failed".
pub fn progress(progress: Progress) -> String {
    let ending = progress.ending.map_or("", Named::name);
    joined(&[ending, &format!("{} passed, {} failed", progress.passed, progress.failed)], ": ")
}

/// "64% to win". It says 0% or 100% only when `chance` is just that.
pub fn odds(chance: f64) -> String {
    // A sum of products that should be 1 can fall a hair short of it.
    const CERTAIN: f64 = 1.0 - 1e-12;
    match percent(chance) {
        0 if chance > 0.0 => "Under 1% to win".to_owned(),
        100 if chance < CERTAIN => "Over 99% to win".to_owned(),
        percent => format!("{percent}% to win"),
    }
}

pub fn percent(chance: f64) -> i32 {
    (chance * 100.0).round() as i32
}

/// What a character has done this round.
pub fn this_round(challenge: &Challenge, character: &CharacterId) -> &'static str {
    let has_aided = challenge.has_aided(character, challenge.round, Visibility::Secret);
    match (challenge.has_acted(character), has_aided) {
        (true, true) => "Acted and aided this round",
        (true, false) => "Acted this round",
        (false, true) => "Aided this round",
        (false, false) => "Yet to act",
    }
}

/// What is rolled against when the other side of a roll-off is not in `cast`.
pub fn missing_opponent(against: &Opposition, cast: &[Actor]) -> Option<String> {
    let text = || format!("{} is not here, so {} stands in", against.name, signed(against.bonus));
    against.is_missing_from(cast).then(text)
}

/// What a step asks for and how it has gone, for its row in the list.
pub fn step_detail(challenge: &Challenge, step: &Step) -> String {
    if !step.is_read() {
        return "Not understood, so it is skipped".to_owned();
    }
    let summary = if step.name.is_empty() { String::new() } else { step.summary() };
    let rollers = if step.rollers == Rollers::Everyone { "everyone" } else { "" };
    joined(&[&summary, rollers, &results(challenge.results_on(&step.id))], " · ")
}

/// How a step of a challenge with a goal stands, and what the next roll does to it.
pub fn step_status(challenge: &Challenge, step: &Step) -> String {
    let count = challenge.results_on(&step.id);
    let text = match (challenge.has_passed(&step.id), step.rollers) {
        (Some(true), _) => "Step passed. Further rolls won't change that.",
        (Some(false), _) => "Step failed. Further rolls won't change that.",
        _ if challenge.progress().ending.is_some() => {
            "The challenge is over. Further rolls won't change that."
        }
        (None, Rollers::One) => "The first result decides this step.",
        (None, Rollers::Everyone) if count.is_empty() => {
            "The step passes if half of the rollers do."
        }
        (None, Rollers::Everyone) => return format!("So far: {}.", results(count)),
    };
    text.to_owned()
}

/// "2 passed · 1 failed", without a part that is 0.
fn results(count: Progress) -> String {
    let part =
        |times: i32, word: &str| if times == 0 { String::new() } else { format!("{times} {word}") };
    joined(&[&part(count.passed, "passed"), &part(count.failed, "failed")], " · ")
}

/// Who would roll a step, and their chance: "Sable 65%", or "Everyone 40%".
pub fn step_odds(
    challenge: &Challenge,
    step: &Step,
    log: &PlayLog,
    cast: &[Actor],
) -> Option<String> {
    let called = step.called()?;
    let (who, chance) = match step.rollers {
        Rollers::One => {
            best_roller(&called, log, cast).map(|(actor, chance)| (actor.name, chance))?
        }
        Rollers::Everyone => {
            ("Everyone".to_owned(), chance_of_step(challenge, step, &called, log, cast).ok()??)
        }
    };
    Some(format!("{who} {}%", percent(chance)))
}
