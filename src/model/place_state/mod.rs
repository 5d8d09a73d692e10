//! All that play can change at one place, as one value. The library saves it in one transaction.

mod battle;
mod encounter;
mod group_attack;

pub use battle::{Entrance, SheetChanges};

use super::{
    Document,
    live::{AppliedRoll, ChangeFromGm, GuestState, Live, PlayerAction, SentRoll},
    setup::{RollButton, Setup},
};
use crate::{
    play::{
        CallState, CalledCheck, Cast, Challenge, DiceInput, FailedTask, Origin, Place, PlayLog,
        Recipients, Roll, RollRequest, RollStatus, Rollers, RuleError, SentCall, SheetChange,
        Stamp, Time, actions,
    },
    rules::id::{CallId, ChallengeId, CharacterId, GiftId, RollId},
};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct PlaceState {
    /// While this value exists, `log` owns a table's challenges and its battle.
    document: Document,
    pub log: PlayLog,
    pub setup: Setup,
    pub live: Option<Live>,
}

impl PlaceState {
    pub fn new(document: Document, log: PlayLog, setup: Setup, live: Option<Live>) -> Self {
        Self { document, log, setup, live }
    }

    pub fn cast(&self) -> &dyn Cast {
        &self.document
    }

    /// The character or the table, as play has left it.
    pub fn document(&mut self) -> &Document {
        if let Document::Table(table) = &mut self.document
            && (&table.challenges, &table.running, &table.battle)
                != (&self.log.challenges, &self.log.running, &self.log.battle)
        {
            let table = Arc::make_mut(table);
            table.challenges.clone_from(&self.log.challenges);
            table.running.clone_from(&self.log.running);
            table.battle.clone_from(&self.log.battle);
        }
        &self.document
    }

    pub fn guest_mut(&mut self) -> Option<&mut GuestState> {
        self.live.as_mut()?.guest_mut()
    }

    /// On a GM's device, a call from an earlier evening leaves the players' devices.
    pub fn note_activity(&mut self, now: Time) {
        if let Some(host) = self.live.as_mut().and_then(Live::host_mut)
            && host.note_activity(now)
        {
            self.setup.call.withdraw();
        }
    }

    // Rolling.

    /// A tap on `button`, which showed `request`. At a live table the roll also joins the outbox.
    pub fn roll(
        &mut self,
        button: &RollButton,
        request: &RollRequest,
        input: &DiceInput,
        stamp: Stamp,
    ) -> Result<Roll, RuleError> {
        self.setup.before_roll(button, request);
        let mut roll = actions::roll(&mut self.log, &mut self.document, request, input, stamp)?;
        if *button == RollButton::Answer {
            let called = self.setup.call.check.clone();
            self.add_to_tally(&called, self.log.running.clone().as_ref());
        }
        self.setup.after_roll(button, request, &roll);
        if *button == RollButton::Attack {
            self.pass_attack_on(&roll.character);
        }
        roll = self.apply_unless_confirmed(roll);
        if let Some(guest) = self.guest_mut()
            && let Some(session) = guest.session()
            && let Some(sent) = SentRoll::new(&roll, request, input, session)
        {
            guest.queue(roll.id.clone(), PlayerAction::Roll(Box::new(sent)))?;
            roll.origin = match request.table_call {
                Some(_) => Origin::AnswerToTable,
                None => Origin::SentToTable,
            };
            self.log.replace_roll(roll.clone());
        }
        Ok(roll)
    }

    /// Takes in a roll that a player's device has made, for the call that was `sent` if any.
    pub fn receive(&mut self, roll: Roll, request: &RollRequest, sent: Option<&SentCall>) -> Roll {
        let challenge = sent.and_then(|sent| sent.challenge.as_ref());
        let roll = actions::receive(&mut self.log, &mut self.document, roll, request, challenge);
        if let Some(sent) = sent
            && roll.stands()
            && roll.answers() == Some(&sent.check.id)
        {
            self.add_to_tally(&sent.check, challenge);
            if self.setup.call.check.id == sent.check.id {
                self.setup.call.note_answer(&sent.check.modifiers);
            }
        }
        self.apply_unless_confirmed(roll)
    }

