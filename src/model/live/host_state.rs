//! What a GM's device keeps of a live table.

use super::PendingChange;
use crate::{
    model::{Gift, LONGEST_BREAK, Table, limits},
    play::{SheetChange, Time},
    rules::{
        id::{CharacterId, DeviceId, GiftId, RollId},
        names::is_default,
    },
};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct HostState {
    pub seats: Vec<PlayerSeat>,
    /// The number of the last change that was queued for any seat.
    #[serde(rename = "orders")]
    pub last_change: i32,
    /// Counts the evenings that have ended.
    pub session: i32,
    /// About when the GM last connected or did something in play.
    #[serde(skip_serializing_if = "is_default")]
    pub active: Time,
}

/// A player's device that the GM has let in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PlayerSeat {
    pub device: DeviceId,
    pub character: CharacterId,
    /// Counts the sheets that it has sent.
    pub revision: i32,
    /// The digest of the last of them.
    #[serde(rename = "sheet")]
    pub sheet_digest: String,
    /// The last entry of its outbox that has arrived.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cursor: Option<RollId>,
    /// Those that its sheet does not show yet.
    #[serde(rename = "orders")]
    pub changes: Vec<PendingChange>,
    /// Given since it was let in.
    pub gifts: Vec<GiftId>,
}

impl HostState {
    pub fn seat(&self, device: &DeviceId) -> Option<&PlayerSeat> {
        self.seats.iter().find(|seat| seat.device == *device)
    }

    pub fn seat_mut(&mut self, device: &DeviceId) -> Option<&mut PlayerSeat> {
        self.seats.iter_mut().find(|seat| seat.device == *device)
    }

    /// Notes that the GM is at the table. After a long silence that starts another evening, even if
    /// nobody ended the last one, and then this returns `true`.
    pub fn note_activity(&mut self, now: Time) -> bool {
        // Anything finer would add a write to every tap.
        const PRECISION: Time = 10 * 60 * 1_000;
        let is_new_evening = self.active > 0 && now - self.active > LONGEST_BREAK;
        if is_new_evening {
            self.session = self.session.saturating_add(1);
        }
        if (now - self.active).abs() > PRECISION {
            self.active = now;
        }
        is_new_evening
    }

    pub(super) fn queue_gifts(&mut self, before: &Table, after: &Table) {
        let is_new = |gift: &&Gift| before.gifts().all(|old| old.id != gift.id);
        for gift in after.gifts().rev().take_while(is_new) {
            for seat in &mut self.seats {
                if gift.to.as_ref().is_none_or(|to| to.id == seat.character) {
                    seat.gifts.push(gift.id.clone());
                    seat.gifts.drain(..seat.gifts.len().saturating_sub(limits::SHORT_LIST));
                }
            }
        }
    }

    pub(super) fn ask_again_for_changed_sheets(&mut self, before: &Table, after: &Table) {
        for seat in &mut self.seats {
            let [old, new] = [before, after]
                .map(|table| table.member(&seat.character).map(|member| &member.character));
            if old != new {
                seat.sheet_digest.clear();
            }
        }
    }

    pub(super) fn queue_sheet_changes(
        &mut self,
        before: &Table,
        after: &Table,
        roll: Option<&RollId>,
    ) {
        for seat in &mut self.seats {
            if let Some(old) = before.member(&seat.character)
                && let Some(new) = after.member(&seat.character)
                && old.character != new.character
            {
                let changes = SheetChange::between(&old.character.sheet, &new.character.sheet);
                seat.changes.extend(PendingChange::numbered(changes, roll, &mut self.last_change));
                seat.changes.drain(..seat.changes.len().saturating_sub(limits::LONG_LIST));
            }
        }
    }
}
