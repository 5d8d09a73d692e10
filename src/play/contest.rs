//! A roll-off: one character against another, or against a bonus.

use super::{Actor, CalledCheck, Die, Objection, Throw};
use crate::rules::{
    atomic,
    atomic::{Aim, Skill, roll_off::RollOff},
    breakdown::{Breakdown, Term, signed},
    check::{Check, GREATEST_MODIFIER},
    id::CharacterId,
    names::{Named, joined, or},
};
use serde::Serialize;

/// The other side of a roll-off, as a GM calls it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Opposition {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<CharacterId>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<Skill>,
    /// It counts unless `character` is at the table.
    pub bonus: i32,
}

impl Default for Opposition {
    fn default() -> Self {
        Self { character: None, name: String::new(), skill: None, bonus: 5 }
    }
}

fn untargeted(actor: &Actor, skill: Skill) -> Option<Check> {
    Some(actor.sheet.atomic()?.check(&atomic::Call { skill, or: None, target: Aim::None }))
}

impl Opposition {
    pub fn of(actor: &Actor, skill: Skill) -> Self {
        let bonus = untargeted(actor, skill).map_or(0, |check| check.terms.total());
        let (character, name) = (Some(actor.id.clone()), actor.name.clone());
        Self {
            character,
            name,
            skill: Some(skill),
            bonus: bonus.clamp(-GREATEST_MODIFIER, GREATEST_MODIFIER),
        }
    }

    /// "Guard's Perception", or "+5".
    pub fn summary(&self) -> String {
        let skill = self.skill.map_or("", Named::name);
        match self.character {
            Some(_) => format!("{}'s {skill}", self.name),
            None => joined(&[&self.name, skill, &signed(self.bonus)], " "),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub actor: Actor,
    pub check: Check,
    /// The GM's call that it answers.
    pub called: Option<CalledCheck>,
    /// The other side's throw, without its die.
    opposing: Throw,
    pub rules: RollOff,
}

impl Contest {
    /// Nothing in Arcade, which has no roll-off.
    pub(super) fn new(
        actor: &Actor,
        check: Check,
        against: &Opposition,
        cast: &[Actor],
    ) -> Option<Self> {
        let present = cast.iter().find(|other| Some(&other.id) == against.character.as_ref());
        let theirs = present.zip(against.skill).and_then(|(other, skill)| untargeted(other, skill));
        let opposing = Throw {
            who: or(present.map_or(&against.name, |other| &other.name), "The other side")
                .to_owned(),
            what: against.skill.map_or("Roll-off", Named::name).to_owned(),
            die: None,
            terms: theirs.map_or_else(
                || Breakdown(vec![Term::new("bonus", against.bonus)]),
                |check| check.terms,
            ),
        };
        let rules =
            RollOff::new([check.terms.total(), opposing.total()], &actor.sheet.atomic()?.settings);
        Some(Self {
            actor: actor.clone(),
            check: Check { target: None, ..check },
            called: None,
            opposing,
            rules,
        })
    }

    /// `actor`'s side of `called`, if that is a roll-off.
    pub(super) fn called(
        actor: &Actor,
        check: Check,
        called: &CalledCheck,
        cast: &[Actor],
    ) -> Option<Result<Self, Objection>> {
        let against = called.against.as_ref()?;
        if against.character.as_ref() == Some(&actor.id) {
            return Some(Err(Objection::OwnOpponent));
        }
        Some(Ok(Self { called: Some(called.clone()), ..Self::new(actor, check, against, cast)? }))
    }

    pub fn opponents_name(&self) -> &str {
        &self.opposing.who
    }

    /// "Björn +0".
    pub fn opposition(&self) -> String {
        format!("{} {}", self.opposing.who, signed(self.opposing.total()))
    }

    pub(super) fn opposing_throw(&self, die: Die) -> Throw {
        Throw { die: Some(die), ..self.opposing.clone() }
    }
}
