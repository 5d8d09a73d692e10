//! What kind of device and address the page is on, its clock, and keeping its screen awake.

use super::{call_method, navigator_property, page, result_of, string_object};
use crate::play::Time;
use gloo_events::EventListener;
use leptos::{prelude::window, task::spawn_local};
use std::cell::{Cell, RefCell};
use wasm_bindgen::{JsCast, JsValue};

pub fn is_localhost() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    host == "localhost"
        || host.ends_with(".localhost")
        || host.starts_with("127.")
        || host == "[::1]"
}

/// Plain HTTP on a network, where nothing can be installed or used offline.
pub fn is_insecure() -> bool {
    !window().is_secure_context()
}

pub fn is_https() -> bool {
    window().location().protocol().is_ok_and(|protocol| protocol == "https:")
}

/// What a person would call this device.
pub fn kind() -> &'static str {
    let navigator = window().navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    let says = |word| agent.contains(word);
    if says("iPhone") {
        "iPhone"
    } else if says("iPad") || (says("Macintosh") && navigator.max_touch_points() > 1) {
        // Safari on an iPad says that it is a Mac.
        "iPad"
    } else if says("Android") {
        if says("Mobile") { "Android phone" } else { "Android tablet" }
    } else if says("Macintosh") {
        "Mac"
    } else if says("Windows") {
        "Windows computer"
    } else if says("CrOS") {
        "Chromebook"
    } else {
        "Linux computer"
    }
}

/// Milliseconds that only go forward, whatever is done to the clock.
pub fn uptime() -> i64 {
    window().performance().map_or(0, |performance| performance.now() as i64)
}

/// Safari, or any browser on an iPhone or iPad, outside an installed app.
pub fn is_safari_tab() -> bool {
    let agent = window().navigator().user_agent().unwrap_or_default();
    agent.contains("Safari") && !agent.contains("Chrome") && !is_ios_app()
}

/// Installed on the home screen of an iPhone or iPad.
pub fn is_ios_app() -> bool {
    navigator_property("standalone").is_some_and(|standalone| standalone.is_truthy())
}

thread_local! {
    // Made once, since making a date format costs far more than using one.
    static DATE_FORMAT: js_sys::Function = {
        let style = string_object(&[("dateStyle", "medium"), ("timeStyle", "short")]);
        js_sys::Intl::DateTimeFormat::new(&js_sys::Array::new(), style.unchecked_ref()).format()
    };
    static STAY_AWAKE: Cell<bool> = const { Cell::new(false) };
    static WAKE_LOCK: RefCell<Option<JsValue>> = const { RefCell::new(None) };
}

/// A date and time as the user's locale writes them.
pub fn date(time: Time) -> String {
    let text = DATE_FORMAT.with(|format| format.call1(&JsValue::NULL, &(time as f64).into()));
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}

/// Today where the user is, as "2027-01-31".
pub fn today() -> String {
    let now = js_sys::Date::new_0();
    format!("{}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}

pub fn keep_awake(wanted: bool) {
    if STAY_AWAKE.replace(wanted) != wanted {
        renew_wake_lock();
    }
}

pub fn is_kept_awake() -> bool {
    WAKE_LOCK.with_borrow(Option::is_some)
}

/// Browsers drop the lock when the page is hidden, and WebKit grants one only after a tap.
pub fn keep_asking_for_wake_lock() {
    page::on_shown(renew_wake_lock);
    let on_tap = |_: &_| {
        if WAKE_LOCK.with_borrow(Option::is_none) {
            renew_wake_lock();
        }
    };
    EventListener::new(&window(), "click", on_tap).forget();
}

fn renew_wake_lock() {
    call_method(WAKE_LOCK.take(), "release", &[]);
    if STAY_AWAKE.get() {
        spawn_local(async {
            let lock = result_of(call_method(
                navigator_property("wakeLock"),
                "request",
                &["screen".into()],
            ))
            .await;
            // The screen may have changed, or a second lock arrived, while this one was awaited.
            let to_release = if STAY_AWAKE.get() { WAKE_LOCK.replace(lock) } else { lock };
            call_method(to_release, "release", &[]);
        });
    }
}

/// A short buzz, where the browser has one.
pub fn buzz() {
    call_method(Some(window().navigator().into()), "vibrate", &[200.into()]);
}
