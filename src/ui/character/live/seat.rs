//! The open character's part in a live table.

use crate::{
    live::TableStatus,
    model::live::{GuestState, OwnTurn, PublicBattle, View},
    rules::id::CharacterId,
    ui::{connections::Connections, prelude::*},
    wording,
};

#[derive(Clone, Copy)]
pub struct LiveSeat {
    pub guest: Memo<Option<GuestState>>,
    pub view: Memo<Option<Arc<View>>>,
    pub battle: Memo<Option<PublicBattle>>,
    pub own_turn: Memo<Option<OwnTurn>>,
    pub(super) status: Memo<Option<TableStatus>>,
}

impl LiveSeat {
    pub fn new(play: PlayContext, id: CharacterId) -> Self {
        Self {
            battle: Memo::new(move |_| play.live.get()?.guest()?.battle().cloned()),
            own_turn: Memo::new(move |_| play.live.get()?.guest()?.own_turn(&id)),
            guest: Memo::new(move |_| play.live.get()?.guest().cloned()),
            view: Memo::new(move |_| play.live.get()?.guest()?.view.clone()),
            status: expect_context::<Connections>().status(play.place()),
        }
    }

    pub(super) fn hears_host(self) -> bool {
        self.status.read().as_ref().is_some_and(|status| status.presence.host)
    }

    /// `None` while it is live.
    pub(super) fn why_not_live(self) -> Option<String> {
        let seat = self.guest.read().as_ref()?.status;
        (!self.is_live()).then(|| wording::live::why_not_live(seat, self.status.read().as_ref()))
    }

    /// Whether the player is admitted and connected, so that the table gets every edit as it is made.
    pub fn is_live(self) -> bool {
        self.hears_host() && self.view.read().is_some()
    }
}
