//! Ignoring the second half of an accidental double tap or key press. The first may have changed
//! the page, so the second is ignored whichever control it would now hit.

use crate::browser::timers;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use std::time::Duration;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

const DOUBLE_TAP_TIME: Duration = Duration::from_millis(350);
const CONTROLS: &str = "button:not([data-repeats]), a, summary, .checkbox, dialog";

#[derive(Clone, Copy, PartialEq)]
struct Tap {
    x: i32,
    y: i32,
    at: f64,
}

#[derive(Clone)]
struct KeyPress {
    key: String,
    at: f64,
}

#[derive(Clone, Copy, Default)]
pub struct DoubleTapGuard {
    /// The last tap, for as long as another at its spot would count as a double tap.
    recent: RwSignal<Option<Tap>>,
    /// Enter or Space, from when it goes down until it activates a control.
    key_down: StoredValue<Option<String>>,
    /// The last activation by keyboard, until another key is pressed or a control is tapped.
    last_key: StoredValue<Option<KeyPress>>,
}

impl DoubleTapGuard {
    /// Watches every control of the page, ahead of its own handlers.
    pub fn install() -> Self {
        let guard = Self::default();
        let capturing = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&window(), "keydown", capturing, move |event| {
            guard.on_key_down(event.dyn_ref().map(KeyboardEvent::key));
        })
        .forget();
        EventListener::new_with_options(&window(), "click", capturing, move |event| {
            guard.on_click(event.unchecked_ref())
        })
        .forget();
        guard
    }

    fn on_key_down(self, key: Option<String>) {
        self.last_key.write_value().take_if(|last| Some(&last.key) != key.as_ref());
        self.key_down.set_value(key.filter(|key| key == "Enter" || key == " "));
    }

    fn on_click(self, event: &MouseEvent) {
        let key = self.key_down.write_value().take();
        if !is_on_control(event) {
            return;
        }
        let at = event.time_stamp();
        // `detail` counts a pointer's clicks, and is 0 for a click that a key made.
        if event.detail() > 0 {
            self.last_key.set_value(None);
            self.cover(Tap { x: event.client_x(), y: event.client_y(), at });
        } else if let Some(key) = key {
            let is_recent = |last: KeyPress| at - last.at < DOUBLE_TAP_TIME.as_millis() as f64;
            if self.last_key.get_value().is_some_and(is_recent) {
                event.prevent_default();
                event.stop_immediate_propagation();
            }
            self.last_key.set_value(Some(KeyPress { key, at }));
        }
    }

    fn cover(self, tap: Tap) {
        self.recent.set(Some(tap));
        timers::after(DOUBLE_TAP_TIME, move || {
            _ = self.recent.write().take_if(|recent| *recent == tap)
        });
    }
}

/// A dialog counts only where its backdrop was tapped.
fn is_on_control(event: &Event) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let control = target.as_ref().and_then(|target| target.closest(CONTROLS).ok()?);
    control.is_some_and(|control| control.tag_name() != "DIALOG" || Some(control) == target)
}

/// An invisible square that covers the spot of the last tap for a moment, and so swallows the next.
#[component]
pub fn TapCover() -> impl IntoView {
    let recent = expect_context::<DoubleTapGuard>().recent;
    let pixels = move |axis: fn(Tap) -> i32| format!("{}px", recent.get().map_or(0, axis));
    view! {
        <div
            class="tap-cover"
            hidden=move || recent.read().is_none()
            style:left=move || pixels(|tap| tap.x)
            style:top=move || pixels(|tap| tap.y)
            on:mousedown=|event| event.prevent_default()
        ></div>
    }
}
