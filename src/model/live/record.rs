//! One device's part in a live table. It holds the keys, so it is in no file and no backup.

use super::{Access, GuestState, HostState, Key, SeatStatus};
use crate::play::{Place, Time};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Live {
    /// The table of a GM, or the sheet of a player.
    pub place: Place,
    #[serde(flatten)]
    pub access: Access,
    /// This device's secret key at the table. A record of format 2 has none until one is first needed.
    #[serde(rename = "ownKey", skip_serializing_if = "Option::is_none")]
    pub own_key: Option<Key>,
    /// Someone has asked for it to be connected.
    pub on: bool,
    /// The one tab that holds the connection. Empty for none.
    pub tab: String,
    /// Rises with each connection, so that a message of an earlier one is known as stale.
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
    pub fn new(place: Place, access: Access, role: Role, own_key: Key) -> Self {
        let mut live =
            Self { place, access, own_key: None, on: false, tab: String::new(), run: 0, role };
        live.set_own_key(own_key);
        live
    }

    /// A GM's invitations then carry its public half.
    pub fn set_own_key(&mut self, key: Key) {
        if self.host().is_some() {
            self.access.host_key = Some(key.public());
        }
        self.own_key = Some(key);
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

    /// It keeps up with the clock too, so that it still rises where storage was too full to save it.
    pub fn begin_run(&mut self, now: Time) {
        const YEAR_2025: Time = 1_735_689_600_000;
        // Half the range is left for counting on after a clock that was far ahead.
        let seconds = ((now - YEAR_2025) / 1_000).clamp(0, Time::from(i32::MAX / 2));
        self.run = self.run.saturating_add(1).max(seconds as i32);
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
}
