//! What a roll's damage or healing comes to on each of its targets.

use crate::{
    play::{Cast, Defender, Given, PlayLog, Roll, RollKind, TargetResult},
    rules::game::Sheet,
};

/// Notes in `roll` what its dice would now do to each target that `is_chosen`.
pub fn compute_applied(
    roll: &mut Roll,
    log: &PlayLog,
    cast: &dyn Cast,
    is_chosen: impl Fn(&TargetResult) -> bool,
) {
    let amount = roll.amount().unwrap_or(0);
    let heals = matches!(roll.kind, RollKind::Healing { .. });
    let condition = roll.on_hit().map(|on_hit| on_hit.condition.clone());
    for target in roll.targets_mut().iter_mut().filter(|target| is_chosen(target)) {
        let id = &target.defender.character;
        target.applied_after = log.next_applied_number(id);
        // Someone who has left the table has nothing to lose.
        let Some(actor) = cast.actor(id) else {
            (target.applied, target.given) = (Some(0), None);
            continue;
        };
        let mut after = Sheet::clone(&actor.sheet);
        if heals {
            after.heal(amount);
        } else {
            after.hurt(amount);
        }
        // With no health entered, it goes on waiting.
        target.applied =
            after.health().zip(actor.sheet.health()).map(|(new, old)| new.now - old.now);
        let new =
            condition.as_ref().filter(|it| target.applied.is_some() && !it.is_on(&actor.sheet));
        target.given = new.map(|it| match it.opposite() {
            Some(opposite) if opposite.is_on(&actor.sheet) => Given::InPlaceOfItsOpposite,
            _ => Given::Anew,
        });
    }
}

/// A target on whom `other` was applied after `roll`, and would have had another effect without
/// it: it went the other way, or it met the end of their health.
pub fn dependent_target<'a>(other: &'a Roll, roll: &Roll) -> Option<&'a Defender> {
    let amount = other.amount()?;
    for later in other.targets() {
        let is_same =
            |target: &&TargetResult| target.defender.character == later.defender.character;
        if let Some(earlier) = roll.targets().iter().find(is_same)
            && (later.applied_after, &other.id) > (earlier.applied_after, &roll.id)
            && let Some((change, before)) = later.applied.zip(earlier.applied)
            && before != 0
            && (change.abs() != amount || change.signum() == -before.signum())
        {
            return Some(&later.defender);
        }
    }
    None
}
