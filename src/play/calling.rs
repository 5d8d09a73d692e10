//! The check in hand, and when a change to it is a correction or the start of another.

use super::{CalledCheck, Challenge, FailedTask, Modifiers, Opposition, Roll, Step};
use crate::rules::{
    atomic,
    atomic::Skill,
    game::Call,
    id::{CallId, CharacterId},
    names::{is_default, same},
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CurrentCall {
    pub check: CalledCheck,
    /// The ids of its calls are this and a number.
    pub series: CallId,
    pub calls: i32,
    /// The name under which the check was prepared, aided or rolled. Any other is another attempt.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub begun_as: String,
    #[serde(skip_serializing_if = "is_default")]
    pub rolled: bool,
    /// It is a step of the running challenge, and stays so however it is corrected.
    #[serde(skip_serializing_if = "is_default")]
    pub on_step: bool,
    /// Someone at a table has rolled with the modifiers, so they end with the call.
    #[serde(skip_serializing_if = "is_default")]
    pub modified: bool,
    /// Who rolls at a table. Until someone is chosen, it is whoever has the best odds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roller: Option<CharacterId>,
}

impl CurrentCall {
    pub fn new(series: CallId, call: Call) -> Self {
        let check = CalledCheck::new(series.clone(), call);
        let (begun_as, rolled, on_step, modified) = Default::default();
        Self { check, series, calls: 0, begun_as, rolled, on_step, modified, roller: None }
    }

    /// Ends the call, and with it any aid. What is set up stays.
    fn renew(&mut self) {
        self.calls = self.calls.wrapping_add(1).max(0);
        self.check.id = format!("{}-{}", self.series, self.calls).as_str().into();
        (self.begun_as, self.rolled, self.on_step, self.roller) = Default::default();
        if self.modified {
            self.modify(Modifiers::default());
        }
    }

    /// Starts on another task, which inherits only the first skill and the target.
    pub fn something_else(&mut self) {
        self.renew();
        (self.check.name, self.check.modifiers) = (String::new(), Modifiers::default());
        if let Call::Atomic(call) = &mut self.check.call {
            call.or = None;
        }
    }

    /// Aid is for the attempt that is named now. While a modifier that has been used stays, this
    /// corrects its call, and all of them end with that.
    pub fn modify(&mut self, modifiers: Modifiers) {
        if modifiers.aid.is_some() && self.check.modifiers.aid.is_none() {
            self.begun_as.clone_from(&self.check.name);
        }
        self.modified &= !modifiers.gm.is_disjoint(&self.check.modifiers.gm);
        self.check.modifiers = modifiers;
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
            _ if self.on_step => false,
            true if self.check.name.is_empty() => call != self.check.call,
            true => kept != old.len().max(new.len()),
            false => kept == 0 && !old.is_empty() && !new.is_empty(),
        };
        if another {
            self.renew();
        }
        if call.has_target() {
            self.check.against = None;
        }
        self.check.call = call;
    }

    /// Makes it a roll-off.
    pub fn oppose(&mut self, against: Opposition) {
        if self.rolled && !self.on_step && self.check.name.is_empty() {
            self.renew();
        }
        self.check.call.remove_target();
        self.check.against = Some(against);
    }

    /// Turns a table to the skill of `call`. Once the last has had its roll, that is another task.
    pub fn turn_to(&mut self, call: Call) {
        let old = self.check.call.skills();
        let is_same_task =
            !self.check.name.is_empty() && call.skills().iter().all(|skill| old.contains(skill));
        if self.rolled && !self.on_step && !is_same_task {
            self.renew();
            self.check.name.clear();
        }
        self.ask(call);
    }

    /// [`CurrentCall::ask`] for a change to an Atomic call.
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
        let Some(CalledCheck { id, name, call, against, .. }) = step.called() else { return };
        if self.check.id != id {
            self.something_else();
        }
        (self.begun_as, self.on_step) = (name.clone(), true);
        self.check = CalledCheck { id, name, call, against, ..self.check.clone() };
    }

    /// Leaves a step that is no longer part of the `running` challenge. Of an opponent, the step
    /// knows the last name and bonus.
    pub fn follow(&mut self, running: Option<&Challenge>) {
        if !self.on_step {
            return;
        }
        let Some(step) = running.and_then(|running| running.step(&self.check.id)) else {
            return self.something_else();
        };
        if let Some(known) = step.against()
            && let Some(own) = &mut self.check.against
            && own.character.is_some()
            && (&own.character, own.skill) == (&known.character, known.skill)
        {
            own.clone_from(known);
        }
    }

    /// Notes that the check went out to players who roll it elsewhere, modifiers and all.
    pub fn note_sent(&mut self) {
        self.begun_as.clone_from(&self.check.name);
        self.modified = true;
    }

    /// Calls a remembered attempt again.
    pub fn retry(&mut self, task: &FailedTask) {
        self.something_else();
        if let (Call::Atomic(call), [skill, or @ ..]) = (&mut self.check.call, &task.skills[..]) {
            (call.skill, call.or) = (*skill, or.first().copied());
        }
        if let Some(step) = &task.step {
            self.check.id = step.clone();
        }
        (self.check.name, self.begun_as) = (task.name.clone(), task.name.clone());
        self.roller = Some(task.character.clone());
    }

    /// Notes that someone aided the check.
    pub(super) fn begin(&mut self) {
        (self.begun_as, self.rolled) = (self.check.name.clone(), false);
    }

    /// Notes a roll, which uses up the modifiers. At a table they last while others answer the call.
    pub(super) fn note_roll(&mut self, roll: &Roll) {
        self.begin();
        (self.rolled, self.roller) = (true, Some(roll.character.clone()));
        match roll.table {
            Some(_) => self.modified = true,
            None => self.modify(Modifiers::default()),
        }
    }
}
