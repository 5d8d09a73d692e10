//! Saying what has arrived over a live table, without taking the focus.

use super::{prelude::*, route::Page};
use crate::{
    live::News,
    model::live::Welcome,
    play::{Place, Toll},
};

#[derive(Clone, Copy)]
pub struct Herald {
    store: Store,
    messages: Messages,
    router: Router,
}

impl Herald {
    pub fn new() -> Self {
        Self { store: expect_context(), messages: expect_context(), router: expect_context() }
    }

    pub fn tell(self, place: &Place, news: News) {
        match news {
            News::Rolled(roll) => self.messages.announce(roll.as_line()),
            News::Headline(line) => self.messages.announce(line.summary()),
            News::Knocked(name) => self.point_to(place, format!("{name} asks to join.")),
            News::Called(title) => self.point_to(place, format!("The GM calls for {title}.")),
            News::Offered(title) => self.point_to(place, format!("The GM offers: {title}.")),
            News::Welcome(Welcome::Admitted) => {
                self.messages.announce(Welcome::Admitted.meaning().to_owned())
            }
            News::Welcome(welcome) => self.messages.say(welcome.meaning()),
            News::Tolls(tolls) => self.offer_undo(place, tolls),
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

    fn offer_undo(self, place: &Place, tolls: Vec<Toll>) {
        let Place::Sheet(id) = place.clone() else { return };
        let what = tolls.iter().map(Toll::summary).collect::<Vec<_>>().join(", ");
        self.messages.news(format!("From the GM: {what}."), "Undo", move || {
            self.store.request(|library| {
                library.play(&id, |sheet| {
                    tolls.iter().rev().for_each(|toll| toll.undone().take(sheet))
                })
            });
        });
    }
}
