//! A result that a player rolled elsewhere, and tells the GM.

use super::{Action, Die, Prospect, Ready, Roll, Throw};
use crate::rules::{
    atomic::roll_off::RollOff,
    breakdown::{Breakdown, Term},
    check::Outcome,
    dice::Source,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Told {
    /// With no die to go by, it is never a critical or a fumble.
    Total(i32),
    Passed,
    Failed,
}

impl Prospect {
    /// What it comes to on a player's word. The other side of a roll-off rolls from `source`.
    pub fn told(&self, told: Told, source: &mut dyn Source) -> Option<Action> {
        let (ready, against) = match self {
            Self::Check(ready) => (ready.clone(), None),
            Self::RollOff(contest) => {
                let ready =
                    Ready::new(&contest.actor, contest.called.as_ref()?, Ok(contest.check.clone()));
                let is_open = matches!(told, Told::Total(_));
                (Box::new(ready), is_open.then(|| contest.opposing_throw(Die::thrown(source))))
            }
            Self::Aid(_) | Self::Dice(_) => return None,
        };
        Some(Action::Told { ready, told, against })
    }
}

impl Told {
    /// Puts the player's word in place of the die of `roll`, which was made of `ready`.
    pub(super) fn rewrite(self, roll: &mut Roll, ready: &Ready, against: Option<Throw>) {
        (roll.throw.die, roll.throw.terms) = (None, Breakdown::default());
        let Self::Total(total) = self else {
            roll.outcome = if self == Self::Passed { Outcome::Success } else { Outcome::Failure };
            roll.marked = true;
            return;
        };
        roll.throw.terms.0.push(Term::new("as told", total));
        roll.outcome = match (&against, ready.actor.sheet.atomic(), &ready.check) {
            (Some(other), Some(sheet), _) => {
                RollOff::new([total - PLAIN_FACE, other.terms.total()], &sheet.settings)
                    .resolve([PLAIN_FACE, other.face()])
            }
            (.., Ok(check)) => check.judged(PLAIN_FACE, total - PLAIN_FACE),
            _ => Outcome::Unjudged,
        };
        roll.against = against;
    }
}

/// A face that means nothing special on a check of either game.
const PLAIN_FACE: i32 = 2;
