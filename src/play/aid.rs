//! Aid Another at a table: who could help, and whether their help helps.

use super::{Actor, CalledCheck, PlayLog, Ready, RuleError};
use crate::rules::{atomic::aid, check::Check, game::Call, names::named, odds::Chance};
use std::cmp::{Ordering, Reverse};

named! {
    Effect { Helps, None = "No difference", Hurts = "Makes it worse", Spent = "Has aided this round" }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AidOffer {
    pub helper: Actor,
    /// `None` for someone who rolls on another device.
    pub roller: Option<Actor>,
    pub called: CalledCheck,
    /// The helper's own check.
    pub check: Check,
    /// The roller's chance with this help.
    pub chance: Chance,
    pub effect: Effect,
}

impl PlayLog {
    /// What each of `party` could do for `ready`, the best first. There is nothing to weigh in
    /// Arcade, with no target, or once someone has aided.
    pub fn aid_offers(&self, party: &[Actor], ready: &Ready) -> Vec<AidOffer> {
        let others =
            party.iter().filter(|helper| helper.id != ready.actor.id && ready.aid.is_none());
        let mut offers: Vec<_> = others.filter_map(|helper| self.offer(helper, ready)).collect();
        offers.sort_by_key(|offer| Reverse(offer.chance));
        offers
    }

    fn offer(&self, helper: &Actor, ready: &Ready) -> Option<AidOffer> {
        let (roller, check) = (ready.actor.sheet.atomic()?, ready.check.as_ref().ok()?);
        let (sheet, alone) = (helper.sheet.atomic()?, check.chance()?);
        let Ok(Call::Atomic(call)) = self.still_open(helper, &ready.called, &ready.called.call)
        else {
            return None;
        };
        let chance = aid::chance(roller, check, sheet, &call);
        let effect = match chance.cmp(&alone) {
            _ if self.may_aid(helper).is_err() => Effect::Spent,
            Ordering::Greater => Effect::Helps,
            Ordering::Equal => Effect::None,
            Ordering::Less => Effect::Hurts,
        };
        Some(AidOffer {
            helper: helper.clone(),
            roller: Some(ready.actor.clone()),
            called: ready.called.clone(),
            check: aid::helpers_check(sheet, &call, check),
            chance,
            effect,
        })
    }

    pub(super) fn may_aid(&self, helper: &Actor) -> Result<(), RuleError> {
        match self.challenge().is_some_and(|running| running.has_aided(&helper.id, running.round)) {
            true => Err(RuleError::AlreadyAided(helper.name.clone())),
            false => Ok(()),
        }
    }
}
