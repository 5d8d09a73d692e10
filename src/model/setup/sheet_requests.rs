//! The request behind each button of a player's own sheet.

use super::{Purpose, Setup, Subject};
use crate::{
    model::live::GuestState,
    play::{
        Actor, AidDetails, CalledCheck, Defender, Modifiers, Opposition, PlayLog, PlayerCall,
        RequestKind, RollRequest,
        battle::requests::{Aim, move_request, reaction_request},
        call::{
            aid::tier_for_unknown_roller,
            requests::{answer_request, answer_request_with, roll_off_request},
        },
    },
    rules::{
        arcade, atomic,
        atomic::Skill,
        check::{Check, Target},
        game::{Call, Move},
        label::Word,
    },
};

/// All that a sheet's requests depend on.
pub struct SheetRequests<'a> {
    pub setup: &'a Setup,
    pub log: &'a PlayLog,
    pub actor: &'a Actor,
    /// The live table that the player has joined, if any.
    pub guest: Option<&'a GuestState>,
}

impl SheetRequests<'_> {
    /// An Atomic skill. If a live table has called for it, this answers that call.
    pub fn skill(&self, skill: Skill) -> RollRequest {
        if let Some(answer) = self.answer_with_skill(skill) {
            return answer;
        }
        let mut current = self.setup.call.clone();
        current.choose(skill);
        let mut called = current.check;
        let target = called.call.atomic().map(|call| call.target).unwrap_or_default();
        let chosen = Call::Atomic(atomic::Call { skill, or: None, target });
        if self.setup.purpose != Purpose::Check {
            called.modifiers = called.modifiers.without_aid();
        }
        let request = answer_request_with(self.log, self.actor, &called, &chosen, &[]);
        let Some(check) = request.check().filter(|_| request.is_allowed()).cloned() else {
            return request;
        };
        match self.setup.purpose {
            Purpose::Check => request,
            Purpose::Aid { target } => {
                let target = Some(Target { label: Word::Target.into(), number: target });
                let aids = AidDetails {
                    tier: tier_for_unknown_roller(self.actor),
                    ..AidDetails::default()
                };
                let check = Check { target, ..check };
                RollRequest::new(
                    self.actor,
                    RequestKind::Aid { check, occasion: called.occasion(), aids },
                )
            }
            Purpose::RollOff { against } => {
                let against = Opposition { bonus: against, ..Opposition::default() };
                roll_off_request(self.actor, check, called.occasion(), &against, &[])
            }
        }
    }

    /// A row of an Arcade sheet. If a live table has called for its skill, this answers that call.
    pub fn row(&self, subject: &Subject) -> Option<RollRequest> {
        let sheet = self.actor.sheet.arcade()?;
        if let Some(attack) = self.setup.arcade.attack(sheet, subject) {
            let aim = Aim::Typed(self.setup.arcade.defence);
            return Some(move_request(self.actor, attack, self.modifiers(), &aim));
        }
        if let Some(answer) = self.answer_with_row(sheet, subject) {
            return Some(answer);
        }
        let call = Call::Arcade(self.setup.arcade.call(sheet, subject));
        let called = CalledCheck { call, ..self.setup.call.check.clone() };
        Some(answer_request(self.log, self.actor, &called, &[]))
    }

    /// A move on `targets`. With none, an attack meets any defence that the player has typed.
    pub fn of_move(&self, chosen: &Move, targets: Vec<Defender>) -> Option<RollRequest> {
        let roll = self.actor.sheet.move_roll(chosen)?;
        let is_in_battle = self.guest.is_some_and(|guest| guest.battle().is_some());
        let aim = match targets.is_empty() && !is_in_battle {
            true => Aim::Typed(self.setup.typed_defence(self.actor.sheet.game())),
            false => Aim::Named(targets),
        };
        Some(move_request(self.actor, roll, self.modifiers(), &aim))
    }

    pub fn reaction(&self) -> Option<RollRequest> {
        reaction_request(self.actor, self.modifiers())
    }

    /// The answer to a live table's call, with the best of the skills that it offers.
    pub fn table_call(&self) -> Option<RollRequest> {
        let asked = self.call_to_answer()?;
        self.answer(&asked, &asked.check.call)
    }

    fn modifiers(&self) -> &Modifiers {
        &self.setup.call.check.modifiers
    }

    fn call_to_answer(&self) -> Option<PlayerCall> {
        self.guest?.open_call().filter(|asked| asked.rolls)
    }

    fn answer(&self, asked: &PlayerCall, chosen: &Call) -> Option<RollRequest> {
        Some(asked.request(&self.guest?.under_table_rules(self.actor), chosen, self.modifiers()))
    }

    fn answer_with_skill(&self, skill: Skill) -> Option<RollRequest> {
        let asked = self.call_to_answer().filter(|_| self.setup.purpose == Purpose::Check)?;
        let call = asked.check.call.atomic().filter(|call| call.skills().contains(&skill))?;
        self.answer(&asked, &Call::Atomic(atomic::Call { skill, or: None, ..*call }))
    }

    /// "No skill" answers a call for which the sheet has none of the skills.
    fn answer_with_row(&self, sheet: &arcade::Sheet, subject: &Subject) -> Option<RollRequest> {
        let asked = self.call_to_answer()?;
        let mut call = asked.check.call.arcade()?.clone();
        match subject.skill(sheet) {
            Some(skill) => call.skills = vec![call.skills.iter().find(|it| skill.is(it))?.clone()],
            None if call.skills.iter().any(|wanted| sheet.skill(wanted).is_some()) => return None,
            None => {}
        }
        self.answer(&asked, &Call::Arcade(call))
    }
}
