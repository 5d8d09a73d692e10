//! Aid Another: one helper rolls first, and moves the roller's total up or down.

use super::{HouseRule, Sheet};
use crate::rules::{breakdown::Term, check::Check, label::Word, odds::Chance};

/// What a helper of `helpers_tier` does to `roller`'s total.
pub fn term(roller: &Sheet, helpers_tier: i32, passed: bool) -> Term {
    let tier =
        if roller.settings.uses(HouseRule::RollersTier) { roller.tier() } else { helpers_tier };
    if passed { Term::new(Word::Aid, tier) } else { Term::new(Word::FailedAid, -tier) }
}

/// The chance that `rollers_check` passes after a helper has rolled `helpers_check`, over all 400
/// pairs of dice.
pub fn chance(
    roller: &Sheet,
    rollers_check: &Check,
    helpers_check: &Check,
    helpers_tier: i32,
) -> Chance {
    let helper_passes = helpers_check.passing_faces();
    let [passes_hindered, passes_helped] = [false, true].map(|passed| {
        rollers_check.clone().with([term(roller, helpers_tier, passed)]).passing_faces()
    });
    Chance::of_two_dice(|helpers_die, die| {
        if helper_passes(helpers_die) { passes_helped(die) } else { passes_hindered(die) }
    })
}
