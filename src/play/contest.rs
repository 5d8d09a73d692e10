//! A roll-off: one character against another, or against an NPC's bonus.

use super::{Actor, Die, Throw};
use crate::rules::{
    atomic::{Aim, Call, Skill, roll_off::RollOff},
    breakdown::{Breakdown, Term, signed},
    check::Check,
    id::CharacterId,
};
use serde::Serialize;

/// Who rolls off, and with what.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Sides {
    /// `None` for the first of the party.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<CharacterId>,
    pub skill: Skill,
    /// `None` for an NPC.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<CharacterId>,
    pub opposing_skill: Skill,
    pub npc_bonus: i32,
}

impl Default for Sides {
    fn default() -> Self {
        let (skill, opposing_skill) = (Skill::Subterfuge, Skill::Perception);
        Self { character: None, skill, against: None, opposing_skill, npc_bonus: 5 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub actor: Actor,
    pub check: Check,
    /// `None` for an NPC.
    pub opponent: Option<Actor>,
    who_opposes: String,
    what_opposes: String,
    opposing_terms: Breakdown,
    pub rules: RollOff,
}

impl Sides {
    /// Nothing while there is no Atomic character to roll.
    pub fn contest(&self, party: &[Actor]) -> Option<Contest> {
        let find =
            |id: &Option<CharacterId>| party.iter().find(|actor| Some(&actor.id) == id.as_ref());
        let check_of = |actor: &Actor, skill| {
            Some(actor.sheet.atomic()?.check(&Call { skill, or: None, target: Aim::None }))
        };
        let actor = find(&self.character).or(party.first())?;
        let opponent = find(&self.against).filter(|other| other.id != actor.id);
        let check = check_of(actor, self.skill)?;
        match opponent.and_then(|other| Some((other, check_of(other, self.opposing_skill)?))) {
            Some((other, theirs)) => Some(Contest {
                opponent: Some(other.clone()),
                what_opposes: theirs.what,
                ..Contest::against(actor, check, &other.name, theirs.terms)?
            }),
            None => Contest::against_bonus(actor, check, "The NPC", self.npc_bonus),
        }
    }
}

impl Contest {
    fn against(actor: &Actor, check: Check, who: &str, opposing_terms: Breakdown) -> Option<Self> {
        let bonuses = [check.terms.total(), opposing_terms.total()];
        let rules = RollOff::new(bonuses, &actor.sheet.atomic()?.settings);
        let (who_opposes, what_opposes) = (who.to_owned(), "Roll-off".to_owned());
        Some(Self {
            actor: actor.clone(),
            check,
            opponent: None,
            who_opposes,
            what_opposes,
            opposing_terms,
            rules,
        })
    }

    /// Against someone of whom only the bonus is known.
    pub(super) fn against_bonus(
        actor: &Actor,
        check: Check,
        who: &str,
        bonus: i32,
    ) -> Option<Self> {
        Self::against(actor, check, who, Breakdown(vec![Term::new("bonus", bonus)]))
    }

    pub fn opponents_name(&self) -> &str {
        &self.who_opposes
    }

    /// "Björn +0".
    pub fn opposition(&self) -> String {
        format!("{} {}", self.who_opposes, signed(self.opposing_terms.total()))
    }

    pub(super) fn opposing_throw(&self, die: Die) -> Throw {
        let (who, what) = (self.opponents_name().to_owned(), self.what_opposes.clone());
        Throw { who, what, die: Some(die), terms: self.opposing_terms.clone() }
    }
}
