//! What changes a log: a new roll, and each way of revising one. A revision makes a new version of
//! the roll, and carries out the [`StateChange`]s between the two, so there is one undo for all.

use super::{
    Actor, Attempt, Cast, Challenge, CheckResult, DiceInput, Mark, Place, PlayLog, RequestKind,
    Roll, RollKind, RollRequest, RollStatus, Rollers, RuleError, SheetChange, Stamp, StateChange,
    StepResult, TargetResult, Visibility,
    allowed::{check_can_change_amount, check_can_count, check_can_strike},
    battle::{Duration, damage},
    challenge::odds::allowed_requests,
    resolve,
};
use crate::rules::{
    check::Outcome,
    id::{CallId, ChallengeId, CharacterId, RollId},
};
use std::sync::Arc;

/// Resolves `request` and puts it in the log, if that is still allowed.
pub fn roll(
    log: &mut PlayLog,
    cast: &mut dyn Cast,
    request: &RollRequest,
    input: &DiceInput,
    stamp: Stamp,
) -> Result<Roll, RuleError> {
    if let Some(refusal) = &request.refusal {
        return Err(refusal.clone());
    }
    let mut roll = resolve(request, input, &log.place, stamp)?;
    match (&mut roll.kind, &log.place) {
        (RollKind::Reaction { replaces, .. }, _) => {
            *replaces =
                log.battle.as_ref().and_then(|battle| battle.fighter(&request.actor.id)).cloned();
        }
        // On a sheet there is no GM to apply it.
        (RollKind::Healing { .. }, Place::Sheet(own)) => {
            damage::compute_applied(&mut roll, log, cast, |target| {
                target.defender.character == *own
            });
        }
        _ => {}
    }
    keep_hidden_fighters_secret(log, &mut roll);
    // A live table judges the answers to its own calls.
    if request.table_call.is_none() {
        check_can_count(&roll, log, cast)?;
    }
    let running = log.running.clone();
    enter(log, &roll, request, running.as_ref());
    carry_out(log, cast, &roll, StateChange::all_of(&roll));
    Ok(roll)
}

/// Puts in the log a roll that a player's device has made. It is never refused: an answer that can
/// no longer count is kept as late. That device has already paid its cost and healed its roller.
pub fn receive(
    log: &mut PlayLog,
    cast: &mut dyn Cast,
    mut roll: Roll,
    request: &RollRequest,
    challenge: Option<&ChallengeId>,
) -> Roll {
    keep_hidden_fighters_secret(log, &mut roll);
    let is_for_call = roll.occasion().is_some_and(|occasion| occasion.call.is_some());
    if is_for_call && check_can_count(&roll, log, cast).is_err() {
        roll.status = RollStatus::Late;
    }
    enter(log, &roll, request, challenge);
    let mut changes = StateChange::all_of(&roll);
    changes.retain(|change| !matches!(change, StateChange::Sheet { .. }));
    carry_out(log, cast, &roll, changes);
    roll
}

fn keep_hidden_fighters_secret(log: &PlayLog, roll: &mut Roll) {
    if log.battle.as_ref().is_some_and(|battle| battle.would_be_revealed_by(roll)) {
        roll.visibility = Visibility::Secret;
    }
}

/// Strikes a roll out, and takes back all that it did.
pub fn strike(log: &mut PlayLog, cast: &mut dyn Cast, id: &RollId) -> Result<(), RuleError> {
    let roll = own_roll(log, id)?;
    if roll.stands() {
        check_can_strike(&roll, log)?;
        revise(log, cast, Roll { status: RollStatus::Struck, ..roll });
    }
    Ok(())
}

/// Lets a roll count again, if it still can. Damage that had been applied is applied anew.
pub fn restore(log: &mut PlayLog, cast: &mut dyn Cast, id: &RollId) -> Result<(), RuleError> {
    let mut roll = own_roll(log, id)?;
    if !roll.stands() {
        check_can_count(&roll, log, cast)?;
        damage::compute_applied(&mut roll, log, cast, |target| target.applied.is_some());
        let step = roll.answers().cloned();
        revise(log, cast, Roll { status: RollStatus::Standing, ..roll });
        if let Some((challenge, step)) = challenge_holding(log, id).zip(step) {
            challenge.close_restored_step(&step);
        }
    }
    Ok(())
}

