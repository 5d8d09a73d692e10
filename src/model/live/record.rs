//! One device's part in a live table. It holds the key, so it is in no file and no backup.

use super::{Access, GuestState, HostState, SeatStatus};
use crate::{
    model::Table,
    play::{Origin, Place, Roll},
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

impl Live {
    /// One that is not connected yet.
    pub fn new(place: Place, access: Access, role: Role) -> Self {
        Self { place, access, on: false, tab: String::new(), run: 0, role }
    }

    pub fn host(&self) -> Option<&HostState> {
        if let Role::Host(host) = &self.role { Some(host) } else { None }
    }

    pub fn host_mut(&mut self) -> Option<&mut HostState> {
        if let Role::Host(host) = &mut self.role { Some(host) } else { None }
    }

    pub fn guest(&self) -> Option<&GuestState> {
        if let Role::Guest(guest) = &self.role { Some(guest) } else { None }
    }

    pub fn guest_mut(&mut self) -> Option<&mut GuestState> {
        if let Role::Guest(guest) = &mut self.role { Some(guest) } else { None }
    }

    /// Only a player who waits or is admitted stays connected.
    pub fn set_seat_status(&mut self, status: SeatStatus) {
        self.on = matches!(status, SeatStatus::Waiting | SeatStatus::Admitted);
        if let Some(guest) = self.guest_mut() {
            guest.status = status;
            if status != SeatStatus::Admitted {
                guest.view = None;
            }
        }
    }

    /// Notes what players must hear of the GM's edit from `before` to `after`, which `roll` may have
    /// caused. Gifts wait for them at any time. Wounds and conditions do only while the table is
    /// live, or for a roll that a player sent: on other evenings each player keeps their own count.
    pub fn queue_for_players(&mut self, before: &Table, after: &Table, roll: Option<&Roll>) {
        let is_live_play =
            self.on || roll.is_some_and(|roll| matches!(roll.origin, Origin::Player(_)));
        if let Some(host) = self.host_mut() {
            host.queue_gifts(before, after);
            if is_live_play {
                host.queue_sheet_changes(before, after, roll.map(|roll| &roll.id));
            } else {
                host.ask_again_for_changed_sheets(before, after);
            }
        }
    }
}
