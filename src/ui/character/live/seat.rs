//! The open character's part in a live table.

use crate::{
    model::live::{GuestState, View},
    ui::{
        connections::{Connections, Status},
        prelude::*,
    },
};

#[derive(Clone, Copy)]
pub struct LiveSeat {
    pub(super) guest: Memo<Option<GuestState>>,
    pub(super) view: Memo<Option<Arc<View>>>,
    pub(super) status: Memo<Option<Status>>,
}

impl LiveSeat {
    pub fn new(play: PlayContext) -> Self {
        Self {
            guest: Memo::new(move |_| play.live.get()?.guest().cloned()),
            view: Memo::new(move |_| play.live.get()?.guest()?.view.clone()),
            status: expect_context::<Connections>().status(play.place()),
        }
    }

    pub(super) fn hears_host(self) -> bool {
        self.status.read().as_ref().is_some_and(|status| status.presence.host)
    }

    /// Whether the player is admitted and connected, so that the table gets every edit as it is made.
    pub fn is_live(self) -> bool {
        self.hears_host() && self.view.read().is_some()
    }
}
