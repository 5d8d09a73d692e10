//! What has happened at one place, and what follows from it for the next roll.

use super::{
    Actor, Attempt, Battle, CalledCheck, Challenge, FailedTask, FailedTaskState, Place, Roll,
    RuleError, SheetChange, attempt,
};
use crate::rules::{
    game::{Call, Sheet},
    id::{CallId, ChallengeId, CharacterId, RollId},
};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayLog {
    pub place: Place,
    /// The latest first.
    pub rolls: Vec<Arc<Roll>>,
    /// The latest first.
    pub attempts: Vec<Arc<Attempt>>,
    pub challenges: Vec<Arc<Challenge>>,
    pub running: Option<ChallengeId>,
    pub battle: Option<Battle>,
}

/// The records that an action adds or changes.
#[derive(Debug, Default)]
pub struct Effects {
    pub roll: Option<Roll>,
    pub attempts: Vec<Attempt>,
    pub challenge: Option<Challenge>,
    pub battle: Option<Battle>,
    pub sheet_changes: Vec<(CharacterId, SheetChange)>,
}

impl PlayLog {
    pub fn challenge(&self) -> Option<&Challenge> {
        let running = |challenge: &&Arc<Challenge>| Some(&challenge.id) == self.running.as_ref();
        self.challenges.iter().find(running).map(AsRef::as_ref)
    }

    pub fn roll(&self, id: &RollId) -> Option<&Arc<Roll>> {
        self.rolls.iter().find(|roll| roll.id == *id)
    }

    /// The rolls that are not struck out, the latest first.
    pub(super) fn standing_rolls(&self) -> impl Iterator<Item = &Arc<Roll>> {
        self.rolls.iter().filter(|roll| !roll.struck)
    }

    /// `call`, if it is a step of a challenge.
    pub(super) fn as_step<'a>(&self, call: &'a CallId) -> Option<&'a CallId> {
        self.challenges.iter().any(|challenge| challenge.step(call).is_some()).then_some(call)
    }

    /// All of a character's attempts at one thing.
    pub(super) fn attempts_at(
        &self,
        character: &CharacterId,
        name: &str,
        call: Option<&CallId>,
    ) -> Vec<&Attempt> {
        let step = call.and_then(|call| self.as_step(call));
        let all = self.attempts.iter().map(AsRef::as_ref);
        all.filter(|attempt: &&Attempt| attempt.is_for(character, name, step)).collect()
    }

    /// The part of `call` that `actor` may still try as their answer to `called`.
    pub(super) fn still_open(
        &self,
        actor: &Actor,
        called: &CalledCheck,
        call: &Call,
    ) -> Result<Call, RuleError> {
        let (Sheet::Atomic(sheet), Call::Atomic(call)) = (&*actor.sheet, call) else {
            return Ok(call.clone());
        };
        let mut earlier = self.attempts_at(&actor.id, &called.name, Some(&called.id));
        earlier.retain(|attempt| attempt.stands());
        attempt::still_open(call, sheet, &earlier).map(Call::Atomic)
    }

    /// What `actors` have tried here without success, the latest first.
    pub fn failed_tasks(&self, actors: &[Actor]) -> Vec<FailedTask> {
        let all = self.attempts.iter().map(AsRef::as_ref);
        attempt::failed_tasks(all.filter(|attempt: &&Attempt| attempt.stands()), actors)
    }

    /// The names of the failed attempts that the training between two versions reopens.
    pub fn reopened(&self, before: &Actor, after: &Actor) -> Vec<String> {
        let after = Actor { id: before.id.clone(), ..after.clone() };
        let [before, after] = [before.clone(), after].map(|actor| self.failed_tasks(&[actor]));
        let is_open = |task: &FailedTask| task.state == FailedTaskState::Trained;
        let opened = before.into_iter().zip(after).filter(|(was, is)| !is_open(was) && is_open(is));
        opened.map(|(_, task)| task.name).collect()
    }
}