    fn apply_unless_confirmed(&mut self, roll: Roll) -> Roll {
        if self.setup.confirms_damage {
            return roll;
        }
        actions::apply_what_is_certain(&mut self.log, &mut self.document, roll)
    }

    fn add_to_tally(&mut self, called: &CalledCheck, challenge: Option<&ChallengeId>) {
        if !called.secret
            && let Some(challenge) = challenge.and_then(|id| self.log.challenge_mut(id))
        {
            challenge.adopt(called);
        }
    }

    // Revising a roll.

    pub fn strike(&mut self, roll: &RollId) -> Result<(), RuleError> {
        actions::strike(&mut self.log, &mut self.document, roll)?;
        if self.is_latest(roll) {
            self.setup.after_strike(roll);
        }
        Ok(())
    }

    pub fn restore(&mut self, roll: &RollId) -> Result<(), RuleError> {
        actions::restore(&mut self.log, &mut self.document, roll)?;
        if self.is_latest(roll) {
            self.setup.after_restore(roll);
        }
        Ok(())
    }

    /// The strike-out button of `roll`, as the log showed it: strikes it out, or lets it count again.
    pub fn toggle_strike(&mut self, roll: &Roll) -> Result<(), RuleError> {
        match roll.status {
            RollStatus::Standing => self.strike(&roll.id),
            RollStatus::Struck => self.restore(&roll.id),
            RollStatus::Late => self.swap_in(&roll.id),
        }
    }

    fn is_latest(&self, roll: &RollId) -> bool {
        self.log.rolls.first().is_some_and(|latest| latest.id == *roll)
    }

    pub fn swap_in(&mut self, roll: &RollId) -> Result<(), RuleError> {
        actions::swap_in(&mut self.log, &mut self.document, roll)
    }

    pub fn apply(&mut self, roll: &RollId) -> Result<(), RuleError> {
        actions::apply(&mut self.log, &mut self.document, roll)
    }

    pub fn set_halved(&mut self, roll: &RollId, is_halved: bool) -> Result<(), RuleError> {
        actions::set_halved(&mut self.log, &mut self.document, roll, is_halved)
    }

    /// Says how a check with no target went. A live table that has the roll hears of it, under `id`.
    pub fn mark(&mut self, roll: &RollId, passed: bool, id: RollId) -> Result<(), RuleError> {
        actions::mark(&mut self.log, &mut self.document, roll, passed)?;
        if self.log.roll(roll).is_some_and(|roll| roll.was_sent())
            && let Some(guest) = self.guest_mut()
        {
            guest.queue(id, PlayerAction::Mark { roll: roll.clone(), passed })?;
        }
        Ok(())
    }

    /// Says that the situation of `task` has changed, or takes that back. The player's live table
    /// hears of it, under `id`, whenever they next join.
    pub fn set_situation_changed(
        &mut self,
        task: &FailedTask,
        changed: bool,
        id: RollId,
    ) -> Result<(), RuleError> {
        actions::set_situation_changed(&mut self.log, &task.attempts, changed);
        if let Some(guest) = self.guest_mut() {
            let (name, step) = (task.name.clone(), task.step.clone());
            guest.queue(id, PlayerAction::SituationChanged { name, step, changed })?;
        }
        Ok(())
    }

    /// A player's Undo of a change from the GM. What a roll did is taken back by the table, which owns
    /// the roll, and which hears of each under a `new_id`.
    pub fn undo_change_from_gm(
        &mut self,
        from_gm: &ChangeFromGm,
        new_id: &mut dyn FnMut() -> RollId,
    ) -> Result<(), RuleError> {
        let Place::Sheet(own) = &self.log.place else { return Ok(()) };
        for change in from_gm.changes.iter().rev() {
            if from_gm.rolls.is_empty() || !matches!(change, SheetChange::Health(_)) {
                self.document.change_sheet(own, &change.inverse());
            }
        }
        if let Some(guest) = self.guest_mut() {
            for AppliedRoll { roll, health } in from_gm.rolls.clone() {
                guest.queue(new_id(), PlayerAction::Undo { roll, health })?;
            }
        }
        Ok(())
    }

