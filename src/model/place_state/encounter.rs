//! Starting a prepared encounter.

use super::PlaceState;
use crate::{
    model::{Bestiary, Document, Member, prep::EncounterError},
    play::{Actor, Time},
    rules::id::{CharacterId, PrepId},
};
use std::sync::Arc;

impl PlaceState {
    /// Brings in fresh copies of its foes, with ids that start with `series`, and gives all who have
    /// joined. If a battle is on, they join that, unless they are in it already.
    pub fn start_encounter(
        &mut self,
        id: &PrepId,
        bestiary: &Bestiary,
        series: &CharacterId,
        now: Time,
    ) -> Result<Vec<Actor>, EncounterError> {
        let Document::Table(table) = &mut self.document else { return Err(EncounterError::NoFoes) };
        let item = table.prep_item(id).cloned().ok_or(EncounterError::NoFoes)?;
        let encounter = item.content.encounter().ok_or(EncounterError::NoFoes)?;
        let is_fighting = |npc: &Arc<Member>| {
            npc.seat.encounter.as_ref() == Some(id)
                && self
                    .log
                    .battle
                    .as_ref()
                    .is_some_and(|it| it.fighter(&npc.character.id).is_some())
        };
        if table.npcs.iter().any(is_fighting) {
            return Ok(Vec::new());
        }
        let table = Arc::make_mut(table);
        let npcs_before = table.npcs.len();
        let mut lineup = table.bring_foes(encounter, bestiary, series)?;
        for copy in &mut table.npcs[npcs_before..] {
            Arc::make_mut(copy).seat.encounter = Some(id.clone());
        }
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
