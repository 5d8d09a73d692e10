//! Aid Another: who could help, and whether their help helps.

use crate::{
    play::{Actor, AidDetails, CalledCheck, Challenge, PlayLog, RequestKind, RollRequest},
    rules::{atomic, atomic::HouseRule, check::Check, names::named, odds::Chance},
};
use std::cmp::{Ordering, Reverse};

named! {
    AidEffect {
        Helps,
        None = "No difference",
        Hurts = "Makes it worse",
        Spent = "Has aided this round",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AidOffer {
    /// The helper's own roll.
    pub request: RollRequest,
    /// The roller's chance with this help.
    pub chance: Chance,
    pub effect: AidEffect,
}

/// What each of `party` could do for the answer `aided` to `called`, the best first. There is
/// nothing to offer in a game with no aid, with no target, or once someone has aided.
pub fn aid_offers(
    log: &PlayLog,
    party: &[Actor],
    called: &CalledCheck,
    aided: &RollRequest,
) -> Vec<AidOffer> {
    let helpers = party.iter().filter(|helper| helper.id != aided.actor.id);
    let mut offers: Vec<_> =
        helpers.filter_map(|helper| offer(log, helper, called, aided)).collect();
    offers.sort_by_key(|offer| Reverse(offer.chance));
    offers
}

fn offer(
    log: &PlayLog,
    helper: &Actor,
    called: &CalledCheck,
    aided: &RollRequest,
) -> Option<AidOffer> {
    let RequestKind::Check { check: rollers, aid: None, .. } = &aided.kind else { return None };
    let (roller, alone, tier) = (&aided.actor, aided.chance()?, helper.sheet.helper_tier()?);
    let own = helper.sheet.check(&log.skills_still_allowed(helper, called, &called.call).ok()?)?;
    let request = aid_request(log, helper, own, roller, called);

    let chance = atomic::aid::chance(roller.sheet.atomic()?, rollers, request.check()?, tier);
    let effect = match chance.cmp(&alone) {
        _ if !request.is_allowed() => AidEffect::Spent,
        Ordering::Greater => AidEffect::Helps,
        Ordering::Equal => AidEffect::None,
        Ordering::Less => AidEffect::Hurts,
    };
    Some(AidOffer { request, chance, effect })
}

/// `helper`'s roll of their `own` check, against the target that `called` sets `roller`.
pub fn aid_request(
    log: &PlayLog,
    helper: &Actor,
    own: Check,
    roller: &Actor,
    called: &CalledCheck,
) -> RollRequest {
    let target = roller.sheet.check(&called.call).and_then(|check| check.target);
    let term = helper.sheet.helper_tier().and_then(|tier| roller.sheet.aid_term(tier, true));
    let aids = AidDetails {
        character: Some(roller.id.clone()),
        who: roller.name.clone(),
        tier: term.map(|term| term.value),
        round: log.challenge().map(Challenge::this_round),
    };
    let refusal = log.check_may_aid(&helper.id, &helper.name, &aids, called.visibility()).err();
    let kind =
        RequestKind::Aid { check: Check { target, ..own }, occasion: called.occasion(), aids };
    RollRequest { visibility: called.visibility(), refusal, ..RollRequest::new(helper, kind) }
}

/// What `helper` gives a roller whose sheet is on another device. `None` under the house rule
/// that makes it the roller's Tier.
pub fn tier_for_unknown_roller(helper: &Actor) -> Option<i32> {
    let uses_rollers_tier = helper.sheet.atomic()?.settings.uses(HouseRule::RollersTier);
    helper.sheet.helper_tier().filter(|_| !uses_rollers_tier)
}
