//! The call that a screen is on, and how each tap changes it.

use crate::{
    play::{
        CalledCheck, Challenge, FailedTask, Modifiers, Opposition, PlayLog, Recipients, RuleError,
        SentCall, Step,
    },
    rules::{
        atomic,
        atomic::Skill,
        game::Call,
        id::{CallId, ChallengeId, RollId},
        names::{is_default, named},
    },
};
use serde::Serialize;

/// How many sent calls are remembered, for answers that come late.
const SENT_CALLS: usize = 20;

named! {
    /// - `Drafted`: no roll answers it yet, so a change corrects it, and aid for it stays.
    /// - `Open`: a roll has answered it, and more may. Another task drafts the next call.
    /// - `Closed`: it is a step that is decided. A roll, too, is for the next call.
    CallState { Drafted, Open, Closed }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CurrentCall {
    pub check: CalledCheck,
    /// [`CurrentCall::sync_with_log`] takes it from the log, so it is not saved.
    #[serde(skip)]
    pub state: CallState,
    /// A secret roll has been made for it or under its name. This too comes from the log.
    #[serde(skip)]
    pub has_secret_roll: bool,
    /// It is a step of the running challenge, and ends when that step goes.
    #[serde(rename = "onStep", skip_serializing_if = "is_default")]
    pub is_step: bool,
    /// The modifiers that a roll has used. They serve all who answer this call, and no later one.
    #[serde(skip_serializing_if = "is_default")]
    pub used: Modifiers,
    /// The calls that went to players' devices, the latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sent: Vec<SentCall>,
    /// The id of the one among them that is on those devices now.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub showing: Option<RollId>,
    /// The id of each new call is this and a number.
    pub series: CallId,
    pub calls: i32,
}

impl CurrentCall {
    pub fn new(series: CallId, call: Call) -> Self {
        Self {
            check: CalledCheck::new(series.clone(), call),
            state: CallState::Drafted,
            has_secret_roll: false,
            is_step: false,
            used: Modifiers::default(),
            sent: Vec::new(),
            showing: None,
            series,
            calls: 0,
        }
    }

    /// Ends this call and drafts another like it. Modifiers that no roll has used carry over.
    fn draft_next(&mut self) {
        self.calls = self.calls.wrapping_add(1).max(0);
        self.check.id = format!("{}-{}", self.series, self.calls).as_str().into();
        self.check.modifiers = self.check.modifiers.except(&std::mem::take(&mut self.used));
        self.state = CallState::Drafted;
        self.is_step = false;
        self.withdraw();
    }

    /// Drafts a call for another task, which keeps only the first skill and the target.
    pub fn start_new_check(&mut self) {
        self.draft_next();
        self.check.name.clear();
        if let Call::Atomic(call) = &mut self.check.call {
            call.or = None;
        }
    }

    /// Leaves a decided step, so that what follows is a check of its own.
    pub fn leave_if_closed(&mut self) {
        if self.state == CallState::Closed {
            self.draft_next();
            self.check.name.clear();
        }
    }

    /// The check that a roll would now answer.
    pub fn check_to_roll(&self) -> CalledCheck {
        if self.state != CallState::Closed {
            // While players' devices hide the target, the GM's rolls for the others must not show it.
            let hidden =
                self.check.hidden || self.on_devices().is_some_and(|sent| sent.check.hidden);
            return CalledCheck { hidden, ..self.check.clone() };
        }
        let mut next = self.clone();
        next.leave_if_closed();
        next.check
    }

    /// Makes a change that leaves the task the same. A new target corrects the call, so its aid and
    /// its place on players' devices stay. So do other skills for a step or a task with a name.
    fn adjust(&mut self, change: impl FnOnce(&mut CalledCheck)) {
        let mut changed = self.check.clone();
        change(&mut changed);
        if changed == self.check {
            return;
        }
        let has_other_skills = changed.call.without_target() != self.check.call.without_target();
        let is_known_task = self.is_step || !self.check.name.is_empty();
        match self.state {
            CallState::Open if has_other_skills && !is_known_task => self.draft_next(),
            CallState::Closed => self.leave_if_closed(),
            CallState::Drafted | CallState::Open => {}
        }
        // An answer that is on its way was rolled with the old skills.
        if has_other_skills {
            self.withdraw();
        }
        self.check.call = changed.call;
        self.check.against = changed.against;
        self.update_players();
    }

    /// Changes the target, or what may be rolled besides the first skill.
    pub fn ask(&mut self, call: Call) {
        self.adjust(|check| {
            if call.has_target() {
                check.against = None;
            }
            check.call = call;
        });
    }

    pub fn ask_atomic(&mut self, change: impl FnOnce(&mut atomic::Call)) {
        if let Call::Atomic(mut call) = self.check.call {
            change(&mut call);
            self.ask(Call::Atomic(call));
        }
    }

    /// Sets an Atomic target, or none. Either way it is no longer a roll-off.
    pub fn choose_target(&mut self, target: atomic::TargetChoice) {
        self.adjust(|check| {
            if let Call::Atomic(call) = &mut check.call {
                call.target = target;
                check.against = None;
            }
        });
    }

    /// Makes it a roll-off, or with `None` a check against its target.
    pub fn oppose(&mut self, against: Option<Opposition>) {
        self.adjust(|check| {
            if against.is_some() {
                check.call.remove_target();
            }
            check.against = against;
        });
    }

    /// Calls for the skill of `call`. After an answer, a skill that was not offered is another
    /// task. So is any skill after a check that had no name.
    pub fn call_skill(&mut self, call: Call) {
        let offered = self.check.call.skills();
        let is_same_task = !self.check.name.is_empty()
            && call.skills().iter().all(|skill| offered.contains(skill));
        match self.state {
            CallState::Drafted => {}
            CallState::Open if is_same_task => {}
            CallState::Open | CallState::Closed => self.start_new_check(),
        }
        self.ask(call);
    }

    /// A player's tap on one of their Atomic skills. A second skill of the task stays on offer.
    pub fn choose(&mut self, skill: Skill) {
        let Call::Atomic(mut call) = self.check.call else { return };
        if call.or == Some(skill) {
            call.or = Some(call.skill);
        } else if call.skill != skill && self.state != CallState::Drafted {
            call.or = None;
        }
        call.skill = skill;
        self.call_skill(Call::Atomic(call));
    }

    pub fn rename(&mut self, name: &str) {
        if name == self.check.name {
            return;
        }
        if self.state != CallState::Drafted {
            self.start_new_check();
        }
        // What the GM types next may be meant to stay secret.
        self.withdraw();
        name.clone_into(&mut self.check.name);
    }

    pub fn set_modifiers(&mut self, modifiers: Modifiers) {
        self.leave_if_closed();
        // A modifier that is cleared and then set again is a new one.
        self.used = self.used.shared_with(&modifiers);
        self.check.modifiers = modifiers;
        self.update_players();
    }

    pub fn set_hidden(&mut self, hidden: bool) {
        self.check.hidden = hidden;
        self.update_players();
    }

    pub fn set_secret(&mut self, secret: bool) {
        // The name of a check that was rolled in secret must not pass to a public roll.
        if !secret && self.has_secret_roll {
            self.start_new_check();
        }
        if secret {
            self.withdraw();
        }
        self.check.secret = secret;
    }

    /// Calls a step of the running challenge, as it was prepared.
    pub fn call_step(&mut self, step: &Step) {
        let Some(prepared) = step.called() else { return };
        if self.check.id != prepared.id {
            self.draft_next();
        } else if (&self.check.name, &self.check.call) != (&prepared.name, &prepared.call) {
            self.withdraw();
        }
        let CalledCheck { id, name, call, against, .. } = prepared;
        self.check = CalledCheck { id, name, call, against, ..self.check.clone() };
        // A step's own modifiers end with it, even if nobody rolls it.
        self.check.modifiers.gm.extend(&step.modifiers);
        self.used.gm.extend(&step.modifiers);
        self.is_step = true;
        self.update_players();
    }

    /// Calls a failed task again.
    pub fn retry(&mut self, task: &FailedTask, running: Option<&Challenge>) {
        self.start_new_check();
        if let (Call::Atomic(call), [skill, others @ ..]) = (&mut self.check.call, &task.skills[..])
        {
            call.skill = *skill;
            call.or = others.first().copied();
        }
        self.check.name.clone_from(&task.name);
        self.check.secret |= task.secret;
        if let Some(running) = running
            && let Some(step) = task.step.as_ref().and_then(|step| running.step(step))
            && running.check_open(&step.id).is_ok()
        {
            self.call_step(step);
        }
    }

    /// Notes that a roll has had the modifiers.
    pub fn note_answer(&mut self, modifiers: &Modifiers) {
        self.used = self.check.modifiers.shared_with(modifiers);
    }

    /// Takes the state that the log gives it: an answer opens it, a decision closes it, and a
    /// strike-out takes either back.
    pub fn sync_with_log(&mut self, log: &PlayLog) {
        let running = log.challenge();
        let step = running.and_then(|running| running.step(&self.check.id));
        if self.is_step && step.is_none() {
            return self.start_new_check();
        }
        // The step knows its opponent's last name and bonus, which serve once they are gone.
        if let Some(known) = step.and_then(Step::against)
            && let Some(own) = &mut self.check.against
            && own.character.is_some()
            && (&own.character, own.skill) == (&known.character, known.skill)
        {
            own.clone_from(known);
        }
        self.has_secret_roll = self.check.secret && log.has_secret_roll_for(&self.check);
        self.state = match running.zip(step) {
            Some((running, step)) if running.check_open(&step.id).is_err() => CallState::Closed,
            _ if log.is_answered(&self.check.id) => CallState::Open,
            _ => CallState::Drafted,
        };
    }

    /// Puts it on players' devices, under `id`.
    pub fn send(
        &mut self,
        id: RollId,
        to: Recipients,
        challenge: Option<ChallengeId>,
    ) -> Result<(), RuleError> {
        if self.check.secret {
            return Err(RuleError::SecretCall);
        }
        self.leave_if_closed();
        self.showing = Some(id.clone());
        self.sent.push(SentCall { id, check: self.check.clone(), to, challenge });
        self.sent.drain(..self.sent.len().saturating_sub(SENT_CALLS));
        Ok(())
    }

    /// Takes it off players' devices. An answer that is on its way still finds it.
    pub fn withdraw(&mut self) {
        self.showing = None;
    }

    /// The call that players' devices show. A closed one asks nothing more of them.
    pub fn on_devices(&self) -> Option<&SentCall> {
        let showing = self.showing.as_ref().filter(|_| self.state != CallState::Closed)?;
        self.sent_call(showing)
    }

    pub fn sent_call(&self, id: &RollId) -> Option<&SentCall> {
        self.sent.iter().find(|sent| sent.id == *id)
    }

    /// Corrects each sending of this very call, so that it has one target for everyone.
    fn update_players(&mut self) {
        let check = &self.check;
        for sent in &mut self.sent {
            let is_same_task = (&sent.check.id, &sent.check.name) == (&check.id, &check.name)
                && sent.check.call.without_target() == check.call.without_target();
            if is_same_task && !check.secret {
                // A target that was sent hidden stays so, since the switch may be set for the next call.
                sent.check =
                    CalledCheck { hidden: sent.check.hidden || check.hidden, ..check.clone() };
            }
        }
    }
}
