//! Aid Another: one helper rolls first, and moves the roller's total up or down.

use super::{Call, HouseRule, Sheet};
use crate::rules::{breakdown::Term, check::Check, label::Word, odds::Chance};

/// What a helper of `helpers_tier` does to `roller`'s total.
pub fn term(roller: &Sheet, helpers_tier: i32, passed: bool) -> Term {
    let tier =
        if roller.settings.uses(HouseRule::RollersTier) { roller.tier() } else { helpers_tier };
    if passed { Term::new(Word::Aid, tier) } else { Term::new(Word::FailedAid, -tier) }
}

/// The helper's own roll: their better skill of `call`, against the roller's target.
pub fn helpers_check(helper: &Sheet, call: &Call, rollers_check: &Check) -> Check {
    Check { target: rollers_check.target.clone(), ..helper.check(call) }
}

/// The chance that `rollers_check` passes with `helper` stepping in, over all 400 pairs of dice.
pub fn chance(roller: &Sheet, rollers_check: &Check, helper: &Sheet, call: &Call) -> Chance {
    let first = helpers_check(helper, call, rollers_check).passing_faces();
    let second = [false, true].map(|passed| {
        rollers_check.clone().with([term(roller, helper.tier(), passed)]).passing_faces()
    });
    Chance::of_two_dice(|helpers_die, die| second[usize::from(first(helpers_die))](die))
}
