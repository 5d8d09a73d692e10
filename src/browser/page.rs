//! The window: its address, its root element and its focus.

use super::property;
use gloo_events::EventListener;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// Moves the focus, and so a screen reader, to `element`, without scrolling to it.
pub fn focus(element: &HtmlElement) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    if element.tab_index() < 0 {
        element.set_tab_index(-1);
    }
    _ = element.focus_with_options(&options);
}

/// False while the focus is on a heading, or has fallen back to the page's body.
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

/// Calls `before` as the page starts to be laid out for paper, and `after` once that is over. Either
/// may be called twice, since browsers differ in which of these events they send.
pub fn on_printing(before: impl Fn() + Copy + 'static, after: impl Fn() + Copy + 'static) {
    EventListener::new(&window(), "beforeprint", move |_| before()).forget();
    EventListener::new(&window(), "afterprint", move |_| after()).forget();
    if let Ok(Some(media)) = window().match_media("print") {
        let on_change = move |event: &web_sys::Event| {
            let is_printing = property(event, "matches").is_some_and(|matches| matches.is_truthy());
            if is_printing { before() } else { after() }
        };
        EventListener::new(&media, "change", on_change).forget();
    }
}

/// Whether a media query matches, for as long as the calling component is on the page.
pub fn watch_media(query: &str) -> Signal<bool> {
    let Ok(Some(media)) = window().match_media(query) else { return Signal::stored(false) };
    let matches = RwSignal::new(media.matches());
    let target = media.clone();
    let listener = EventListener::new(&target, "change", move |_| matches.set(media.matches()));
    // The component owns this value, and the listener is removed when that is dropped.
    StoredValue::new_local(listener);
    matches.into()
}

/// The page's address without its query or fragment.
pub fn address() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

/// Closes the topmost dialog, and says whether there was one.
pub fn close_dialog() -> bool {
    let Some(dialog) = top_dialog() else { return false };
    dialog.close();
    true
}

fn top_dialog() -> Option<HtmlDialogElement> {
    let open = document().query_selector_all("dialog[open]").ok()?;
    Some(open.get(open.length().checked_sub(1)?)?.unchecked_into())
}

/// Sets an attribute of `<html>`, which is how the app tells the loader and the stylesheet its state.
pub fn set_root_attribute(attribute: &str, value: &str) {
    if let Some(root) = document().document_element() {
        _ = root.set_attribute(attribute, value);
    }
}
