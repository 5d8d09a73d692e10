//! Changing the attacks that a group made in one go. `rolls` are in the order in which they were
//! made. Each may depend on the health that an earlier one left, so they are undone from the last.

use super::PlaceState;
use crate::{
    play::{Roll, RollKind, RuleError},
    rules::id::RollId,
};

impl PlaceState {
    /// Once their targets have fallen, the rest are struck out, and those fighters attack anew.
    pub fn apply_all(&mut self, rolls: &[RollId]) -> Result<(), RuleError> {
        let waiting = self.those_that(rolls, Roll::is_pending);
        for (done, id) in waiting.iter().enumerate() {
            let Some(roll) = self.log.roll(id).cloned() else { continue };
            if done > 0
                && matches!(roll.kind, RollKind::Attack { .. })
                && !self.has_a_target_left(&roll)
            {
                let rest: Vec<_> = rolls.iter().skip_while(|it| *it != id).cloned().collect();
                self.strike_from_last(&rest)?;
                self.setup.attack.attacker = Some(roll.character.clone());
                break;
            }
            self.apply(id)?;
        }
        Ok(())
    }

    /// Whether anyone at whom `roll` was aimed is still on their feet.
    pub fn has_a_target_left(&self, roll: &Roll) -> bool {
        roll.targets().iter().any(|target| {
            let actor = self.cast().actor(&target.defender.character);
            actor.is_some_and(|actor| actor.sheet.health_status().is_up())
        })
    }

    /// The whole group can then attack again.
    pub fn strike_all(&mut self, rolls: &[RollId]) -> Result<(), RuleError> {
        self.strike_from_last(rolls)?;
        self.setup.attack.attacker = None;
        Ok(())
    }

    fn strike_from_last(&mut self, rolls: &[RollId]) -> Result<(), RuleError> {
        self.those_that(rolls, Roll::stands).iter().rev().try_for_each(|id| self.strike(id))
    }

    pub fn restore_all(&mut self, rolls: &[RollId]) -> Result<(), RuleError> {
        rolls.iter().try_for_each(|id| self.restore(id))
    }

    pub fn set_all_halved(&mut self, rolls: &[RollId], is_halved: bool) -> Result<(), RuleError> {
        let hits = self.those_that(rolls, Roll::can_be_halved);
        self.strike_from_last(&hits)?;
        for id in &hits {
            self.restore(id)?;
            self.set_halved(id, is_halved)?;
        }
        Ok(())
    }

    fn those_that(&self, rolls: &[RollId], test: fn(&Roll) -> bool) -> Vec<RollId> {
        let passes = |id: &&RollId| self.log.roll(id).is_some_and(|roll| test(roll));
        rolls.iter().filter(passes).cloned().collect()
    }
}
