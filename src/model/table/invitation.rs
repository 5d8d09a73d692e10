//! What a table tells those whom it invites.

use super::Table;
use crate::{
    model::{Invite, live::Live},
    rules::game::Settings,
};

impl Table {
    /// Only the table and its settings.
    pub fn invite(&self) -> Invite {
        Invite::new(self.reference(), self.settings.clone())
    }

    /// The whole invitation. With `live`, it lets its holder ask for a seat.
    pub fn invitation(&self, live: Option<&Live>) -> Invite {
        let seats = live.and_then(Live::host).into_iter().flat_map(|host| &host.seats);
        let seated = seats.filter_map(|seat| self.member(&seat.character));
        Invite {
            pitch: self.pitch.trim().to_owned(),
            level: self.newcomers_level(),
            seated: seated.map(|member| member.character.title().to_owned()).collect(),
            heroes: self.premade_heroes(),
            pack: self.pack_handout(),
            live: live.map(|live| live.access.clone()),
            ..self.invite()
        }
    }

    /// The party's middle level, or the higher of two. `None` unless that is above the starting level.
    pub fn newcomers_level(&self) -> Option<i32> {
        let Settings::Atomic(settings) = &self.settings else { return None };
        // An untaken pre-made hero stays at the level it was made at, so those count only if there is nobody else.
        let has_players = self.party.iter().any(|member| !member.seat.premade);
        let party = self.party.iter().filter(|member| !has_players || !member.seat.premade);
        let mut levels: Vec<_> =
            party.filter_map(|member| Some(member.character.sheet.atomic()?.level)).collect();
        levels.sort_unstable();
        levels.get(levels.len() / 2).copied().filter(|level| *level > settings.starting_level)
    }
}
