//! Short messages about what just happened, and announcements for screen readers.

use crate::browser::{page, timers};
use leptos::prelude::*;
use std::{fmt::Display, sync::Arc, time::Duration};

const SHOWN_FOR: Duration = Duration::from_secs(5);
const SHOWN_WITH_OFFER_FOR: Duration = Duration::from_secs(12);

/// A button on a message. It may outlive its screen, so it holds none of that screen's signals.
#[derive(Clone)]
pub struct MessageButton {
    pub verb: &'static str,
    pub take: Arc<dyn Fn() + Send + Sync>,
    /// It came from another device, so it must leave the focus alone.
    pub arrived: bool,
}

#[derive(Clone)]
pub struct ShownMessage {
    pub number: u32,
    pub text: String,
    pub failed: bool,
    pub offer: Option<MessageButton>,
}

#[derive(Clone, Copy)]
pub struct Messages {
    count: StoredValue<u32>,
    pub shown: RwSignal<Option<ShownMessage>>,
    /// With a number, so that the same words are read out again.
    pub announced: RwSignal<(u32, String)>,
}

impl Messages {
    pub fn new() -> Self {
        Self {
            count: StoredValue::default(),
            shown: RwSignal::default(),
            announced: RwSignal::default(),
        }
    }

    pub fn say(self, text: impl Display) {
        self.show(text.to_string(), false, None);
    }

    pub fn offer(
        self,
        text: impl Display,
        verb: &'static str,
        take: impl Fn() + Send + Sync + 'static,
    ) {
        self.show(
            text.to_string(),
            false,
            Some(MessageButton { verb, take: Arc::new(take), arrived: false }),
        );
    }

    /// An offer that answers nothing that the user did.
    pub fn news(self, text: String, verb: &'static str, take: impl Fn() + Send + Sync + 'static) {
        self.show(text, false, Some(MessageButton { verb, take: Arc::new(take), arrived: true }));
    }

    /// A failure stays until it is dismissed or overtaken.
    pub fn fail(self, text: impl Display) {
        self.show(text.to_string(), true, None);
    }

    pub fn clear(self) {
        self.shown.set(None);
    }

    pub fn clear_failure(self) {
        self.shown.write().take_if(|message| message.failed);
    }

    /// Tells a screen reader what is plain to see on the page.
    pub fn announce(self, text: String) {
        self.announced.set((self.next_number(), text));
    }

    fn next_number(self) -> u32 {
        self.count.update_value(|count| *count += 1);
        self.count.get_value()
    }

    fn show(self, text: String, failed: bool, offer: Option<MessageButton>) {
        let number = self.next_number();
        let time = if offer.is_some() { SHOWN_WITH_OFFER_FOR } else { SHOWN_FOR };
        self.shown.set(Some(ShownMessage { number, text, failed, offer }));
        if !failed {
            self.fade(number, time);
        }
    }

    /// A message waits for someone who has reached it by keyboard.
    fn fade(self, number: u32, after: Duration) {
        let fade = move || match self.shown.get_untracked() {
            Some(shown) if shown.number != number => {}
            _ if page::find(".toasts :focus-visible").is_some() => self.fade(number, after),
            _ => self.clear(),
        };
        timers::after(after, fade);
    }
}
