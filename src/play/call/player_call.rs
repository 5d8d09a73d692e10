//! A live call as one player sees it, and what they would roll for it.

use super::{
    aid::tier_for_unknown_roller,
    requests::{answer_request, other_game},
};
use crate::{
    play::{
        Actor, AidDetails, CalledCheck, GivenAid, Modifiers, PlayLog, RequestKind, RollKind,
        RollRequest, SentCall, TableCall, Visibility,
    },
    rules::{
        breakdown::Breakdown,
        check::{Check, Target},
        game::Call,
        id::{CharacterId, Id, RollId},
        names::is_default,
    },
};
use serde::Serialize;
use std::collections::HashMap;

/// Someone who could use aid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Friend {
    pub character: CharacterId,
    pub who: String,
    /// `None` while it is hidden.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Target>,
}

/// As much of a [`SentCall`] as one player may know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PlayerCall {
    /// It has the id of the sending, and offers only the skills that are still open to them.
    pub check: CalledCheck,
    /// Whether it is theirs to roll.
    #[serde(skip_serializing_if = "is_default")]
    pub rolls: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aid: Option<GivenAid>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub friends: Vec<Friend>,
}

impl PlayerCall {
    /// What `sent` asks of each hero in `cast` whom it leaves something to do.
    pub fn for_each_hero(
        sent: &SentCall,
        log: &PlayLog,
        cast: &[Actor],
    ) -> HashMap<CharacterId, Self> {
        let called = &sent.check;
        let is_public = called.visibility().is_public();
        let heroes = || cast.iter().filter(|actor| !actor.npc);
        let awaited: Vec<_> = heroes()
            .filter(|hero| sent.is_for(&hero.id) && !sent.is_answered_by(&hero.id, log))
            .map(|hero| answer_request(log, hero, called, cast))
            .filter(RollRequest::is_allowed)
            .collect();

        let mut friends = Vec::new();
        for RollRequest { actor, kind, .. } in &awaited {
            if let RequestKind::Check {
                check: Check { target: Some(target), .. }, aid: None, ..
            } = kind
            {
                let target = is_public.then(|| target.clone());
                friends.push(Friend {
                    character: actor.id.clone(),
                    who: actor.name.clone(),
                    target,
                });
            }
        }

        let mut calls = HashMap::new();
        for hero in heroes() {
            let Ok(call) = log.skills_still_allowed(hero, called, &called.call) else { continue };
            let own = awaited.iter().find(|request| request.actor.id == hero.id);
            let others = friends.iter().filter(|friend| friend.character != hero.id);
            let asked = Self {
                check: CalledCheck { id: sent.id.as_str().into(), call, ..called.clone() }
                    .for_players(),
                rolls: own.is_some(),
                aid: own
                    .and_then(RollRequest::aid)
                    .map(|aid| GivenAid { corrected: aid.corrected && is_public, ..aid.clone() }),
                friends: if may_aid(hero, sent, log) {
                    others.cloned().collect()
                } else {
                    Vec::new()
                },
            };
            if asked.rolls || !asked.friends.is_empty() {
                calls.insert(hero.id.clone(), asked);
            }
        }
        calls
    }

    pub fn id(&self) -> RollId {
        self.check.id.as_str().into()
    }

    /// `actor`'s answer with `chosen`, which is a part of what the call offers, and with the
    /// modifiers that they have set on their `own` sheet.
    pub fn request(&self, actor: &Actor, chosen: &Call, own: &Modifiers) -> RollRequest {
        let Some(check) = actor.sheet.check(chosen) else { return other_game(actor, &self.check) };
        // Only one helper may aid a check, and the table's comes first.
        let own = if self.aid.is_some() { own.without_aid() } else { own.clone() };
        let check = check.with(own.terms(&actor.sheet));
        let own_terms = check.terms.clone();
        let check = check
            .with(self.check.modifiers.terms(&actor.sheet))
            .with(self.aid.iter().map(|aid| aid.term.clone()));
        let kind = RequestKind::Check {
            check: self.as_players_see(check),
            occasion: self.check.occasion(),
            // The table remembers a failure, and says so in its ruling.
            offered: Vec::new(),
            aid: self.aid.clone(),
        };
        self.table_request(actor, kind, own_terms)
    }

    pub fn aid_request(&self, actor: &Actor, friend: &Friend) -> RollRequest {
        let Some(check) = actor.sheet.check(&self.check.call) else {
            return other_game(actor, &self.check);
        };
        let own_terms = check.terms.clone();
        let kind = RequestKind::Aid {
            check: self.as_players_see(Check { target: friend.target.clone(), ..check }),
            occasion: self.check.occasion(),
            aids: AidDetails {
                character: Some(friend.character.clone()),
                who: friend.who.clone(),
                tier: tier_for_unknown_roller(actor),
                round: None,
            },
        };
        self.table_request(actor, kind, own_terms)
    }

    fn as_players_see(&self, check: Check) -> Check {
        if self.check.hidden { check.hidden() } else { check }
    }

    fn table_request(&self, actor: &Actor, kind: RequestKind, own_terms: Breakdown) -> RollRequest {
        RollRequest {
            visibility: self.check.visibility(),
            table_call: Some(TableCall { id: self.id(), own_terms }),
            ..RollRequest::new(actor, kind)
        }
    }
}

/// A player aids once for each sending, and once a round in a challenge.
fn may_aid(helper: &Actor, sent: &SentCall, log: &PlayLog) -> bool {
    let has_aided_call = log
        .standing_rolls()
        .take_while(|roll| roll.id > sent.id)
        .any(|roll| roll.character == helper.id && matches!(roll.kind, RollKind::Aid { .. }));
    let has_aided_round = log
        .challenge()
        .is_some_and(|running| running.has_aided(&helper.id, running.round, Visibility::Public));
    helper.sheet.helper_tier().is_some() && !has_aided_call && !has_aided_round
}
