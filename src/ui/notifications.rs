//! Saying what has arrived over a live table, without taking the focus.

use super::{prelude::*, route::Page};
use crate::{
    live::LiveEvent,
    model::live::SeatStatus,
    play::{Place, SheetChange},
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

    pub fn tell(self, place: &Place, news: LiveEvent) {
        match news {
            LiveEvent::Rolled(roll) => self.messages.announce(roll.as_line()),
            LiveEvent::PublicRoll(line) => self.messages.announce(line.summary()),
            LiveEvent::JoinRequested(name) => self.point_to(place, format!("{name} asks to join.")),
            LiveEvent::Called(title) => self.point_to(place, format!("The GM calls for {title}.")),
            LiveEvent::Offered(title) => self.point_to(place, format!("The GM offers: {title}.")),
            LiveEvent::SeatStatus(SeatStatus::Admitted) => {
                self.messages.announce(SeatStatus::Admitted.meaning().to_owned())
            }
            LiveEvent::SeatStatus(welcome) => self.messages.say(welcome.meaning()),
            LiveEvent::SheetChanged(sheet_changes) => self.offer_undo(place, sheet_changes),
        }
    }

    /// On the screen of `place` it is plain to see, and from any other there is a way there.
    fn point_to(self, place: &Place, text: String) {
        let (there, now) = (Route::of(place.clone()), self.router.route.get_untracked());
        if now.screen() == there.screen() && !matches!(now, Route::Character(_, Page::Build(_))) {
            self.messages.announce(text);
        } else {
            self.messages.news(text, "Open", move || self.router.go(there.clone()));
        }
    }

    fn offer_undo(self, place: &Place, sheet_changes: Vec<SheetChange>) {
        let Place::Sheet(id) = place.clone() else { return };
        let what = sheet_changes.iter().map(SheetChange::summary).collect::<Vec<_>>().join(", ");
        self.messages.news(format!("From the GM: {what}."), "Undo", move || {
            self.store.request(|library| {
                library.play(&id, |sheet| {
                    sheet_changes
                        .iter()
                        .rev()
                        .for_each(|sheet_change| sheet_change.undone().take(sheet))
                })
            });
        });
    }
}
