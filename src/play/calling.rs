//! The check in hand, and when a change to it is a correction or the start of another.

use super::{CalledCheck, Modifiers, Occasion, Step};
use crate::rules::{
    atomic::{self, Skill},
    game::Call,
    id::{CallId, CharacterId},
    names::{is_default, same},
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Calling {
    pub check: CalledCheck,
    /// The ids of its calls are this and a number.
    pub series: CallId,
    pub calls: i32,
    /// The name under which the check was prepared, aided or rolled. Any other is another attempt.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub begun_as: String,
    #[serde(skip_serializing_if = "is_default")]
    pub rolled: bool,
    /// Who rolls at a table. Until someone is chosen, it is whoever has the best odds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roller: Option<CharacterId>,
}

impl Calling {
    pub fn new(series: CallId, call: Call) -> Self {
        let check = CalledCheck::new(series.clone(), call);
        Self { check, series, calls: 0, begun_as: String::new(), rolled: false, roller: None }
    }

    /// Ends the call, and with it any aid. What is set up stays.
    fn renew(&mut self) {
        self.calls = self.calls.wrapping_add(1).max(0);
        self.check.id = format!("{}-{}", self.series, self.calls).as_str().into();
        (self.begun_as, self.rolled, self.roller) = (String::new(), false, None);
    }

    /// Starts on another task, which inherits only the first skill and the target.
    pub fn something_else(&mut self) {
        self.renew();
        (self.check.name, self.check.modifiers) = (String::new(), Modifiers::default());
        if let Call::Atomic(call) = &mut self.check.call {
            call.or = None;
        }
    }

    pub fn rename(&mut self, name: &str) {
        if !self.begun_as.is_empty() && !same(&self.begun_as, name) {
            self.something_else();
        } else if self.rolled && self.begun_as.is_empty() {
            self.renew();
        }
        name.clone_into(&mut self.check.name);
    }

    /// Goes back to an `earlier` call, whose new name was only a correction. Its aid counts again.
    pub fn resume(&mut self, earlier: &Self) {
        let (name, calls) = (self.check.name.clone(), self.calls);
        *self = Self { begun_as: name.clone(), calls, ..earlier.clone() };
        self.check.name = name;
    }

    /// Changes the skills or the target. Before a roll that is a correction, unless no skill is
    /// left of those that were called for.
    pub fn ask(&mut self, call: Call) {
        let (old, new) = (self.check.call.skills(), call.skills());
        let kept = old.iter().filter(|skill| new.contains(skill)).count();
        let another = match self.rolled {
            true if self.check.name.is_empty() => call != self.check.call,
            true => kept != old.len().max(new.len()),
            false => kept == 0 && !old.is_empty() && !new.is_empty(),
        };
        if another {
            self.renew();
        }
        self.check.call = call;
    }

    /// [`Calling::ask`] for a change to an Atomic call.
    pub fn ask_atomic(&mut self, change: impl FnOnce(&mut atomic::Call)) {
        if let Call::Atomic(mut call) = self.check.call {
            change(&mut call);
            self.ask(Call::Atomic(call));
        }
    }

    /// Turns a player to `skill`. A name that has had its roll does not follow to another skill.
    pub fn choose(&mut self, skill: Skill) {
        let Call::Atomic(call) = self.check.call else { return };
        if self.rolled && !call.skills().contains(&skill) {
            let modifiers = self.check.modifiers.clone();
            self.something_else();
            self.check.modifiers = modifiers;
        }
        self.ask_atomic(|call| {
            if call.or == Some(skill) {
                call.or = Some(call.skill);
            }
            call.skill = skill;
        });
    }

    /// Calls a step of a challenge.
    pub fn take_up(&mut self, step: &Step) {
        if self.check.id != step.id {
            self.something_else();
        }
        (self.check.id, self.check.call) = (step.id.clone(), step.call.clone());
        (self.check.name, self.begun_as) = (step.name.clone(), step.name.clone());
    }

    /// Calls a remembered attempt again.
    pub fn retry(&mut self, occasion: &Occasion) {
        self.something_else();
        if let (Call::Atomic(call), [skill, or @ ..]) = (&mut self.check.call, &occasion.skills[..])
        {
            (call.skill, call.or) = (*skill, or.first().copied());
        }
        if let Some(step) = &occasion.step {
            self.check.id = step.clone();
        }
        (self.check.name, self.begun_as) = (occasion.name.clone(), occasion.name.clone());
        self.roller = Some(occasion.character.clone());
    }

    /// Notes that the check was made a step, or that someone aided it.
    pub fn begin(&mut self) {
        (self.begun_as, self.rolled) = (self.check.name.clone(), false);
    }

    /// Notes a roll, which uses up the modifiers.
    pub fn note_roll(&mut self, roller: &CharacterId) {
        self.begin();
        (self.rolled, self.roller) = (true, Some(roller.clone()));
        self.check.modifiers = Modifiers::default();
    }

    /// The check as a step to prepare. A step never shares its id, so a second one is a new call.
    pub fn prepare(&mut self, is_taken: bool) -> Step {
        if is_taken {
            self.renew();
        }
        self.begin();
        Step::from(&self.check)
    }
}
