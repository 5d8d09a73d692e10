//! What the screens see of the connections to live tables, and may ask of them.

use crate::{
    library::Library,
    live::TableStatus,
    model::live::PublicKey,
    play::Place,
    ui::{parts::Parts, prelude::*},
};
use std::collections::HashMap;

#[derive(Clone, Copy)]
pub struct Connections {
    pub(super) statuses: RwSignal<HashMap<Place, TableStatus>>,
    /// Devices that the GM has turned away, until their connection is told.
    pub(super) turned_away: RwSignal<Vec<(Place, PublicKey)>>,
}

impl Connections {
    /// The code that connects is loaded once a table is live.
    pub fn new(store: Store, parts: Parts) -> Self {
        let connections = Self { statuses: RwSignal::default(), turned_away: RwSignal::default() };
        Effect::new(move || match parts.live.get() {
            Some(live) => untrack(|| (live.keep_connected)(connections)),
            None => {
                store.watch_everything();
                if !store.peek(Library::wanted_live).is_empty() {
                    parts.live.require();
                }
            }
        });
        connections
    }

    /// `None` while this tab has no connection for `place`.
    pub fn status(self, place: Place) -> Memo<Option<TableStatus>> {
        Memo::new(move |_| self.statuses.read().get(&place).cloned())
    }

    pub fn turn_away(self, place: &Place, device: PublicKey) {
        self.turned_away.write().push((place.clone(), device));
    }
}
