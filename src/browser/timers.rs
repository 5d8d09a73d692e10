//! Timers that outlive the component that set them. Leptos cancels its own with their owner, and a
//! message must still fade after the button that raised it has gone.

use gloo_timers::callback::Timeout;
use leptos::prelude::window;
use std::time::Duration;
use wasm_bindgen::{JsCast, closure::Closure};

pub fn after(delay: Duration, run: impl FnOnce() + 'static) {
    Timeout::new(delay.as_millis() as u32, run).forget();
}

/// Runs once the page shows the changes made so far.
pub fn next_frame(run: impl FnOnce() + 'static) {
    _ = window().request_animation_frame(Closure::once_into_js(run).unchecked_ref());
}
