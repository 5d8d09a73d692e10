//! A live call as one player sees it, and what they would roll.

use super::{
    Actor, Answering, CalledCheck, GivenAid, PlayLog, Ready, Roll, RollRequest, RuleError, SentCall,
};
use crate::rules::{
    check::{Check, Target},
    id::CharacterId,
    names::is_default,
};
use serde::Serialize;
use std::sync::Arc;

/// Someone who could use aid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Friend {
    pub character: CharacterId,
    pub who: String,
    /// `None` while it is hidden.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Target>,
}

/// As much of a summons as one player may know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PlayerCall {
    /// Its id is that of the summons, and it offers only the skills that are still open to them.
    pub check: CalledCheck,
    /// Whether it is theirs to roll.
    #[serde(skip_serializing_if = "is_default")]
    pub rolls: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aid: Option<GivenAid>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub friends: Vec<Friend>,
}

impl PlayLog {
    pub fn has_answered(&self, character: &CharacterId, sent_call: &SentCall) -> bool {
        self.answer_of(character, &sent_call.check.id).is_some_and(|roll| roll.id > sent_call.id)
    }

    /// What `sent_call` asks of each of `party`, unless it leaves them nothing to do.
    pub fn asked(&self, sent_call: &SentCall, party: &[Actor]) -> Vec<Option<PlayerCall>> {
        let called = &sent_call.check;
        let is_opponent = |actor: &Actor| {
            called
                .against
                .as_ref()
                .is_some_and(|against| against.character.as_ref() == Some(&actor.id))
        };
        let is_awaited = |actor: &&Actor| {
            sent_call.is_for(&actor.id)
                && !self.has_answered(&actor.id, sent_call)
                && !is_opponent(actor)
        };
        let awaited: Vec<_> =
            party.iter().filter(is_awaited).map(|actor| self.ready(actor, called)).collect();
        let friend = |ready: &Ready| {
            let target = ready
                .check
                .as_ref()
                .ok()?
                .target
                .clone()
                .filter(|_| ready.aid.is_none() && ready.actor.sheet.atomic().is_some())?;
            Some(Friend {
                character: ready.actor.id.clone(),
                who: ready.actor.name.clone(),
                target: (!called.hidden).then_some(target),
            })
        };
        let friends: Vec<_> = awaited.iter().filter_map(friend).collect();
        let ask = |actor: &Actor| {
            let call = self.still_open(actor, called, &called.call).ok()?;
            let own = awaited.iter().find(|ready| ready.actor.id == actor.id);
            let has_helped = self
                .standing_rolls()
                .take_while(|roll| roll.id > sent_call.id)
                .any(|roll| roll.character == actor.id && roll.aids.is_some());
            let may_aid = self.may_aid(actor).is_ok() && !has_helped;
            let asked = PlayerCall {
                check: CalledCheck { id: sent_call.call_id(), call, ..called.clone() }
                    .for_players(),
                rolls: own.is_some(),
                aid: own.and_then(|ready| ready.aid.clone()),
                friends: friends
                    .iter()
                    .filter(|friend| may_aid && friend.character != actor.id)
                    .cloned()
                    .collect(),
            };
            (asked.rolls || !asked.friends.is_empty()).then_some(asked)
        };
        party.iter().map(ask).collect()
    }
}

impl PlayerCall {
    /// Without what `own` rolls have done about it, which the table may not have heard of yet.
    pub fn after(mut self, own: &[Arc<Roll>]) -> Self {
        for roll in
            own.iter().filter(|roll| roll.call.as_ref() == Some(&self.check.id) && !roll.struck)
        {
            match roll.aids {
                Some(_) => self.friends.clear(),
                None => self.rolls = false,
            }
        }
        self
    }

    pub fn request(&self, actor: &Actor) -> RollRequest {
        let aid = self.aid.iter().map(|aid| aid.term.clone());
        let check = actor
            .sheet
            .check(&self.check.call)
            .map(|check| check.with(self.check.modifiers.terms(&actor.sheet)).with(aid));
        Ready { aid: self.aid.clone(), ..self.ready(actor, check, Answering::SentCall) }.into()
    }

    pub fn aid_for(&self, actor: &Actor, friend: &Friend) -> RollRequest {
        let check = actor
            .sheet
            .check(&self.check.call)
            .map(|check| Check { target: friend.target.clone(), ..check });
        self.ready(actor, check, Answering::AsHelper(friend.character.clone())).into()
    }

    fn ready(&self, actor: &Actor, check: Option<Check>, answering: Answering) -> Ready {
        Ready { answering, ..Ready::new(actor, &self.check, check.ok_or(RuleError::OtherGame)) }
            .for_player()
    }
}
