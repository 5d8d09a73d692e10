//! One device's part in a live table. It holds the key, so it is in no file and no backup.

use super::{Access, GuestState, PendingChange, SeatStatus};
use crate::{
    model::{Gift, Table, limits},
    play::{Place, SentCall, SheetChange},
    rules::id::{CharacterId, DeviceId, GiftId, RollId},
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Live {
    /// The table of a GM, or the sheet of a player.
    pub place: Place,
    #[serde(flatten)]
    pub access: Access,
    /// Someone has asked for it to be connected.
    pub on: bool,
    /// The one tab that holds the connection. Empty for none.
    pub tab: String,
    /// Counts connections, so that a message of an earlier one is known as stale with no clock.
    pub run: i32,
    #[serde(flatten)]
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Host(HostState),
    Guest(GuestState),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct HostState {
    pub seats: Vec<Admitted>,
    /// The latest last. Old ones stay for rolls that come late.
    pub calls: Vec<SentCall>,
    /// Whether the latest is still on players' screens.
    pub calling: bool,
    /// The number of the last order to any seat.
    pub orders: i32,
}

/// A player's device that the GM has let in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Admitted {
    pub device: DeviceId,
    pub character: CharacterId,
    /// Counts the sheets that it has sent.
    pub revision: i32,
    /// The digest of the last of them.
    pub sheet: String,
    /// The last of its rolls to be logged, by its own id for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cursor: Option<RollId>,
    /// Those that its sheet does not show yet.
    pub orders: Vec<PendingChange>,
    /// Given since it was let in.
    pub gifts: Vec<GiftId>,
}

impl Live {
    pub fn hosting(&self) -> Option<&HostState> {
        if let Role::Host(hosting) = &self.role { Some(hosting) } else { None }
    }

    pub fn visit(&self) -> Option<&GuestState> {
        if let Role::Guest(visit) = &self.role { Some(visit) } else { None }
    }

    pub fn change_hosting(&mut self, change: impl FnOnce(&mut HostState)) {
        if let Role::Host(hosting) = &mut self.role {
            change(hosting);
        }
    }

    pub fn change_visit(&mut self, change: impl FnOnce(&mut GuestState)) {
        if let Role::Guest(visit) = &mut self.role {
            change(visit);
        }
    }

    /// Notes where a player stands. Only one who waits or is admitted stays connected.
    pub fn welcome(&mut self, welcome: SeatStatus) {
        self.on = matches!(welcome, SeatStatus::Waiting | SeatStatus::Admitted);
        self.change_visit(|visit| {
            visit.welcome = welcome;
            visit.view.take_if(|_| welcome != SeatStatus::Admitted);
        });
    }
}

impl HostState {
    pub fn seat(&self, device: &DeviceId) -> Option<&Admitted> {
        self.seats.iter().find(|seat| seat.device == *device)
    }

    pub fn change_seat(&mut self, device: &DeviceId, change: impl FnOnce(&mut Admitted)) {
        self.seats.iter_mut().find(|seat| seat.device == *device).map(change);
    }

    pub fn open_call(&self) -> Option<&SentCall> {
        self.calls.last().filter(|_| self.calling)
    }

    pub fn call(&mut self, sent_call: SentCall) {
        self.calls.push(sent_call);
        self.calls.drain(..self.calls.len().saturating_sub(limits::LIST));
        self.calling = true;
    }

    /// Notes for each seat what the GM did between two states of the table: gifts, and while the
    /// table `is_on`, wounds and conditions. The start of a battle ends the open call.
    pub fn follow(&mut self, before: &Table, after: &Table, is_on: bool) {
        self.calling &= before.battle.is_some() || after.battle.is_none();
        let new_gifts: Vec<_> = after
            .gifts()
            .rev()
            .take_while(|gift| before.gifts().all(|old| old.id != gift.id))
            .collect();
        for seat in &mut self.seats {
            let is_theirs =
                |gift: &&&Gift| gift.to.as_ref().is_none_or(|to| to.id == seat.character);
            seat.gifts.extend(new_gifts.iter().filter(is_theirs).map(|gift| gift.id.clone()));
            seat.gifts.drain(..seat.gifts.len().saturating_sub(limits::SHORT_LIST));

            let [old, new] = [before, after]
                .map(|table| table.member(&seat.character).map(|member| &member.character));
            let Some((old, new)) = old.zip(new).filter(|(old, new)| is_on && old != new) else {
                continue;
            };
            seat.orders.extend(PendingChange::numbered(
                SheetChange::between(&old.sheet, &new.sheet),
                &mut self.orders,
            ));
            seat.orders.drain(..seat.orders.len().saturating_sub(limits::LONG_LIST));
        }
    }
}
