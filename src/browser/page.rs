//! The window: its address, its root element and its focus.

use super::property;
use gloo_events::EventListener;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// Starts the reader at `element`, without scrolling to it.
pub fn focus(element: &HtmlElement) {
    let stay = web_sys::FocusOptions::new();
    stay.set_prevent_scroll(true);
    if element.tab_index() < 0 {
        element.set_tab_index(-1);
    }
    _ = element.focus_with_options(&stay);
}

/// Otherwise the focus is on a heading, or has fallen back to the page.
pub fn is_control_focused() -> bool {
    let focused = document().active_element().map(JsCast::unchecked_into::<HtmlElement>);
    focused.is_some_and(|focused| focused.tab_index() >= 0)
}

pub fn on_shown(handler: impl Fn() + 'static) {
    let shown = move |_: &_| {
        if !document().hidden() {
            handler();
        }
    };
    EventListener::new(&document(), "visibilitychange", shown).forget();
}

/// Calls back with whether the page is being laid out for paper.
pub fn on_printing(handler: impl Fn(bool) + Copy + 'static) {
    EventListener::new(&window(), "beforeprint", move |_| handler(true)).forget();
    EventListener::new(&window(), "afterprint", move |_| handler(false)).forget();
    if let Ok(Some(media)) = window().match_media("print") {
        EventListener::new(&media, "change", move |event| {
            handler(property(event, "matches").is_some_and(|on| on.is_truthy()));
        })
        .forget();
    }
}

/// The page's address without its query or fragment.
pub fn address() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

/// Closes the topmost dialog, and says whether there was one.
pub fn close_dialog() -> bool {
    let open = document().query_selector_all("dialog[open]").ok();
    let top = open.and_then(|open| open.get(open.length().checked_sub(1)?));
    top.map(|top| top.unchecked_into::<HtmlDialogElement>().close()).is_some()
}

/// Tells the static part of the page something, through an attribute of its root.
pub fn mark(attribute: &str, value: &str) {
    if let Some(root) = document().document_element() {
        _ = root.set_attribute(attribute, value);
    }
}
