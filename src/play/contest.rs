//! A roll-off: one character against another, or against a bonus.

use super::{Actor, CalledCheck, Die, Opposition, RuleError, Throw, opposition::untargeted};
use crate::rules::{
    atomic::roll_off::RollOff,
    breakdown::{Breakdown, Term, signed},
    check::Check,
    names::{Named, or},
};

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
    ) -> Option<Result<Self, RuleError>> {
        let against = called.against.as_ref()?;
        if against.character.as_ref() == Some(&actor.id) {
            return Some(Err(RuleError::OwnOpponent));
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