/// Counts a late roll in place of the one that the GM made for its player.
pub fn swap_in(log: &mut PlayLog, cast: &mut dyn Cast, id: &RollId) -> Result<(), RuleError> {
    let late = own_roll(log, id)?;
    if !late.stands()
        && let Some(replaced) = late.answers().and_then(|call| log.answer_of(&late.character, call))
    {
        strike(log, cast, &replaced.id.clone())?;
    }
    restore(log, cast, id)
}

/// Takes a roll's damage off its targets, or gives them its healing.
pub fn apply(log: &mut PlayLog, cast: &mut dyn Cast, id: &RollId) -> Result<(), RuleError> {
    let mut roll = own_roll(log, id)?;
    if !roll.is_pending() {
        return Err(RuleError::NothingToApply);
    }
    let waiting = |roll: &Roll| roll.targets().iter().filter(|it| it.is_pending()).count();
    let before = waiting(&roll);
    damage::compute_applied(&mut roll, log, cast, TargetResult::is_pending);
    if let Some(target) = roll.targets().iter().find(|it| it.is_pending())
        && waiting(&roll) == before
    {
        return Err(RuleError::NoHealth(target.defender.who.clone()));
    }
    revise(log, cast, roll);
    Ok(())
}

/// Applies a new roll wherever the GM has nothing to judge, and gives it as it then is.
pub fn apply_what_is_certain(log: &mut PlayLog, cast: &mut dyn Cast, mut roll: Roll) -> Roll {
    if roll.is_pending() {
        let is_certain = |it: &TargetResult| it.is_pending() && it.outcome != Outcome::Unjudged;
        damage::compute_applied(&mut roll, log, cast, is_certain);
        revise(log, cast, roll.clone());
    }
    roll
}

/// Makes an attack deal half its damage, or all of it again.
pub fn set_halved(
    log: &mut PlayLog,
    cast: &mut dyn Cast,
    id: &RollId,
    is_halved: bool,
) -> Result<(), RuleError> {
    let mut roll = own_roll(log, id)?;
    if !roll.can_be_halved() {
        return Err(RuleError::NothingToApply);
    }
    check_can_change_amount(&roll, log)?;
    let applied = roll.clone();
    for target in roll.targets_mut() {
        target.applied = None;
    }
    revise(log, cast, roll.clone());
    if let RollKind::Attack { halved, .. } = &mut roll.kind {
        *halved = is_halved;
    }
    let was_applied = |it: &TargetResult| {
        applied.targets().iter().any(|old| old.defender == it.defender && old.applied.is_some())
    };
    damage::compute_applied(&mut roll, log, cast, was_applied);
    // The condition of the hit stays as it was.
    for (target, old) in roll.targets_mut().iter_mut().zip(applied.targets()) {
        target.given = old.given;
    }
    revise(log, cast, roll);
    Ok(())
}

/// Takes back, at a player's wish, the change of `health` that a roll or its strike-out made to them.
/// The roll then waits to be applied to them again. If the GM has changed it since, nothing happens.
pub fn receive_undo(
    log: &mut PlayLog,
    cast: &mut dyn Cast,
    player: &CharacterId,
    id: &RollId,
    health: i32,
) {
    let Some(mut roll) = log.roll(id).map(|roll| Roll::clone(roll)) else { return };
    let is_struck = !roll.stands();
    let is_players = |target: &&mut TargetResult| target.defender.character == *player;
    let Some(target) = roll.targets_mut().iter_mut().find(is_players) else { return };
    if target.applied == Some(if is_struck { -health } else { health }) {
        (target.applied, target.given) = (None, None);
        if is_struck {
            cast.change_sheet(player, &SheetChange::Health(-health));
        }
        revise(log, cast, roll);
    }
}

