//! Saying what has arrived over a live table, without taking the focus.

use super::{prelude::*, route::Page};
use crate::{
    live::LiveEvent,
    model::live::{PendingChange, SeatStatus},
    play::Place,
    wording,
};

#[derive(Clone, Copy)]
pub struct Notifications {
    store: Store,
    messages: Messages,
    router: Router,
}

impl Notifications {
    pub fn new() -> Self {
        Self { store: expect_context(), messages: expect_context(), router: expect_context() }
    }

    pub fn tell(self, place: &Place, event: LiveEvent) {
        match event {
            LiveEvent::Rolled(roll) => self.messages.announce(wording::roll::line(&roll)),
            LiveEvent::PublicRoll(roll) => self.messages.announce(wording::public::line(&roll)),
            LiveEvent::JoinRequested(name) => {
                self.notify_with_link(place, format!("{name} asks to join."))
            }
            LiveEvent::Called(check) => self.notify_with_link(
                place,
                format!("The GM calls for {}.", or(&check.name, &check.summary())),
            ),
            LiveEvent::Offered(title) => {
                self.notify_with_link(place, format!("The GM offers: {title}."))
            }
            LiveEvent::SeatStatus(SeatStatus::Admitted) => {
                self.messages.announce(wording::live::seat_status(SeatStatus::Admitted).to_owned())
            }
            LiveEvent::SeatStatus(status) => self.messages.say(wording::live::seat_status(status)),
            LiveEvent::SheetChanged(changes) => self.offer_undo(place.clone(), changes),
        }
    }

    /// The screen of `place` shows it already. Any other screen gets a message that leads there.
    fn notify_with_link(self, place: &Place, text: String) {
        let (there, now) = (Route::of(place.clone()), self.router.route.get_untracked());
        if now.screen() == there.screen() && !matches!(now, Route::Character(_, Page::Build(_))) {
            self.messages.announce(text);
        } else {
            self.messages.news(text, "Open", move || self.router.go(there.clone()));
        }
    }

    fn offer_undo(self, place: Place, changes: Vec<PendingChange>) {
        let what: Vec<_> =
            changes.iter().map(|pending| wording::live::sheet_change(&pending.change)).collect();
        let undo = move || {
            self.store.request(|library| {
                library.edit_place(&place, |state, sources| {
                    for pending in changes.iter().rev() {
                        state.undo_change_from_gm(pending, sources.roll_id());
                    }
                    Ok(())
                })
            });
        };
        self.messages.news(format!("From the GM: {}.", what.join(", ")), "Undo", undo);
    }
}
