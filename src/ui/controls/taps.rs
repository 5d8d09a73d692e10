//! Ignoring a second activation that follows too soon to be meant, whatever it would land on.

use crate::browser::timers;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use std::time::Duration;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

const TOO_SOON: Duration = Duration::from_millis(350);
const CONTROLS: &str = "button:not([data-repeats]), a, summary, .tick, dialog";

#[derive(Clone, Copy, PartialEq)]
struct Tap {
    x: i32,
    y: i32,
    at: f64,
}

#[derive(Clone, Copy, Default)]
pub struct Taps {
    /// The last tap, while another at its spot would be too soon.
    recent: RwSignal<Option<Tap>>,
    /// The key that has just gone down, until it activates something.
    key_down: StoredValue<Option<String>>,
    last_key: StoredValue<Option<(String, f64)>>,
}

impl Taps {
    /// Watches every control of the page, ahead of its own handlers.
    pub fn guarded() -> Self {
        let taps = Self::default();
        let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&window(), "keydown", first, move |event| {
            taps.pressed(event.dyn_ref().map(KeyboardEvent::key));
        })
        .forget();
        EventListener::new_with_options(&window(), "click", first, move |event| {
            taps.clicked(event.unchecked_ref())
        })
        .forget();
        taps
    }

    fn pressed(self, key: Option<String>) {
        self.last_key
            .update_value(|last| _ = last.take_if(|(last, _)| Some(&*last) != key.as_ref()));
        self.key_down.set_value(key.filter(|key| key == "Enter" || key == " "));
    }

    fn clicked(self, event: &MouseEvent) {
        let key = self.key_down.write_value().take();
        if !is_on_control(event) {
            return;
        }
        let at = event.time_stamp();
        if event.detail() > 0 {
            self.last_key.set_value(None);
            self.cover(Tap { x: event.client_x(), y: event.client_y(), at });
        } else if let Some(key) = key {
            let is_recent = |(_, then): (String, f64)| at - then < TOO_SOON.as_millis() as f64;
            if self.last_key.get_value().is_some_and(is_recent) {
                event.prevent_default();
                event.stop_immediate_propagation();
            }
            self.last_key.set_value(Some((key, at)));
        }
    }

    fn cover(self, tap: Tap) {
        self.recent.set(Some(tap));
        timers::after(TOO_SOON, move || _ = self.recent.write().take_if(|recent| *recent == tap));
    }
}

/// A dialog counts only where its backdrop was tapped.
fn is_on_control(event: &Event) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let control = target.as_ref().and_then(|target| target.closest(CONTROLS).ok()?);
    control.is_some_and(|control| control.tag_name() != "DIALOG" || Some(control) == target)
}

/// An unseen fingertip that lies where the last tap was, and takes the next.
#[component]
pub fn Shield() -> impl IntoView {
    let recent = expect_context::<Taps>().recent;
    let pixels = move |axis: fn(Tap) -> i32| format!("{}px", recent.get().map_or(0, axis));
    view! {
        <div
            class="shield"
            hidden=move || recent.read().is_none()
            style:left=move || pixels(|tap| tap.x)
            style:top=move || pixels(|tap| tap.y)
            on:mousedown=|event| event.prevent_default()
        ></div>
    }
}
