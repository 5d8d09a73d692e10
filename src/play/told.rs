//! A result that a player rolled elsewhere, and tells the GM.

use super::{Ready, Roll, Throw};
use crate::rules::{
    atomic::roll_off::RollOff,
    breakdown::{Breakdown, Term},
    check::Outcome,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Told {
    /// With no die to go by, it is never a critical or a fumble.
    Total(i32),
    Passed,
    Failed,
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
