//! Short messages about what just happened, and announcements for screen readers.

use crate::browser::{page, timers};
use leptos::prelude::*;
use std::{fmt::Display, sync::Arc, time::Duration};

const SHOWN_FOR: Duration = Duration::from_secs(5);
const SHOWN_WITH_BUTTON_FOR: Duration = Duration::from_secs(12);

/// A button on a message. It may outlive its screen, so it holds none of that screen's signals.
#[derive(Clone)]
pub struct MessageButton {
    pub text: &'static str,
    pub action: Arc<dyn Fn() + Send + Sync>,
    /// False for news from another device, which must not interrupt what the user is doing.
    pub may_take_focus: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Success,
    /// Bad news that is no failure, such as a wound.
    Harm,
    Failure,
}

#[derive(Clone)]
pub struct ShownMessage {
    pub number: u32,
    pub text: String,
    pub tone: Tone,
    pub button: Option<MessageButton>,
}

#[derive(Clone, Default)]
pub struct Announcement {
    /// Differs each time, so that the same words are read out again.
    pub number: u32,
    pub text: String,
}

#[derive(Clone, Copy)]
pub struct Messages {
    count: StoredValue<u32>,
    pub shown: RwSignal<Option<ShownMessage>>,
    pub announcement: RwSignal<Announcement>,
}

impl Messages {
    pub fn new() -> Self {
        Self {
            count: StoredValue::default(),
            shown: RwSignal::default(),
            announcement: RwSignal::default(),
        }
    }

    pub fn say(self, text: impl Display) {
        self.show(text.to_string(), Tone::Success, None);
    }

    /// Says what the user has just done, with a button such as Undo.
    pub fn offer(
        self,
        text: impl Display,
        button: &'static str,
        action: impl Fn() + Send + Sync + 'static,
    ) {
        let button = MessageButton { text: button, action: Arc::new(action), may_take_focus: true };
        self.show(text.to_string(), Tone::Success, Some(button));
    }

    /// Like [`Messages::offer`], for something that came from another device.
    pub fn news(
        self,
        text: String,
        button: &'static str,
        action: impl Fn() + Send + Sync + 'static,
    ) {
        let button =
            MessageButton { text: button, action: Arc::new(action), may_take_focus: false };
        self.show(text, Tone::Success, Some(button));
    }

    /// Like [`Messages::news`], for a wound.
    pub fn harm(self, text: String, undo: impl Fn() + Send + Sync + 'static) {
        let button = MessageButton { text: "Undo", action: Arc::new(undo), may_take_focus: false };
        self.show(text, Tone::Harm, Some(button));
    }

    /// A failure stays until it is dismissed, or another message replaces it.
    pub fn fail(self, text: impl Display) {
        self.show(text.to_string(), Tone::Failure, None);
    }

    pub fn clear(self) {
        self.shown.maybe_update(|shown| shown.take().is_some());
    }

    pub fn clear_failure(self) {
        self.shown.write().take_if(|message| message.tone == Tone::Failure);
    }

    /// Tells a screen reader of a change that others can see on the page. Nothing is shown.
    pub fn announce(self, text: String) {
        self.announcement.set(Announcement { number: self.next_number(), text });
    }

    fn next_number(self) -> u32 {
        self.count.update_value(|count| *count += 1);
        self.count.get_value()
    }

    fn show(self, text: String, tone: Tone, button: Option<MessageButton>) {
        let number = self.next_number();
        let delay = if button.is_some() { SHOWN_WITH_BUTTON_FOR } else { SHOWN_FOR };
        self.shown.set(Some(ShownMessage { number, text, tone, button }));
        if tone != Tone::Failure {
            self.hide_after(delay, number);
        }
    }

    fn hide_after(self, delay: Duration, number: u32) {
        timers::after(delay, move || {
            if self.shown.get_untracked().is_none_or(|shown| shown.number != number) {
                return;
            }
            // A message waits for someone who has reached it by keyboard.
            if page::find(".toasts :focus-visible").is_some() {
                self.hide_after(delay, number);
            } else {
                self.clear();
            }
        });
    }
}
