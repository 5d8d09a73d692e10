//! What has happened at one place, and the questions that the next roll asks of it.

use super::{
    Actor, AidDetails, Attempt, Battle, CalledCheck, Challenge, Occasion, Origin, Place, Roll,
    RollKind, RuleError, Visibility,
};
use crate::rules::{
    atomic,
    atomic::Skill,
    game::Call,
    id::{CallId, ChallengeId, CharacterId, RollId},
    names::same,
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

impl PlayLog {
    /// The running challenge.
    pub fn challenge(&self) -> Option<&Challenge> {
        let running = self.running.as_ref()?;
        self.challenges.iter().find(|challenge| challenge.id == *running).map(AsRef::as_ref)
    }

    pub fn challenge_mut(&mut self, id: &ChallengeId) -> Option<&mut Challenge> {
        self.challenges.iter_mut().find(|challenge| challenge.id == *id).map(Arc::make_mut)
    }

    pub fn running_mut(&mut self) -> Option<&mut Challenge> {
        self.challenge_mut(&self.running.clone()?)
    }

    /// Puts `roll` in the place of its earlier version, and does nothing that follows from it.
    pub fn replace_roll(&mut self, roll: Roll) {
        if let Some(held) = self.rolls.iter_mut().find(|held| held.id == roll.id) {
            *held = Arc::new(roll);
        }
    }

    /// The challenge that has `step`. The running one comes first.
    pub fn challenge_of_step(&self, step: &CallId) -> Option<&Challenge> {
        let all = self.challenge().into_iter().chain(self.challenges.iter().map(AsRef::as_ref));
        all.into_iter().find(|challenge| challenge.step(step).is_some())
    }

    pub fn roll(&self, id: &RollId) -> Option<&Arc<Roll>> {
        self.rolls.iter().find(|roll| roll.id == *id)
    }

    /// The roll that has `id` on the device of `character`'s player.
    pub fn roll_from_player(&self, character: &CharacterId, id: &RollId) -> Option<&Arc<Roll>> {
        let origin = Origin::Player(id.clone());
        self.rolls.iter().find(|roll| roll.origin == origin && roll.character == *character)
    }

    pub fn attempt(&self, id: &RollId) -> Option<&Arc<Attempt>> {
        self.attempts.iter().find(|attempt| attempt.id == *id)
    }

    /// The rolls that count, the latest first.
    pub fn standing_rolls(&self) -> impl Iterator<Item = &Arc<Roll>> {
        self.rolls.iter().filter(|roll| roll.stands())
    }

    /// The latest standing roll with which `character` answered `call`.
    pub fn answer_of(&self, character: &CharacterId, call: &CallId) -> Option<&Arc<Roll>> {
        self.standing_rolls()
            .find(|roll| roll.character == *character && roll.answers() == Some(call))
    }

    /// Whether a secret roll, even one that is struck out, was for `called` or had its name.
    pub fn has_secret_roll_for(&self, called: &CalledCheck) -> bool {
        let has_name = |name: &str| !name.is_empty() && same(name, &called.name);
        let secret_rolls = self.rolls.iter().filter(|roll| roll.visibility.is_secret());
        secret_rolls
            .filter_map(|roll| roll.occasion())
            .any(|occasion| occasion.call.as_ref() == Some(&called.id) || has_name(&occasion.name))
            || self.attempts.iter().any(|attempt| attempt.secret && has_name(&attempt.name))
    }

    pub fn is_answered(&self, call: &CallId) -> bool {
        self.standing_rolls().any(|roll| roll.answers() == Some(call))
    }

    /// The number for the next roll that is applied to `character`.
    pub fn next_applied_number(&self, character: &CharacterId) -> i32 {
        let targets = self.rolls.iter().flat_map(|roll| roll.targets());
        let applied = targets
            .filter(|target| target.applied.is_some() && target.defender.character == *character);
        applied.map(|target| target.applied_after.saturating_add(1)).max().unwrap_or(0)
    }

    /// `occasion`'s call, if that is a step of a challenge.
    pub fn step_of<'a>(&self, occasion: &'a Occasion) -> Option<&'a CallId> {
        occasion.call.as_ref().filter(|call| self.challenge_of_step(call).is_some())
    }

    /// All of a character's attempts at one task, the latest first.
    pub fn attempts_at(&self, character: &CharacterId, occasion: &Occasion) -> Vec<&Attempt> {
        if self.attempts.is_empty() || occasion.name.is_empty() {
            return Vec::new();
        }
        let step = self.step_of(occasion);
        let all = self.attempts.iter().map(AsRef::as_ref);
        all.filter(|attempt: &&Attempt| attempt.is_for(character, &occasion.name, step)).collect()
    }

    /// The failed attempt that keeps `actor` from trying a task with `skill`.
    pub fn blocking_failure(
        &self,
        actor: &Actor,
        occasion: &Occasion,
        visibility: Visibility,
        skill: Skill,
    ) -> Option<&Attempt> {
        self.attempts_at(&actor.id, occasion).into_iter().find(|attempt| {
            attempt.stands()
                && (visibility.is_secret() || !attempt.secret)
                && attempt.offered().contains(&skill)
                && !attempt.is_reopened_by(&actor.sheet)
        })
    }

    /// `chosen` without the skills that `actor` has already failed `called` with.
    pub fn skills_still_allowed(
        &self,
        actor: &Actor,
        called: &CalledCheck,
        chosen: &Call,
    ) -> Result<Call, RuleError> {
        let call = match chosen {
            Call::Atomic(call) => *call,
            Call::Arcade(_) => return Ok(chosen.clone()),
        };
        let occasion = called.occasion();
        let failure_with =
            |skill| self.blocking_failure(actor, &occasion, called.visibility(), skill);
        let second = call.or.filter(|&skill| failure_with(skill).is_none());
        match (failure_with(call.skill), second) {
            (None, or) => Ok(Call::Atomic(atomic::Call { or, ..call })),
            (Some(_), Some(skill)) => Ok(Call::Atomic(atomic::Call { skill, or: None, ..call })),
            (Some(attempt), None) => Err(attempt.refusal()),
        }
    }

    /// In a challenge with a goal, each character passes or fails a step once.
    pub fn check_first_verdict(&self, actor: &Actor, call: &CallId) -> Result<(), RuleError> {
        if let Some(challenge) = self.challenge_of_step(call)
            && challenge.to_win.is_some()
            && challenge.verdicts_on(call).iter().any(|result| result.character == actor.id)
        {
            return Err(RuleError::StepAlreadyRolled(actor.name.clone()));
        }
        Ok(())
    }

    /// The helper's roll that `roller`'s next answer to `call` will use. Secret aid serves only a
    /// secret roll.
    pub fn waiting_aid(
        &self,
        roller: &CharacterId,
        call: &CallId,
        visibility: Visibility,
    ) -> Option<&Arc<Roll>> {
        for roll in self.standing_rolls() {
            if roll.character == *roller && roll.answers() == Some(call) {
                return None;
            }
            if let RollKind::Aid { occasion, aids, .. } = &roll.kind
                && occasion.call.as_ref() == Some(call)
                && aids.character.as_ref() == Some(roller)
                && (visibility.is_secret() || !roll.visibility.is_secret())
            {
                return Some(roll);
            }
        }
        None
    }

    /// The standing roll that has a helper's roll among its terms.
    pub fn user_of_aid(&self, aid: &RollId) -> Option<&Arc<Roll>> {
        self.standing_rolls().find(|roll| roll.aided_by() == Some(aid))
    }

    /// In a challenge, a helper aids once a round.
    pub fn check_may_aid(
        &self,
        helper: &CharacterId,
        name: &str,
        aids: &AidDetails,
        visibility: Visibility,
    ) -> Result<(), RuleError> {
        if let Some(round) = &aids.round
            && let Some(challenge) = self.challenges.iter().find(|it| it.id == round.challenge)
            && challenge.has_aided(helper, round.number, visibility)
        {
            return Err(RuleError::AlreadyAided(name.to_owned()));
        }
        Ok(())
    }
}
