//! The open table's live record and its connection.

use crate::{
    library::Changed,
    model::live::{HostState, Live},
    play::{Place, SentCall},
    rules::id::CharacterId,
    ui::{
        connections::{Connections, Status},
        prelude::*,
    },
};

/// The open table's live record and its connection.
#[derive(Clone, Copy)]
pub struct LiveTable {
    pub live: Memo<Option<Arc<Live>>>,
    pub is_on: Memo<bool>,
    pub(super) status: Memo<Option<Status>>,
}

impl LiveTable {
    pub fn new(place: Place) -> Self {
        let store = expect_context::<Store>();
        let status = expect_context::<Connections>().status(place.clone());
        let live = Memo::new(move |_| {
            store.watch(Changed::Live(place.clone()), |library| library.live(&place))
        });
        Self { live, status, is_on: Memo::new(move |_| live.get().is_some_and(|live| live.on)) }
    }

    pub(super) fn hosting<T>(self, read: impl FnOnce(&HostState) -> T) -> Option<T> {
        self.live.read().as_ref()?.hosting().map(read)
    }

    /// Whether the device of a character's player is connected. `None` if they have none.
    pub fn is_here(self, id: &CharacterId) -> Option<bool> {
        let has_device =
            self.hosting(|hosting| hosting.seats.iter().any(|seat| seat.character == *id))?;
        (has_device && self.is_on.get())
            .then(|| self.status.get().is_some_and(|status| status.presence.seats.contains(id)))
    }

    pub fn open_call(self) -> Option<SentCall> {
        self.hosting(|hosting| hosting.open_call().cloned())?
    }
}
