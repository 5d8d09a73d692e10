//! A player's side of a live table: joining, and taking in what the GM's device says.

use super::{
    Library, Refusal,
    store::{Change, WhenFull},
};
use crate::{
    model::{
        Invite,
        live::{Live, Role, View, Visit, Welcome},
    },
    play::{Action, Effects, Place, Roll, Ruling, Setup, Toll},
    rules::id::CharacterId,
};
use std::sync::Arc;

impl Library {
    /// Keeps what `invite` holds for a character, so that it is scanned only once. Nothing
    /// connects until they join.
    pub fn keep_invitation(&mut self, id: &CharacterId, invite: &Invite) -> Result<(), Refusal> {
        let Some(access) = invite.live.clone() else { return Ok(()) };
        let place = Place::Sheet(id.clone());
        self.refresh(&place.live_key());
        let again = self
            .live(&place)
            .filter(|held| held.visit().is_some_and(|visit| visit.table.id == invite.table.id));
        let mut live = match again {
            Some(held) => Live { access, ..Live::clone(&held) },
            None => {
                let cursor = self.evening(&place).rolls.first().map(|roll| roll.id.clone());
                let visit = Visit {
                    table: invite.table.clone(),
                    device: self.new_id(),
                    welcome: Welcome::Invited,
                    cursor,
                    applied: 0,
                    declined: Vec::new(),
                    view: None,
                };
                Live {
                    place,
                    access,
                    on: false,
                    tab: String::new(),
                    run: 0,
                    role: Role::Guest(visit),
                }
            }
        };
        live.welcome(Welcome::Invited);
        self.put_live(live)
    }

    pub fn join_live(&mut self, id: &CharacterId) -> Result<(), Refusal> {
        let tab = self.tab().to_owned();
        self.edit_live(&Place::Sheet(id.clone()), |live| {
            live.tab = tab;
            live.welcome(Welcome::Waiting);
        })
    }

    /// The rolls that the table has not had yet, the oldest first.
    pub fn unsent_rolls(&self, place: &Place) -> Vec<Arc<Roll>> {
        let cursor = self.live(place).and_then(|live| live.visit()?.cursor.clone());
        let is_unsent = |roll: &Arc<Roll>| roll.live && Some(&roll.id) > cursor.as_ref();
        self.evening(place).rolls.into_iter().rev().filter(is_unsent).collect()
    }

    /// Follows what is new in `view`, and returns what the GM did to the sheet.
    pub fn take_view(&mut self, id: &CharacterId, view: &Arc<View>) -> Result<Vec<Toll>, Refusal> {
        let place = Place::Sheet(id.clone());
        self.refresh(&place.live_key());
        let before =
            self.live(&place).and_then(|live| live.visit().cloned()).ok_or(Refusal::Gone)?;
        let orders: Vec<_> =
            view.orders.iter().filter(|order| order.number > before.applied).collect();
        // This goes first, so that a tab that sees the wound has already seen its number.
        self.edit_live(&place, |live| {
            live.welcome(Welcome::Admitted);
            live.change_visit(|visit| {
                visit.applied =
                    orders.iter().map(|order| order.number).fold(visit.applied, i32::max);
                visit.cursor = visit.cursor.take().max(view.cursor.clone());
                (visit.table, visit.view) = (view.invite.table.clone(), Some(view.clone()));
            });
        })?;
        let tolls: Vec<_> = orders.into_iter().map(|order| order.toll.clone()).collect();
        if !tolls.is_empty() {
            self.play(id, |sheet| tolls.iter().for_each(|toll| toll.take(sheet)))?;
        }
        let is_new =
            |ruling: &&Ruling| before.view.as_ref().is_none_or(|old| !old.rulings.contains(ruling));
        for ruling in view.rulings.iter().filter(is_new) {
            let Effects { roll, attempts, .. } = self.evening(&place).following_ruling(ruling, id);
            let changes = self.logging(roll.map(Arc::new).as_ref(), attempts);
            self.shelf.apply(changes, WhenFull::CarryOn)?;
        }
        Ok(tolls)
    }

    /// Marks a new roll on a sheet that is at a live table as one to send, with its targets.
    pub(super) fn address_roll(&self, roll: &mut Roll, action: &Action, setup: &Setup) {
        if let Some(live) = self.live(&setup.place).filter(|live| live.on && action.makes_a_roll())
            && let Some(visit) = live.visit()
        {
            roll.live = true;
            roll.aim(action, visit.quarries(&setup.attack.targets));
        }
    }

    /// Forgets a table's invitation, and with it the key.
    pub fn forget_live(&mut self, place: &Place) -> Result<(), Refusal> {
        self.shelf.apply(vec![Change::Remove(place.live_key())], WhenFull::CarryOn)
    }
}
