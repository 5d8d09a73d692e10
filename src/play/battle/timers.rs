//! How long conditions last. Only a battle has rounds and turns, so it is the battle that keeps count.

use super::{Battle, Turn};
use crate::{
    play::Actor,
    rules::{
        condition::{AnyCondition, HitDuration},
        id::CharacterId,
    },
};
use serde::Serialize;

pub const MOST_TIMERS: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Duration {
    /// Until this same point of a later round.
    Rounds(i32),
    UntilNextTurnOf(CharacterId),
    Battle,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Timer {
    pub character: CharacterId,
    #[serde(flatten)]
    pub condition: AnyCondition,
    /// It ends as this turn begins. `None` if it lasts as long as the battle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Turn>,
    /// The turn at which it has ended. Going back a turn starts it again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ended: Option<Turn>,
}

impl Duration {
    pub fn of_hit(lasts: HitDuration, target: &CharacterId) -> Self {
        match lasts {
            HitDuration::Rounds(rounds) => Self::Rounds(rounds),
            HitDuration::TheirNextTurn => Self::UntilNextTurnOf(target.clone()),
            HitDuration::Battle => Self::Battle,
        }
    }
}

impl Timer {
    fn is_running_for(&self, character: &CharacterId, condition: &AnyCondition) -> bool {
        self.ended.is_none() && self.character == *character && self.condition == *condition
    }
}

impl Battle {
    /// How many more rounds begin before a condition ends. `None` if no turn ends it.
    pub fn rounds_left(&self, character: &CharacterId, condition: &AnyCondition) -> Option<i32> {
        let timer = self.timers.iter().find(|timer| timer.is_running_for(character, condition))?;
        Some((timer.until.as_ref()?.round - self.round).max(0))
    }

    pub fn start_timer(
        &mut self,
        character: &CharacterId,
        condition: &AnyCondition,
        lasts: &Duration,
        cast: &[Actor],
    ) {
        self.stop_timer(character, condition);
        let Some(now) = self.current_turn(cast) else { return };
        let until = match lasts {
            Duration::Rounds(rounds) => Some(Turn { round: now.round + rounds, ..now }),
            Duration::UntilNextTurnOf(other) => {
                let is_later = self.is_still_to_act(other, cast);
                Some(Turn { round: now.round + i32::from(!is_later), character: other.clone() })
            }
            Duration::Battle => None,
        };
        let (character, condition) = (character.clone(), condition.clone());
        self.timers.push(Timer { character, condition, until, ended: None });
        self.timers.drain(..self.timers.len().saturating_sub(MOST_TIMERS));
    }

    pub fn stop_timer(&mut self, character: &CharacterId, condition: &AnyCondition) {
        self.timers.retain(|timer| !timer.is_running_for(character, condition));
    }

    /// Ends the timers that have run out by the turn that has just begun, and gives them.
    pub fn end_timers(&mut self, cast: &[Actor]) -> Vec<Timer> {
        let Some(now) = self.current_turn(cast) else { return Vec::new() };
        let mut ended = Vec::new();
        for mut timer in std::mem::take(&mut self.timers) {
            let holder = cast.iter().find(|actor| actor.id == timer.character);
            let is_needed = match &timer.ended {
                Some(turn) => turn.round + 1 >= now.round,
                None => holder.is_none_or(|holder| timer.condition.is_on(&holder.sheet)),
            };
            if !is_needed {
                continue;
            }
            if timer.ended.is_none()
                && timer.until.as_ref().is_some_and(|until| self.has_reached(until, &now, cast))
            {
                timer.ended = Some(now.clone());
                ended.push(timer.clone());
            }
            self.timers.push(timer);
        }
        ended
    }

    /// Undoes [`Battle::end_timers`] for `turn`, and gives those timers.
    pub fn resume_timers(&mut self, turn: &Turn) -> Vec<Timer> {
        let mut resumed = Vec::new();
        for timer in &mut self.timers {
            if timer.ended.take_if(|ended| ended == turn).is_some() {
                resumed.push(timer.clone());
            }
        }
        resumed
    }

    pub fn timers_ended_at<'a>(&'a self, turn: &'a Turn) -> impl Iterator<Item = &'a Timer> {
        self.timers.iter().filter(move |timer| timer.ended.as_ref() == Some(turn))
    }

    /// The turn of someone who has fallen or left is reached when their place in the order is.
    fn has_reached(&self, turn: &Turn, now: &Turn, cast: &[Actor]) -> bool {
        if now.round != turn.round {
            return now.round > turn.round;
        }
        if self.fighters(cast).any(|actor| actor.id == turn.character && actor.takes_turns()) {
            return !self.is_still_to_act(&turn.character, cast);
        }
        self.place_of(&turn.character) <= self.place_of(&now.character)
    }
}