    /// The table's side of [`PlaceState::undo_change_from_gm`].
    pub fn receive_undo(&mut self, player: &CharacterId, roll: &RollId, health: i32) {
        actions::receive_undo(&mut self.log, &mut self.document, player, roll, health);
    }

    // Loot.

    /// A player's claim. Their live table hears of it, under `id`.
    pub fn ask_for_loot(&mut self, thing: &GiftId, id: RollId) -> Result<(), RuleError> {
        match self.guest_mut() {
            Some(guest) => guest.queue(id, PlayerAction::Claim { thing: thing.clone() }),
            None => Ok(()),
        }
    }

    /// The table's side of [`PlaceState::ask_for_loot`].
    pub fn claim_loot(&mut self, thing: &GiftId, hero: &CharacterId, now: Time) {
        if let Document::Table(table) = &mut self.document {
            Arc::make_mut(table).claim_loot(thing, hero, now);
        }
    }

    // Running a challenge.

    /// Starts or resumes a challenge, and calls its next step.
    pub fn run_challenge(&mut self, id: &ChallengeId) {
        self.log.running = Some(id.clone());
        self.setup.call.sync_with_log(&self.log);
        if let Some(step) = self.log.challenge().and_then(|running| running.remaining().next()) {
            self.setup.call.call_step(step);
        }
    }

    /// Clears a challenge's results and starts it. Its steps get new ids, which start with `series`.
    pub fn play_again(&mut self, id: &ChallengeId, series: &CallId) {
        if let Some(challenge) = self.log.challenge_mut(id) {
            *challenge = Challenge {
                replays: challenge.replays.saturating_add(1),
                ..challenge.afresh(series)
            };
        }
        self.run_challenge(id);
    }

    /// Undoes [`PlaceState::play_again`], given the challenge as it was `before`.
    pub fn undo_play_again(&mut self, before: &Challenge) {
        if let Some(challenge) = self.log.challenge_mut(&before.id) {
            challenge.clone_from(before);
            self.run_challenge(&before.id);
        }
    }

    /// Says who rolls the step that is being called, while it is undecided.
    pub fn set_rollers(&mut self, rollers: Rollers) {
        let call = &self.setup.call;
        if call.is_step
            && call.state != CallState::Closed
            && let Some(step) = self.log.running_mut().and_then(|it| it.step_mut(&call.check.id))
        {
            step.rollers = rollers;
            actions::close_complete_steps(&mut self.log, &self.document, &call.check.id);
        }
    }

    /// Decides the step that is being called, by the results that it has so far.
    pub fn close_step(&mut self) -> Result<(), RuleError> {
        let running = self.log.running_mut().ok_or(RuleError::NoResults)?;
        running.close_step(&self.setup.call.check.id)
    }

    /// Clears the results of the step that is being called, and calls it anew under `new_id`.
    pub fn reopen_step(&mut self, new_id: CallId) {
        let Some(running) = self.log.running_mut() else { return };
        running.reopen_step(&self.setup.call.check.id, new_id.clone());
        if let Some(step) = running.step(&new_id) {
            self.setup.call.call_step(step);
        }
    }

    /// Undoes [`PlaceState::reopen_step`] for `step`, given its challenge as it was `before`.
    pub fn undo_reopen_step(&mut self, before: &Challenge, step: &CallId) {
        if let Some(running) = self.log.running_mut().filter(|running| running.id == before.id) {
            running.set_steps(before.steps.clone(), before);
            if let Some(step) = running.step(step) {
                self.setup.call.call_step(step);
            }
        }
    }

    /// Puts the call on players' devices, under `id`.
    pub fn send_call(&mut self, to: Recipients, id: RollId) -> Result<(), RuleError> {
        self.setup.call.send(id, to, self.log.running.clone())
    }
}
