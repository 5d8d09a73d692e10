//! Saying what has arrived over a live table, without taking the focus.

use super::{prelude::*, route::Page};
use crate::{
    live::LiveEvent,
    model::live::{ChangeFromGm, SeatStatus},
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
            LiveEvent::SheetChanged(change) => self.offer_undo(place.clone(), change),
            LiveEvent::CaughtUp(changes) => self
                .messages
                .say(format!("From the table: {}.", wording::live::sheet_changes(&changes))),
            LiveEvent::Asked(question) => {
                self.notify_with_link(place, wording::live::question(question).to_owned())
            }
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

    fn offer_undo(self, place: Place, change: ChangeFromGm) {
        let text = format!("From the GM: {}.", wording::live::sheet_changes(&change.changes));
        let undo = move || {
            let undone = self.store.request(|library| {
                library.edit_place(&place, |state, sources| {
                    state.undo_change_from_gm(&change, &mut || sources.roll_id())
                })
            });
            if undone.is_some() && !change.rolls.is_empty() {
                self.messages.say("Your Undo is on its way to the GM.");
            }
        };
        self.messages.news(text, "Undo", undo);
    }
}
