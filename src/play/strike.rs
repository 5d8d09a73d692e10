//! Changing a roll after the fact. What depends on it follows, or the change is refused.

use super::{Aiding, Attempt, Challenge, Effects, Mark, PlayLog, Roll, RuleError, SheetChange};
use crate::rules::{check::Outcome, id::RollId, names::same};

impl PlayLog {
    pub(super) fn strike(&self, id: &RollId, struck: bool) -> Result<Effects, RuleError> {
        let roll = self.roll(id).ok_or(RuleError::NoSuchRoll)?;
        match (struck, &roll.aids) {
            _ if struck == roll.struck => {}
            _ if roll.live => return Err(RuleError::AtTheTable),
            (true, _) => {
                if let Some(aided) = self.user_of(id) {
                    return Err(RuleError::AidWasUsed(aided.throw.who.clone()));
                }
                if let Some(target) =
                    self.standing_since(roll).find_map(|later| later.builds_on(roll))
                {
                    return Err(RuleError::HurtSince(target.who.clone()));
                }
            }
            (false, Some(aids)) => self.may_restore_aid(roll, aids)?,
            (false, None) => self.may_restore(roll)?,
        }
        let mut changed = Roll { struck, ..Roll::clone(roll) };
        let mut sheet_changes = if struck { changed.withdraw() } else { Vec::new() };
        let cost = roll.cost.clone().filter(|_| struck != roll.struck);
        sheet_changes.extend(
            cost.map(if struck { SheetChange::Repaid } else { SheetChange::Paid })
                .map(|sheet_change| (roll.character.clone(), sheet_change)),
        );
        Ok(Effects { sheet_changes, ..self.following(changed) })
    }

    pub(super) fn mark(&self, id: &RollId, passed: bool) -> Result<Effects, RuleError> {
        let outcome = if passed { Outcome::Success } else { Outcome::Failure };
        match self.roll(id) {
            Some(roll) if roll.can_be_marked() => {
                Ok(self.following(Roll { outcome, marked: true, ..Roll::clone(roll) }))
            }
            Some(_) => Err(RuleError::AlreadyJudged),
            // The log forgets sooner than the attempts do.
            None => {
                let attempt = self.attempts.iter().find(|attempt| attempt.id == *id);
                let attempt = Attempt::clone(attempt.ok_or(RuleError::NoSuchRoll)?);
                let attempt =
                    Attempt { unjudged: false, passed_by: passed.then(|| id.clone()), ..attempt };
                Ok(Effects { attempts: vec![attempt], ..Effects::default() })
            }
        }
    }

    /// The standing roll that has a helper's roll among its terms.
    fn user_of(&self, aid: &RollId) -> Option<&Roll> {
        self.standing_rolls().find(|roll| roll.aided_by.as_ref() == Some(aid)).map(AsRef::as_ref)
    }

    fn standing_since<'a>(&'a self, roll: &'a Roll) -> impl Iterator<Item = &'a Roll> {
        let later = self.rolls.iter().take_while(|other| other.id != roll.id);
        later.filter(|other| !other.struck).map(AsRef::as_ref)
    }

    fn may_restore_aid(&self, roll: &Roll, aids: &Aiding) -> Result<(), RuleError> {
        let spent = aids.round.iter().any(|round| {
            let then = self.challenges.iter().find(|challenge| challenge.id == round.challenge);
            then.is_some_and(|challenge| challenge.has_aided(&roll.character, round.number))
        });
        if spent {
            return Err(RuleError::AlreadyAided(roll.throw.who.clone()));
        }
        for later in self.standing_since(roll).filter(|later| later.call == roll.call) {
            match &later.aids {
                Some(other) if other.character == aids.character => {
                    return Err(RuleError::OneHelper(later.throw.who.clone()));
                }
                None if Some(&later.character) == aids.character.as_ref() => {
                    return Err(RuleError::RolledSince(later.throw.who.clone()));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn may_restore(&self, roll: &Roll) -> Result<(), RuleError> {
        if let Some(aid) = &roll.aided_by
            && (self.roll(aid).is_some_and(|aid| aid.struck) || self.user_of(aid).is_some())
        {
            return Err(RuleError::AidIsGone);
        }
        let is_retry = |later: &Roll| {
            later.character == roll.character
                && later.aids.is_none()
                && same(&later.name, &roll.name)
        };
        let was_only_chance =
            self.attempts.iter().any(|attempt| attempt.id == roll.id && !attempt.changed);
        if was_only_chance && self.standing_since(roll).any(is_retry) {
            return Err(RuleError::RolledSince(roll.throw.who.clone()));
        }
        Ok(())
    }

    /// `roll` as it now is, with its attempts and its result brought in line.
    fn following(&self, roll: Roll) -> Effects {
        let holds_it =
            |challenge: &&Challenge| challenge.results.iter().any(|result| result.roll == roll.id);
        let challenge = self.challenges.iter().map(AsRef::as_ref).find(holds_it).map(|challenge| {
            let mut challenge = challenge.clone();
            for result in challenge.results.iter_mut().filter(|result| result.roll == roll.id) {
                result.struck = roll.struck;
                if result.mark != Mark::Aided {
                    result.mark = roll.outcome.into();
                }
            }
            challenge
        });
        Effects {
            attempts: self.attempts_following(&roll),
            challenge,
            roll: Some(roll),
            ..Effects::default()
        }
    }

    /// The attempts that `roll` changes: its own, and the earlier ones that a pass settles.
    pub(super) fn attempts_following(&self, roll: &Roll) -> Vec<Attempt> {
        let passes = roll.outcome.passes() && !roll.struck && roll.aids.is_none();
        let alike = self.attempts_at(&roll.character, &roll.name, roll.call.as_ref());
        let follow = |old: &Attempt| {
            let mut attempt = old.clone();
            if attempt.id == roll.id {
                (attempt.struck, attempt.unjudged) =
                    (roll.struck, roll.outcome == Outcome::Unjudged);
            }
            if attempt.passed_by.as_ref().is_none_or(|by| *by == roll.id) {
                let settled = passes && attempt.id <= roll.id && alike.contains(&old);
                attempt.passed_by = settled.then(|| roll.id.clone());
            }
            (attempt != *old).then_some(attempt)
        };
        let touched = |attempt: &&Attempt| {
            passes || attempt.id == roll.id || attempt.passed_by.as_ref() == Some(&roll.id)
        };
        let own = self
            .attempts
            .iter()
            .map(AsRef::as_ref)
            .filter(|attempt: &&Attempt| attempt.character == roll.character);
        own.filter(touched).filter_map(follow).collect()
    }
}
