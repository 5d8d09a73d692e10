//! What a battle has come to so far.

use super::Battle;
use crate::play::{Actor, PlayLog, RollKind};

/// One fighter's share, from the rolls that the log still holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub actor: Actor,
    pub dealt: i32,
    pub healed: i32,
}

pub fn tallies(battle: &Battle, log: &PlayLog, cast: &[Actor]) -> Vec<Tally> {
    let start = |actor: &Actor| Tally { actor: actor.clone(), dealt: 0, healed: 0 };
    let mut tallies: Vec<_> = battle.fighters(cast).map(start).collect();
    for roll in log.standing_rolls().filter(|roll| battle.includes(roll)) {
        let Some(tally) = tallies.iter_mut().find(|it| it.actor.id == roll.character) else {
            continue;
        };
        let changes = roll.targets().iter().filter_map(|target| target.applied);
        let change = changes.fold(0, i32::saturating_add);
        match roll.kind {
            RollKind::Healing { .. } => tally.healed = tally.healed.saturating_add(change),
            _ => tally.dealt = tally.dealt.saturating_sub(change),
        }
    }
    tallies
}