/// Says how a check with no target went.
pub fn mark(
    log: &mut PlayLog,
    cast: &mut dyn Cast,
    id: &RollId,
    passed: bool,
) -> Result<(), RuleError> {
    let Some(held) = log.roll(id) else { return mark_attempt(log, id, passed) };
    if !held.can_be_marked() {
        return Err(RuleError::AlreadyJudged);
    }
    if held.outcome() != Outcome::Unjudged
        && let Some(call) = held.answers()
        && let Some(challenge) = log.challenge_of_step(call)
    {
        challenge.check_open(call)?;
    }
    let mut roll = Roll::clone(held);
    if let RollKind::Check { outcome, marked, .. } = &mut roll.kind {
        *outcome = if passed { Outcome::Success } else { Outcome::Failure };
        *marked = true;
    }
    revise(log, cast, roll);
    Ok(())
}

/// Marks an attempt whose roll has left the log.
fn mark_attempt(log: &mut PlayLog, id: &RollId, passed: bool) -> Result<(), RuleError> {
    let attempt = log.attempts.iter_mut().find(|attempt| attempt.id == *id);
    let attempt = Arc::make_mut(attempt.ok_or(RuleError::NoSuchRoll)?);
    attempt.unjudged = false;
    attempt.passed_by = passed.then(|| id.clone());
    Ok(())
}

/// Says that the situation of some failed attempts has changed, or takes that back.
pub fn set_situation_changed(log: &mut PlayLog, attempts: &[RollId], changed: bool) {
    for attempt in log.attempts.iter_mut().filter(|attempt| attempts.contains(&attempt.id)) {
        Arc::make_mut(attempt).changed = changed;
    }
}

/// A roll that this device may strike out or restore.
fn own_roll(log: &PlayLog, id: &RollId) -> Result<Roll, RuleError> {
    let roll = log.roll(id).ok_or(RuleError::NoSuchRoll)?;
    if roll.was_sent() {
        return Err(RuleError::BelongsToTable);
    }
    Ok(Roll::clone(roll))
}

/// Adds `roll` to the log, with its attempt and its result in `challenge`. Those two don't count
/// until [`StateChange::IncludeResult`] is carried out.
fn enter(log: &mut PlayLog, roll: &Roll, request: &RollRequest, challenge: Option<&ChallengeId>) {
    log.rolls.insert(0, Arc::new(roll.clone()));
    let Some(result) = CheckResult::of(roll) else { return };
    let secret = roll.visibility.is_secret();

    if let RequestKind::Check { offered, occasion, .. } = &request.kind
        && !offered.is_empty()
        && !occasion.name.is_empty()
        && result.mark != Mark::Passed
    {
        let attempt = Attempt {
            id: roll.id.clone(),
            at: roll.at,
            character: roll.character.clone(),
            table: roll.table.clone(),
            step: log.step_of(occasion).cloned(),
            name: occasion.name.clone(),
            skills: offered.clone(),
            unjudged: result.mark == Mark::Unjudged,
            changed: false,
            passed_by: None,
            struck: true,
            secret,
            revision: 0,
        };
        log.attempts.insert(0, Arc::new(attempt));
    }

    // What NPCs roll, and secret checks on the side, are no part of a challenge.
    if let Some(step) = result.occasion.call
        && !roll.npc
        && let Some(challenge) = challenge.and_then(|id| log.challenge_mut(id))
        && (!secret || challenge.step(&step).is_some())
    {
        challenge.add_result(StepResult {
            roll: result.roll,
            round: challenge.round,
            character: result.character,
            step,
            mark: result.mark,
            struck: true,

            secret,
        });
    }
}

/// Puts `roll` in the place of its earlier version.
fn revise(log: &mut PlayLog, cast: &mut dyn Cast, roll: Roll) {
    let Some(held) = log.rolls.iter_mut().find(|held| held.id == roll.id) else { return };
    let changes = StateChange::between(held, &roll);
    *held = Arc::new(roll.clone());
    carry_out(log, cast, &roll, changes);
}

