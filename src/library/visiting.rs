//! A player's side of a live table: joining, and taking in what the GM's device says.

use super::{
    Library, LibraryError,
    store::{Change, WhenFull},
};
use crate::{
    model::{
        Invite,
        live::{GuestState, Live, Role, SeatStatus, View},
    },
    play::{Action, Effects, Place, Roll, Ruling, Setup, SheetChange},
    rules::id::CharacterId,
};
use std::sync::Arc;

impl Library {
    /// Keeps what `invite` holds for a character, so that it is scanned only once. Nothing
    /// connects until they join.
    pub fn keep_invitation(
        &mut self,
        id: &CharacterId,
        invite: &Invite,
    ) -> Result<(), LibraryError> {
        let Some(access) = invite.live.clone() else { return Ok(()) };
        let place = Place::Sheet(id.clone());
        self.refresh(&place.live_key());
        let again = self
            .live(&place)
            .filter(|held| held.visit().is_some_and(|visit| visit.table.id == invite.table.id));
        let mut live = match again {
            Some(held) => Live { access, ..Live::clone(&held) },
            None => {
                let cursor = self.play_log(&place).rolls.first().map(|roll| roll.id.clone());
                let visit = GuestState {
                    table: invite.table.clone(),
                    device: self.new_id(),
                    welcome: SeatStatus::Invited,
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
        live.welcome(SeatStatus::Invited);
        self.put_live(live)
    }

    pub fn join_live(&mut self, id: &CharacterId) -> Result<(), LibraryError> {
        let tab = self.tab().to_owned();
        self.edit_live(&Place::Sheet(id.clone()), |live| {
            live.tab = tab;
            live.welcome(SeatStatus::Waiting);
        })
    }

    /// The rolls that the table has not had yet, the oldest first.
    pub fn unsent_rolls(&self, place: &Place) -> Vec<Arc<Roll>> {
        let cursor = self.live(place).and_then(|live| live.visit()?.cursor.clone());
        let is_unsent = |roll: &Arc<Roll>| roll.live && Some(&roll.id) > cursor.as_ref();
        self.play_log(place).rolls.into_iter().rev().filter(is_unsent).collect()
    }

    /// Follows what is new in `view`, and returns what the GM did to the sheet.
    pub fn take_view(
        &mut self,
        id: &CharacterId,
        view: &Arc<View>,
    ) -> Result<Vec<SheetChange>, LibraryError> {
        let place = Place::Sheet(id.clone());
        self.refresh(&place.live_key());
        let before =
            self.live(&place).and_then(|live| live.visit().cloned()).ok_or(LibraryError::Gone)?;
        let orders: Vec<_> =
            view.orders.iter().filter(|order| order.number > before.applied).collect();
        // This goes first, so that a tab that sees the wound has already seen its number.
        self.edit_live(&place, |live| {
            live.welcome(SeatStatus::Admitted);
            live.change_visit(|visit| {
                visit.applied =
                    orders.iter().map(|order| order.number).fold(visit.applied, i32::max);
                visit.cursor = visit.cursor.take().max(view.cursor.clone());
                (visit.table, visit.view) = (view.invite.table.clone(), Some(view.clone()));
            });
        })?;
        let sheet_changes: Vec<_> =
            orders.into_iter().map(|order| order.sheet_change.clone()).collect();
        if !sheet_changes.is_empty() {
            self.play(id, |sheet| {
                sheet_changes.iter().for_each(|sheet_change| sheet_change.take(sheet))
            })?;
        }
        let is_new =
            |ruling: &&Ruling| before.view.as_ref().is_none_or(|old| !old.rulings.contains(ruling));
        for ruling in view.rulings.iter().filter(is_new) {
            let Effects { roll, attempts, .. } = self.play_log(&place).following_ruling(ruling, id);
            let changes = self.logging(roll.map(Arc::new).as_ref(), attempts);
            self.store.apply(changes, WhenFull::CarryOn)?;
        }
        Ok(sheet_changes)
    }

    /// Marks a new roll on a sheet that is at a live table as one to send, with its targets.
    pub(super) fn address_roll(&self, roll: &mut Roll, action: &Action, setup: &Setup) {
        if let Some(live) = self.live(&setup.place).filter(|live| live.on && action.makes_a_roll())
            && let Some(visit) = live.visit()
        {
            roll.live = true;
            roll.aim(action, visit.defenders(&setup.attack.targets));
        }
    }

    /// Forgets a table's invitation, and with it the key.
    pub fn forget_live(&mut self, place: &Place) -> Result<(), LibraryError> {
        self.store.apply(vec![Change::Remove(place.live_key())], WhenFull::CarryOn)
    }
}
