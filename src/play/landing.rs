//! What a roll does to its targets, and taking that back.

use super::{Action, Defender, Find, Roll, SheetChange, TargetResult};
use crate::rules::{
    check::{Check, Outcome},
    damage::RolledDamage,
    game::Sheet,
    id::CharacterId,
};

impl Roll {
    /// Names the targets of an attack or of healing, which a GM's device will judge.
    pub fn aim(&mut self, action: &Action, defenders: Vec<Defender>) {
        match action {
            Action::Rolled { ready, .. } if ready.check.as_ref().is_ok_and(Check::is_attack) => {
                self.kind = ready.kind
            }
            Action::Threw { handful, .. } if handful.heals => {}
            _ => return,
        }
        self.blows = defenders
            .into_iter()
            .map(|at| TargetResult { at, outcome: Outcome::Unjudged, applied: None })
            .collect();
    }

    /// "Apply 9 damage", while there is any to apply.
    pub fn pending(&self) -> Option<String> {
        let dice = self.damage.as_ref().filter(|_| {
            !self.struck && !self.live && self.blows.iter().any(TargetResult::is_pending)
        })?;
        Some(format!(
            "Apply {} {}",
            dice.total(),
            if self.handful().is_some() { "healing" } else { "damage" }
        ))
    }

    /// The roll with its dice applied to whomever `find` knows, and what that does to them.
    pub(super) fn applied(&self, find: &Find) -> (Self, Vec<(CharacterId, SheetChange)>) {
        let (mut roll, mut sheet_changes) = (self.clone(), Vec::new());
        let amount = self.damage.as_ref().map_or(0, RolledDamage::total);
        for blow in roll.blows.iter_mut().filter(|blow| blow.is_pending()) {
            let change = find(&blow.at.character).map_or(0, |target| {
                let mut after = Sheet::clone(&target.sheet);
                if self.handful().is_some() {
                    after.heal(amount)
                } else {
                    after.hurt(amount)
                }
                after
                    .health()
                    .zip(target.sheet.health())
                    .map_or(0, |(after, before)| after.now - before.now)
            });
            blow.applied = Some(change);
            sheet_changes.push((blow.at.character.clone(), SheetChange::Health(change)));
        }
        (roll, sheet_changes)
    }

    /// A target of both on whom this roll would have had another effect without `earlier`: it went
    /// the other way, or met the end of their health.
    pub(super) fn builds_on(&self, earlier: &Self) -> Option<&Defender> {
        let amount = self.damage.as_ref()?.total();
        let depends = |own: &&TargetResult| {
            let before = earlier
                .blows
                .iter()
                .find(|other| other.at.character == own.at.character)
                .and_then(|other| other.applied);
            own.applied.zip(before).is_some_and(|(own, before)| {
                before != 0 && (own.abs() != amount || own.signum() == -before.signum())
            })
        };
        self.blows.iter().find(depends).map(|blow| &blow.at)
    }

    /// Takes back what was applied.
    pub(super) fn withdraw(&mut self) -> Vec<(CharacterId, SheetChange)> {
        let back = |blow: &mut TargetResult| {
            Some((blow.at.character.clone(), SheetChange::Health(-blow.applied.take()?)))
        };
        self.blows.iter_mut().filter_map(back).collect()
    }
}
