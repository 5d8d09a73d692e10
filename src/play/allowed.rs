//! Whether a roll can count, or be struck out, as things now stand.

use super::{
    Actor, AidDetails, Cast, Occasion, PlayLog, Roll, RollKind, RuleError,
    battle::damage::dependent_target,
};
use crate::rules::{health::Cost, id::CallId, label::Label, names::same};
use std::sync::Arc;

/// Whether `roll`, which is new or does not count, can count now. A request was allowed when its
/// button was drawn, but another tab or the tap before this one may have got there first.
pub fn check_can_count(roll: &Roll, log: &PlayLog, cast: &dyn Cast) -> Result<(), RuleError> {
    // Someone who has left the table has no sheet that could object.
    let actor = cast.actor(&roll.character);
    if let Some((actor, cost)) = actor.as_ref().zip(roll.cost.as_ref()) {
        actor.check_can_pay(cost)?;
    }
    if let Some((actor, call)) = actor.as_ref().zip(roll.answers()) {
        check_step_takes(roll, actor, call, log)?;
    }
    match &roll.kind {
        RollKind::Check { occasion, aided_by, .. } => {
            if let Some(actor) = &actor {
                check_no_retry(roll, actor, occasion, log)?;
            }
            // Aid from another device's log is for that device to judge.
            if let Some(aid) = aided_by.as_ref().and_then(|aid| log.roll(aid))
                && (!aid.stands() || log.user_of_aid(&aid.id).is_some())
            {
                return Err(RuleError::AidIsGone);
            }
            Ok(())
        }
        RollKind::Aid { occasion, aids, .. } => check_can_aid(roll, occasion, aids, log),
        RollKind::Reaction { replaces: Some(before), .. } => {
            match log.battle.as_ref().and_then(|battle| battle.fighter(&roll.character)) {
                Some(now) if now == before => Ok(()),
                _ => Err(RuleError::OrderChanged(roll.who.clone())),
            }
        }
        RollKind::RollOff { .. }
        | RollKind::Attack { .. }
        | RollKind::Healing { .. }
        | RollKind::Reaction { replaces: None, .. }
        | RollKind::Dice { .. } => Ok(()),
    }
}

fn check_step_takes(
    roll: &Roll,
    actor: &Actor,
    call: &CallId,
    log: &PlayLog,
) -> Result<(), RuleError> {
    if let Some(challenge) = log.challenge_of_step(call)
        && !roll.npc
    {
        challenge.check_open(call)?;
        log.check_first_verdict(actor, call)?;
    }
    Ok(())
}

/// A failure closes a task, and a roll that failed can't come back under a later try.
fn check_no_retry(
    roll: &Roll,
    actor: &Actor,
    occasion: &Occasion,
    log: &PlayLog,
) -> Result<(), RuleError> {
    let is_retry = |later: &&Arc<Roll>| {
        later.character == roll.character
            && later.answers().is_some()
            && same(later.name(), &occasion.name)
    };
    if log.attempt(&roll.id).is_some_and(|attempt| !attempt.changed)
        && standing_since(roll, log).any(|later| is_retry(&later))
    {
        return Err(RuleError::RolledSince(roll.who.clone()));
    }
    if let Label::Skill(skill) = roll.what
        && let Some(attempt) = log.blocking_failure(actor, occasion, roll.visibility, skill)
    {
        return Err(attempt.refusal());
    }
    Ok(())
}

fn check_can_aid(
    roll: &Roll,
    occasion: &Occasion,
    aids: &AidDetails,
    log: &PlayLog,
) -> Result<(), RuleError> {
    log.check_may_aid(&roll.character, &roll.who, aids, roll.visibility)?;
    let Some((roller, call)) = aids.character.as_ref().zip(occasion.call.as_ref()) else {
        return Ok(());
    };
    if let Some(other) = log.waiting_aid(roller, call, roll.visibility) {
        return Err(RuleError::OneHelper(other.who.clone()));
    }
    match log.answer_of(roller, call) {
        Some(answer) if answer.id > roll.id => Err(RuleError::RolledSince(answer.who.clone())),
        _ => Ok(()),
    }
}

/// Whether `roll` can be taken back without making a later roll wrong.
pub fn check_can_strike(roll: &Roll, log: &PlayLog) -> Result<(), RuleError> {
    if let Some(aided) = log.user_of_aid(&roll.id) {
        return Err(RuleError::AidWasUsed(aided.who.clone()));
    }
    check_can_change_amount(roll, log)?;
    for later in standing_since(roll, log) {
        // The Power has recharged since, and it is the later roll that keeps it spent.
        if matches!(roll.cost, Some(Cost::Power(_)))
            && (&later.character, &later.cost) == (&roll.character, &roll.cost)
        {
            return Err(RuleError::RolledSince(later.who.clone()));
        }
        if let RollKind::Reaction { replaces: Some(replaced), .. } = &later.kind
            && replaced.roll.as_ref() == Some(&roll.id)
        {
            return Err(RuleError::RolledSince(later.who.clone()));
        }
    }
    Ok(())
}

pub fn check_can_change_amount(roll: &Roll, log: &PlayLog) -> Result<(), RuleError> {
    match log.standing_rolls().find_map(|other| dependent_target(other, roll)) {
        Some(target) => Err(RuleError::HurtSince(target.who.clone())),
        None => Ok(()),
    }
}

fn standing_since<'a>(roll: &'a Roll, log: &'a PlayLog) -> impl Iterator<Item = &'a Arc<Roll>> {
    log.standing_rolls().take_while(|later| later.id > roll.id)
}
