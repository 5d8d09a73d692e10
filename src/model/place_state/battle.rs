//! Running a battle.

use super::PlaceState;
use crate::{
    model::{Document, limits, live::PlayerAction},
    play::{
        Actor, Battle, Cast, Place, RuleError, SheetChange, Time, Turn,
        battle::{Duration, Side},
    },
    rules::{
        condition::AnyCondition,
        game::Sheet,
        id::{CharacterId, RollId},
        names::same,
    },
};
use std::sync::Arc;

/// How fighters come into a battle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrance {
    /// Like NPCs take one turn together.
    pub groups_alike: bool,
    pub hidden: Vec<CharacterId>,
    pub ambush: Option<Side>,
}

impl Entrance {
    pub(crate) fn bring_in(&self, fighters: &[Actor], battle: &mut Battle, cast: &[Actor]) {
        for fighter in fighters {
            battle.join(&fighter.id, cast);
            battle.set_hidden(fighter, self.hidden.contains(&fighter.id));
        }
        if self.groups_alike {
            // A group is revealed as one, so those who start hidden make their own.
            let (hidden, seen): (Vec<_>, Vec<_>) =
                fighters.iter().cloned().partition(|fighter| battle.hides(&fighter.id));
            battle.group_alike(&seen, cast);
            battle.group_alike(&hidden, cast);
        }
        if let Some(side) = self.ambush {
            battle.start_ambush(side, cast);
        }
    }
}

/// What was done to several sheets at once, for Undo.
pub type SheetChanges = Vec<(CharacterId, SheetChange)>;

impl PlaceState {
    /// Adds `fighters` to the battle. If there is none, one starts, and the call is withdrawn.
    pub fn join_battle(&mut self, fighters: &[Actor], entrance: &Entrance, now: Time) {
        if self.log.battle.is_none() {
            self.setup.call.withdraw();
            self.setup.attack.start_next(None);
        }
        let left = self.log.battle.as_ref().map(|battle| battle.left.clone()).unwrap_or_default();
        for fighter in fighters.iter().filter(|fighter| !left.contains(&fighter.id)) {
            self.document.play(&fighter.id, |sheet| sheet.begin_battle());
        }
        let cast = self.document.present();
        let battle =
            self.log.battle.get_or_insert_with(|| Battle { started: now, ..Battle::default() });
        if battle.order.len() + fighters.len() > limits::PARTY_AND_NPCS {
            battle.order.retain(|fighter| self.document.actor(&fighter.character).is_some());
        }
        entrance.bring_in(fighters, battle, &cast);
    }

    /// Changes the turn order. `change` also gets everyone who is present.
    pub fn edit_battle<T>(&mut self, change: impl FnOnce(&mut Battle, &[Actor]) -> T) -> Option<T> {
        Some(change(self.log.battle.as_mut()?, &self.document.present()))
    }

    pub fn next_turn(&mut self) {
        let ended = self.edit_battle(|battle, cast| {
            battle.next_turn(cast);
            battle.end_timers(cast)
        });
        for timer in ended.unwrap_or_default() {
            self.document.change_sheet(&timer.character, &SheetChange::end(&timer.condition));
        }
        self.setup.attack.start_next(None);
    }

    pub fn previous_turn(&mut self) {
        let resumed = self.edit_battle(|battle, cast| {
            let left = battle.current_turn(cast)?;
            battle.previous_turn(cast);
            (battle.current_turn(cast)? != left).then(|| battle.resume_timers(&left))
        });
        for timer in resumed.flatten().unwrap_or_default() {
            self.document.change_sheet(&timer.character, &SheetChange::give(&timer.condition));
        }
        self.setup.attack.start_next(None);
    }

    /// Ends `turn`, unless it is over already, as when the GM and its player both tap.
    pub fn end_turn(&mut self, turn: &Turn) {
        if self.edit_battle(|battle, cast| battle.current_turn(cast)).flatten().as_ref()
            == Some(turn)
        {
            self.next_turn();
        }
    }

