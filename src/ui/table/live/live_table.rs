//! The open table's live record and its connection.

use crate::{
    live::TableStatus,
    model::live::Live,
    rules::id::CharacterId,
    ui::{connections::Connections, prelude::*},
};

#[derive(Clone, Copy)]
pub struct LiveTable {
    pub live: Memo<Option<Arc<Live>>>,
    pub is_on: Memo<bool>,
    pub(super) status: Memo<Option<TableStatus>>,
}

impl LiveTable {
    pub fn new(play: PlayContext) -> Self {
        let live = play.live;
        Self {
            live,
            status: expect_context::<Connections>().status(play.place()),
            is_on: Memo::new(move |_| live.get().is_some_and(|live| live.on)),
        }
    }

    /// The characters whose players have been admitted.
    pub(super) fn seats(self) -> Vec<CharacterId> {
        let live = self.live.read();
        let seats = live.iter().filter_map(|live| live.host()).flat_map(|host| &host.seats);
        seats.map(|seat| seat.character.clone()).collect()
    }

    /// Whether the device of a character's player is connected. `None` if they have none.
    pub fn is_here(self, id: &CharacterId) -> Option<bool> {
        if !self.is_on.get() || !self.seats().contains(id) {
            return None;
        }
        Some(self.status.read().as_ref().is_some_and(|status| status.presence.seats.contains(id)))
    }
}
