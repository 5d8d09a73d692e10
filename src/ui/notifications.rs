//! Saying what has arrived over a live table, without taking the focus.

use super::{prelude::*, route::Page};
use crate::{
    browser::{device, page},
    live::{BattleNews, LiveEvent},
    model::live::{ChangeFromGm, SeatStatus},
    play::{Place, PublicRoll, SheetChange},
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
            LiveEvent::LootToClaim => self.notify_with_link(place, "There is loot to claim.".to_owned()),
LiveEvent::Shown(name) => self.offer_to_read(place, &name),
LiveEvent::SeatStatus(SeatStatus::Admitted) => {
                self.messages.announce(wording::live::seat_status(SeatStatus::Admitted).to_owned())
            }
            LiveEvent::SeatStatus(status) => self.messages.say(wording::live::seat_status(status)),
            LiveEvent::SheetChanged(change) => self.offer_undo(place.clone(), change),
            LiveEvent::CaughtUp(changes) => self
                .messages
                .say(format!("From the table: {}.", wording::live::sheet_changes(&changes))),
            LiveEvent::HostedElsewhere => self.messages.fail(
"This table is now live on your other device. Sync the two before you run it here again."),
            LiveEvent::Battle(news) => self.tell_of_battle(place, news),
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

    fn offer_to_read(self, place: &Place, name: &str) {
        let Place::Sheet(id) = place else { return };
        let story = Route::Character(id.clone(), Page::Story);
        self.messages.news(format!("The GM shows you {name}, under Story."), "Open", move || {
            self.router.go(story.clone())
        });
    }

    fn is_showing(self, place: &Place, page: Page) -> bool {
        matches!((self.router.route.get_untracked(), place), (Route::Character(shown, now), Place::Sheet(id)) if shown == *id && now == page)
    }

    /// A battle, and the player's own turn, take them from their skills to their Battle tab.
    fn tell_of_battle(self, place: &Place, news: BattleNews) {
        let text = wording::battle::news(news).to_owned();
        if news == BattleNews::YourTurn {
            device::buzz();
        }
        if let (BattleNews::Started | BattleNews::YourTurn, Place::Sheet(id)) = (news, place)
            && self.is_showing(place, Page::Skills)
            && page::find("dialog[open]").is_none()
        {
            self.router.replace(Route::Character(id.clone(), Page::Battle));
        }
        match news {
            BattleNews::Ended => self.messages.say(text),
            _ => self.notify_with_link(place, text),
        }
    }

    /// The rolls behind `change` that the player may know of.
    fn causes(self, place: &Place, change: &ChangeFromGm) -> Vec<PublicRoll> {
        let view = self.store.peek(|library| library.live(place)?.guest()?.view.clone());
        let is_cause = |roll: &&PublicRoll| {
            roll.status.is_standing() && change.rolls.iter().any(|it| it.roll == roll.id)
        };
        let feed = view.iter().flat_map(|view| &view.feed);
        feed.filter(is_cause).cloned().collect()
    }

    fn offer_undo(self, place: Place, change: ChangeFromGm) {
        let rolls = self.causes(&place, &change);
        let sources: Vec<_> =
            rolls.iter().map(|roll| format!("{} ({})", roll.who, roll.what)).collect();
        let sources = sources.join(", ");
        let text = format!(
            "From {}: {}.",
            or(&sources, "the GM"),
            wording::live::sheet_changes(&change.changes)
        );
        let is_wound = change.changes.iter().any(|it| matches!(it, SheetChange::Health(..0)));
        // The Battle tab lists each hit, with its own Undo.
        if is_wound
            && !rolls.is_empty()
            && rolls.len() == change.rolls.len()
            && self.is_showing(&place, Page::Battle)
            && page::find(".battle-feed").is_some()
        {
            self.messages.clear();
            return self.messages.announce(text);
        }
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
        if is_wound {
            self.messages.harm(text, undo)
        } else {
            self.messages.news(text, "Undo", undo)
        }
    }
}
