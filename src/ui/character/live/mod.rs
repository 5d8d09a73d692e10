//! A player's sheet at a live table: the call, the feed, offers and targets.

mod details;
mod strip;
mod targets;

pub use details::WhatTheTableSees;
pub use strip::LiveStrip;
pub use targets::FightTargets;

use crate::{
    library::Changed,
    model::live::{GuestState, Live, View},
    play::Place,
    ui::{
        connections::{Connections, Status},
        prelude::*,
        store::Store,
    },
};
use std::sync::Arc;

/// The open character's part in a live table.
#[derive(Clone, Copy)]
pub struct LiveSeat {
    live: Memo<Option<Arc<Live>>>,
    view: Memo<Option<Arc<View>>>,
    status: Memo<Option<Status>>,
}

impl LiveSeat {
    pub fn new(place: Place) -> Self {
        let store = expect_context::<Store>();
        let status = expect_context::<Connections>().status(place.clone());
        let live = Memo::new(move |_| {
            store.watch(Changed::Live(place.clone()), |library| library.live(&place))
        });
        Self { live, status, view: Memo::new(move |_| live.get()?.visit()?.view.clone()) }
    }

    /// Whether the table gets every edit as it is made.
    pub fn is_mirrored(self) -> bool {
        self.status.get().is_some_and(|status| status.presence.host) && self.view.read().is_some()
    }

    fn visit(self) -> Option<GuestState> {
        self.live.get()?.visit().cloned()
    }
}