fn carry_out(log: &mut PlayLog, cast: &mut dyn Cast, roll: &Roll, changes: Vec<StateChange>) {
    for change in changes {
        match change {
            StateChange::Sheet { character, change } => cast.change_sheet(&character, &change),
            StateChange::Reaction { from, to } => {
                // The GM may have typed another Reaction since, which then stands.
                if let Some(battle) = &mut log.battle
                    && battle.fighter(&from.character) == Some(&from)
                {
                    battle.set_reaction(to, &cast.present());
                }
            }
            StateChange::StartTimer { character, on_hit } => {
                if let Some(battle) = &mut log.battle {
                    let lasts = Duration::of_hit(on_hit.lasts, &character);
                    battle.start_timer(&character, &on_hit.condition, &lasts, &cast.present());
                }
            }
            StateChange::StopTimer { character, on_hit } => {
                if let Some(battle) = &mut log.battle {
                    battle.stop_timer(&character, &on_hit.condition);
                }
            }
            StateChange::BeginTurn => {
                if let Some(battle) = &mut log.battle {
                    battle.note_move(&roll.id, &cast.present());
                }
            }
            StateChange::UndoBeginTurn => {
                if let Some(battle) = &mut log.battle {
                    battle.forget_move(&roll.id);
                }
            }
            StateChange::IncludeResult(result) => include_result(log, &result),
            StateChange::ExcludeResult(result) => exclude_result(log, &result),
        }
    }
    if let Some(call) = roll.answers() {
        close_complete_steps(log, cast, call);
    }
}

/// Lets a check count. A pass settles the earlier failures at its task.
fn include_result(log: &mut PlayLog, result: &CheckResult) {
    if let Some(challenge) = challenge_holding(log, &result.roll) {
        challenge.include_result(&result.roll, result.mark);
    }
    let mut settled = Vec::new();
    if result.mark == Mark::Passed {
        for attempt in log.attempts_at(&result.character, &result.occasion) {
            let may_learn_of_it = attempt.secret || !result.visibility.is_secret();
            if attempt.id <= result.roll && attempt.passed_by.is_none() && may_learn_of_it {
                settled.push(attempt.id.clone());
            }
        }
    }
    for attempt in &mut log.attempts {
        if attempt.id == result.roll {
            let own = Arc::make_mut(attempt);
            own.struck = false;
            own.unjudged = result.mark == Mark::Unjudged;
        }
        if settled.contains(&attempt.id) {
            Arc::make_mut(attempt).passed_by = Some(result.roll.clone());
        }
    }
}

fn exclude_result(log: &mut PlayLog, result: &CheckResult) {
    if let Some(challenge) = challenge_holding(log, &result.roll) {
        challenge.exclude_result(&result.roll);
    }
    for attempt in &mut log.attempts {
        if attempt.id == result.roll {
            Arc::make_mut(attempt).struck = true;
        }
        if attempt.passed_by.as_ref() == Some(&result.roll) {
            Arc::make_mut(attempt).passed_by = None;
        }
    }
}

fn challenge_holding<'a>(log: &'a mut PlayLog, roll: &RollId) -> Option<&'a mut Challenge> {
    let holds =
        |challenge: &&mut Arc<Challenge>| challenge.results.iter().rev().any(|it| it.roll == *roll);
    log.challenges.iter_mut().find(holds).map(Arc::make_mut)
}

/// Decides each step for one roller that has a result, and the group step `rolled` once it has one
/// from every hero who may roll it.
pub fn close_complete_steps(log: &mut PlayLog, cast: &dyn Cast, rolled: &CallId) {
    for place in 0..log.challenges.len() {
        let mut challenge = log.challenges[place].clone();
        Challenge::close_steps(&mut challenge, |step| match step.rollers {
            Rollers::One => true,
            Rollers::Everyone if step.id != *rolled => false,
            Rollers::Everyone => step.called().is_some_and(|called| {
                let present = cast.present();
                let is_unmarked = |hero: &Actor| {
                    log.answer_of(&hero.id, &step.id)
                        .is_some_and(|it| it.outcome() == Outcome::Unjudged)
                };
                allowed_requests(&called, log, &present).next().is_none()
                    && !present.iter().any(is_unmarked)
            }),
        });
        log.challenges[place] = challenge;
    }
}
