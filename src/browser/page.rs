//! The window: its address, events, timers and focus.

use super::property;
use leptos::prelude::{document, window};
use std::pin::Pin;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Event, EventTarget, HtmlElement};

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn focus(element: &HtmlElement) {
    let stay = web_sys::FocusOptions::new();
    stay.set_prevent_scroll(true);
    if element.tab_index() < 0 {
        element.set_tab_index(-1);
    }
    _ = element.focus_with_options(&stay);
}

/// Listens on the window for as long as the page lives.
pub fn listen(event: &str, handler: impl Fn(Event) + 'static) {
    listen_on(&window(), event, Box::new(handler));
}

fn listen_on(target: &EventTarget, event: &str, handler: Box<dyn Fn(Event)>) {
    _ = target.add_event_listener_with_callback(
        event,
        Closure::wrap(handler).into_js_value().unchecked_ref(),
    );
}

pub fn on_shown(handler: impl Fn() + 'static) {
    listen("visibilitychange", move |_| {
        if !document().hidden() {
            handler();
        }
    });
}

/// Calls back with whether the page is being laid out for paper.
pub fn on_printing(handler: fn(bool)) {
    listen("beforeprint", move |_| handler(true));
    listen("afterprint", move |_| handler(false));
    if let Ok(Some(media)) = window().match_media("print") {
        let changed = move |event: Event| {
            handler(property(&event, "matches").is_some_and(|on| on.is_truthy()))
        };
        listen_on(&media, "change", Box::new(changed));
    }
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    let task: Pin<Box<dyn Future<Output = ()>>> = Box::pin(task);
    wasm_bindgen_futures::spawn_local(task);
}

/// Runs once the views have caught up with the changes made so far, as they share one queue.
pub fn after_render(then: impl FnOnce() + 'static) {
    spawn(async { then() });
}

pub fn after(milliseconds: i32, then: impl FnOnce() + 'static) {
    let then: Box<dyn FnOnce()> = Box::new(then);
    _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
        Closure::once_into_js(then).unchecked_ref(),
        milliseconds,
    );
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's address without its query or fragment.
pub fn address() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

/// Changes the fragment with no event, as a new entry of the history or in place of this one.
pub fn set_fragment(fragment: &str, replace: bool) {
    if let Ok(history) = window().history() {
        _ = match replace {
            true => history.replace_state_with_url(&JsValue::TRUE, "", Some(fragment)),
            false => history.push_state_with_url(&JsValue::NULL, "", Some(fragment)),
        };
    }
}

/// Whether Back, Forward or a reload led here, in which case the browser restores the scroll.
pub fn is_revisit() -> bool {
    let seen =
        window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_truthy());
    if !seen {
        set_fragment(&fragment(), true);
    }
    seen
}

/// Tells the static part of the page something, through an attribute of its root.
pub fn mark(attribute: &str, value: &str) {
    if let Some(root) = document().document_element() {
        _ = root.set_attribute(attribute, value);
    }
}