    /// A player's End turn. Their live table hears of it, under `id`.
    pub fn end_own_turn(&mut self, id: RollId) -> Result<(), RuleError> {
        let Some(guest) = self.guest_mut() else { return Ok(()) };
        let Some(round) = guest.battle().map(|battle| battle.round) else { return Ok(()) };
        guest.queue(id, PlayerAction::EndTurn { round })
    }

    /// Gives someone a condition. With no duration it stays until someone ends it. A player's live
    /// table hears how long it lasts, under `id`.
    pub fn give_condition(
        &mut self,
        character: &CharacterId,
        condition: &AnyCondition,
        lasts: Option<Duration>,
        id: RollId,
    ) -> Result<(), RuleError> {
        self.document.change_sheet(character, &SheetChange::give(condition));
        self.set_duration(character, condition, lasts.as_ref());
        match (self.log.place.clone(), self.guest_mut()) {
            (Place::Sheet(_), Some(guest)) if guest.battle().is_some() => {
                guest.queue(id, PlayerAction::SetDuration { condition: condition.clone(), lasts })
            }
            _ => Ok(()),
        }
    }

    pub fn set_duration(
        &mut self,
        character: &CharacterId,
        condition: &AnyCondition,
        lasts: Option<&Duration>,
    ) {
        if let AnyCondition::Tag(tag) = condition {
            self.setup.tags.retain(|other| !same(other, tag));
            self.setup.tags.insert(0, tag.clone());
            self.setup.tags.truncate(limits::SHORT_LIST);
        }
        self.edit_battle(|battle, cast| match lasts {
            Some(lasts) => battle.start_timer(character, condition, lasts, cast),
            None => battle.stop_timer(character, condition),
        });
    }

    pub fn end_condition(&mut self, character: &CharacterId, condition: &AnyCondition) {
        self.document.change_sheet(character, &SheetChange::end(condition));
        self.edit_battle(|battle, _| battle.stop_timer(character, condition));
    }

    /// Changes the state of play of each of `characters`.
    pub fn change_sheets(
        &mut self,
        characters: &[CharacterId],
        change: &dyn Fn(&mut Sheet),
    ) -> SheetChanges {
        let mut all = Vec::new();
        for id in characters {
            let Some(before) = self.document.actor(id) else { continue };
            let mut after = Sheet::clone(&before.sheet);
            change(&mut after);
            for change in SheetChange::between(&before.sheet, &after) {
                self.document.change_sheet(id, &change);
                all.push((id.clone(), change));
            }
        }
        all
    }

    pub fn undo_sheet_changes(&mut self, changes: &SheetChanges) {
        for (character, change) in changes.iter().rev() {
            self.document.change_sheet(character, &change.inverse());
        }
    }

    /// Also ends every condition that had a duration.
    pub fn end_battle(&mut self, at: Time) {
        let Some(battle) = self.log.battle.take() else { return };
        for timer in battle.timers.iter().filter(|timer| timer.ended.is_none()) {
            self.document.change_sheet(&timer.character, &SheetChange::end(&timer.condition));
        }
        if let Document::Table(table) = &mut self.document {
            Arc::make_mut(table).record_end_of(&battle, at);
        }
        self.setup.attack.start_next(None);
    }

    /// When a group attacks one at a time, the next of them follows `attacker`.
    pub(super) fn pass_attack_on(&mut self, attacker: &CharacterId) {
        if self.setup.attack.attacker.as_ref() != Some(attacker) {
            return;
        }
        let next = self.edit_battle(|battle, cast| {
            let mut later = battle.acting(cast).into_iter().skip_while(|it| it.id != *attacker);
            Some(later.nth(1)?.id.clone())
        });
        if let Some(next) = next.flatten() {
            self.setup.attack.attacker = Some(next);
        }
    }
}
