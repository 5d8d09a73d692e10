//! What a GM's device keeps of a live table.

use super::PublicKey;
use crate::{
    model::{Character, LONGEST_BREAK, Table, limits},
    play::Time,
    rules::{
        id::{CharacterId, DeviceId, GiftId, RollId},
        names::{is_default, named},
    },
};
use serde::Serialize;
use std::{cmp::Reverse, sync::Arc};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct HostState {
    pub seats: Vec<PlayerSeat>,
    /// Counts the evenings that have ended.
    pub session: i32,
    /// About when the GM last connected or did something in play.
    #[serde(skip_serializing_if = "is_default")]
    pub active: Time,
    /// When the table was last taken up, on this device or on another that has its key.
    #[serde(skip_serializing_if = "is_default")]
    pub started: Time,
    /// Whether that was on another device.
    #[serde(rename = "elsewhere", skip_serializing_if = "is_default")]
    pub is_elsewhere: bool,
    /// The latest removals of seats, for the GM's other devices to follow.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub removals: Vec<Removal>,
    /// When the invitations were last withdrawn.
    #[serde(skip_serializing_if = "is_default")]
    pub withdrawn: Time,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Removal {
    pub character: CharacterId,
    pub at: Time,
}

named! {
    /// What a player has yet to say, before their sheet and the table's copy can agree.
    OpenQuestion { OneOrTwo, Sheet }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum SeatHolder {
    #[serde(rename = "key")]
    Device(PublicKey),
    /// A device that was admitted in format 2. The first key that gives this id takes the seat.
    #[serde(rename = "device")]
    AwaitingKey(DeviceId),
}

impl SeatHolder {
    pub fn key(&self) -> Option<PublicKey> {
        match self {
            Self::Device(key) => Some(*key),
            Self::AwaitingKey(_) => None,
        }
    }
}

/// A player's device that the GM has let in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PlayerSeat {
    #[serde(flatten)]
    pub holder: SeatHolder,
    pub character: CharacterId,
    #[serde(skip_serializing_if = "is_default")]
    pub admitted: Time,
    /// The last entry of its outbox that has been saved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cursor: Option<RollId>,
    /// The digest of the last copy of the sheet that has reached it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub delivered: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<OpenQuestion>,
    /// The gifts that were on offer to it when it was last connected.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub offered: Vec<GiftId>,
    /// Its gifts from format 2, in which a gift did not name its recipients.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gifts: Vec<GiftId>,
}

impl HostState {
    pub fn seat(&self, device: PublicKey) -> Option<&PlayerSeat> {
        self.seats.iter().find(|seat| seat.holder == SeatHolder::Device(device))
    }

    pub fn seat_of(&self, character: &CharacterId) -> Option<&PlayerSeat> {
        self.seats.iter().find(|seat| seat.character == *character)
    }

    /// A time for a change to who may join, which comes after every earlier one whatever the clock says.
    pub fn next_change(&self, now: Time) -> Time {
        let admissions = self.seats.iter().map(|seat| seat.admitted);
        let last =
            admissions.chain(self.removals.iter().map(|it| it.at)).fold(self.withdrawn, Time::max);
        now.max(last + 1).min(limits::LAST_TIME)
    }

    pub fn remove_seat(&mut self, character: &CharacterId, now: Time) {
        let removal = Removal { character: character.clone(), at: self.next_change(now) };
        self.removals.push(removal);
        self.drop_outdated_seats();
    }

    /// Takes in the admissions and the removals that another of the GM's devices knows of.
    pub fn merge_seats(&mut self, other: &Self) {
        self.seats.extend(other.seats.iter().cloned());
        self.removals.extend(other.removals.iter().cloned());
        self.drop_outdated_seats();
    }

    /// Keeps only the latest admission or removal of each character, and one seat for each device.
    fn drop_outdated_seats(&mut self) {
        self.removals.sort_by_key(|removal| Reverse(removal.at));
        let mut removals: Vec<Removal> = Vec::new();
        for removal in self.removals.drain(..) {
            if removals.len() < limits::LIST
                && removals.iter().all(|it| it.character != removal.character)
            {
                removals.push(removal);
            }
        }
        // Of two copies of one seat, the one that has got further comes first.
        self.seats.sort_by_key(|seat| {
            Reverse((seat.admitted, seat.holder.key().is_some(), seat.cursor.clone()))
        });
        let mut seats: Vec<PlayerSeat> = Vec::new();
        for seat in self.seats.drain(..) {
            let is_removed =
                removals.iter().any(|it| it.character == seat.character && it.at >= seat.admitted);
            if !is_removed
                && seats.iter().all(|it| it.character != seat.character && it.holder != seat.holder)
            {
                seats.push(seat);
            }
        }
        seats.sort_by_key(|seat| seat.admitted);
        (self.seats, self.removals) = (seats, removals);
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
}

impl PlayerSeat {
    /// Whether the table holds a change to the sheet, or a gift, that its player has yet to get.
    pub fn has_something_waiting(&self, table: &Table) -> bool {
        let Some(member) = table.member(&self.character) else { return false };
        let gifts = table.gifts_waiting_for(&member.character, &self.gifts);
        !self.has_received(&member.character)
            || gifts.iter().any(|gift| !self.offered.contains(&gift.id))
    }

    fn has_received(&self, copy: &Arc<Character>) -> bool {
        match &self.delivered {
            Some(digest) => *digest == copy.shared_digest(),
            // Format 2 kept no digest, and the copy is as it left it until its first change.
            None => copy.history.by_part().is_none(),
        }
    }
}
