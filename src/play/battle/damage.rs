//! What a roll's damage or healing comes to on each of its targets.

use crate::{
    play::{Cast, Defender, PlayLog, Roll, RollKind, TargetResult},
    rules::{damage::RolledDamage, game::Sheet},
};

/// Notes in `roll` what its dice would now do to each target that `is_chosen`.
pub fn compute_applied(
    roll: &mut Roll,
    log: &PlayLog,
    cast: &dyn Cast,
    is_chosen: impl Fn(&TargetResult) -> bool,
) {
    let amount = roll.dice().map_or(0, RolledDamage::total);
    let heals = matches!(roll.kind, RollKind::Healing { .. });
    for target in roll.targets_mut().iter_mut().filter(|target| is_chosen(target)) {
        let change = cast.actor(&target.defender.character).and_then(|actor| {
            let mut after = Sheet::clone(&actor.sheet);
            if heals {
                after.heal(amount);
            } else {
                after.hurt(amount);
            }
            Some(after.health()?.now - actor.sheet.health()?.now)
        });
        target.applied = Some(change.unwrap_or(0));
        target.applied_after = log.next_applied_number(&target.defender.character);
    }
}

/// A target on whom `other` was applied after `roll`, and would have had another effect without
/// it: it went the other way, or it met the end of their health.
pub fn dependent_target<'a>(other: &'a Roll, roll: &Roll) -> Option<&'a Defender> {
    let amount = other.dice()?.total();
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
