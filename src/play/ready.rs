//! A roll as it stands before the die is thrown.

use super::{Actor, CalledCheck, CurrentCall, Defender, PlayLog, Roll, RuleError};
use crate::rules::{
    atomic,
    atomic::{Archetype, Skill, aid},
    breakdown::{Term, signed},
    check::Check,
    damage::Damage,
    game::Call,
    health::Cost,
    id::{CallId, CharacterId, RollId},
};
use serde::Serialize;
use std::sync::Arc;

/// A helper's roll, and what it does to the check as it now stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct GivenAid {
    pub roll: RollId,
    pub helper: String,
    pub term: Term,
    /// The target was corrected after the helper rolled.
    pub corrected: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ready {
    pub actor: Actor,
    pub called: CalledCheck,
    /// The check with all that it adds, or why the character may not try it.
    pub check: Result<Check, RuleError>,
    pub aid: Option<GivenAid>,
    pub damage: Option<Damage>,
    pub cost: Option<Cost>,
    /// Whom it attacks.
    pub defenders: Vec<Defender>,
    /// The kind of an Atomic attack.
    pub kind: Option<Archetype>,
    pub answering: Answering,
}

/// Who says whether a roll may be made, and what follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answering {
    /// The place where it is made.
    Here,
    /// A live table that has called for it.
    SentCall,
    /// The same, where it is aid for someone there.
    AsHelper(CharacterId),
}

impl GivenAid {
    /// "Björn's aid gives +1".
    pub fn summary(&self) -> String {
        let since = if self.corrected { ", against the corrected target" } else { "" };
        format!("{}'s aid gives {}{since}", self.helper, signed(self.term.value))
    }
}

impl Ready {
    pub fn new(actor: &Actor, called: &CalledCheck, check: Result<Check, RuleError>) -> Self {
        let (actor, called) = (actor.clone(), called.clone());
        Self {
            actor,
            called,
            check,
            aid: None,
            damage: None,
            cost: None,
            defenders: Vec::new(),
            kind: None,
            answering: Answering::Here,
        }
    }

    /// The same roll on the device of a player, who may not learn a hidden verdict.
    pub fn for_player(mut self) -> Self {
        if self.called.hidden {
            self.check = self.check.map(Check::hidden);
        }
        self
    }
}

impl PlayLog {
    /// `actor`'s side of `called`, with the best of the skills that are still open to them.
    pub fn ready(&self, actor: &Actor, called: &CalledCheck) -> Ready {
        self.ready_for(actor, called, &called.call)
    }

    /// What a tap on `skill` would roll. A failure still closes both skills that were offered.
    pub fn ready_with(&self, actor: &Actor, calling: &CurrentCall, skill: Skill) -> Ready {
        let mut calling = calling.clone();
        calling.choose(skill);
        let picked = match calling.check.call.clone() {
            Call::Atomic(call) => Call::Atomic(atomic::Call { or: None, ..call }),
            other => other,
        };
        self.ready_for(actor, &calling.check, &picked)
    }

    /// The latest standing roll with which `character` answered `call`.
    pub fn answer_of(&self, character: &CharacterId, call: &CallId) -> Option<&Arc<Roll>> {
        self.standing_rolls().find(|roll| {
            roll.character == *character && roll.call.as_ref() == Some(call) && roll.aids.is_none()
        })
    }

    fn ready_for(&self, actor: &Actor, called: &CalledCheck, call: &Call) -> Ready {
        let check = self
            .still_open(actor, called, call)
            .and_then(|open| actor.sheet.check(&open).ok_or(RuleError::OtherGame))
            .map(|check| check.with(called.modifiers.terms(&actor.sheet)));
        let aid = check.as_ref().ok().and_then(|check| self.given_aid(actor, called, check));
        let check = check.map(|check| check.with(aid.iter().map(|aid| aid.term.clone())));
        Ready { aid, ..Ready::new(actor, called, check) }
    }

    /// The helper's roll for this roller, this call and this round, unless a roll has used it.
    pub(super) fn waiting_aid(
        &self,
        roller: &CharacterId,
        called: &CalledCheck,
    ) -> Option<&Arc<Roll>> {
        let round = self.challenge().map(|challenge| challenge.this_round());
        let answers = self.standing_rolls().filter(|roll| roll.call.as_ref() == Some(&called.id));
        let mut since_own =
            answers.take_while(|roll| roll.aids.is_some() || roll.character != *roller);
        since_own.find(|roll| {
            roll.aids
                .as_ref()
                .is_some_and(|aids| aids.character.as_ref() == Some(roller) && aids.round == round)
        })
    }

    fn given_aid(&self, roller: &Actor, called: &CalledCheck, check: &Check) -> Option<GivenAid> {
        let roll = self.waiting_aid(&roller.id, called)?;
        let corrected = check.target.is_some() && check.target != roll.target;
        let outcome = match corrected {
            true => check.judged(roll.throw.face(), roll.throw.terms.total()),
            false => roll.outcome,
        };
        let tier = roll.aids.as_ref()?.terms.total().abs();
        let term = aid::term(roller.sheet.atomic()?, tier, outcome.passes());
        Some(GivenAid { roll: roll.id.clone(), helper: roll.throw.who.clone(), term, corrected })
    }
}
