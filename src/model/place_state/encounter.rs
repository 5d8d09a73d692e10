//! Starting a prepared encounter.

use super::PlaceState;
use crate::{
    model::{Bestiary, Document, prep::EncounterError},
    play::{Actor, Time},
    rules::id::{CharacterId, PrepId},
};
use std::sync::Arc;

impl PlaceState {
    /// Brings in fresh copies of its foes, with ids that start with `series`, and gives all who have
    /// joined. If a battle is on, they join that, unless it is this encounter's already.
    pub fn start_encounter(
        &mut self,
        id: &PrepId,
        bestiary: &Bestiary,
        series: &CharacterId,
        now: Time,
    ) -> Result<Vec<Actor>, EncounterError> {
        if self.log.battle.as_ref().is_some_and(|battle| battle.encounter.as_ref() == Some(id)) {
            return Ok(Vec::new());
        }
        let Document::Table(table) = &mut self.document else { return Err(EncounterError::NoFoes) };
        let item = table.prep_item(id).cloned().ok_or(EncounterError::NoFoes)?;
        let encounter = item.content.encounter().ok_or(EncounterError::NoFoes)?;
        let table = Arc::make_mut(table);
        let mut lineup = table.bring_foes(encounter, bestiary, series)?;
        table.reach(id, now);
        if let Some(battle) = &self.log.battle {
            lineup.fighters.retain(|actor| actor.npc && battle.fighter(&actor.id).is_none());
            lineup.entrance.ambush = None;
        }
        self.join_battle(&lineup.fighters, &lineup.entrance, now);
        if let Some(battle) = &mut self.log.battle {
            battle.encounter = Some(id.clone());
        }
        Ok(lineup.fighters)
    }
}
