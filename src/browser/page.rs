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

/// Gives the focus to the heading of the dialog or the screen, if its control has been removed.
pub fn recover_focus() {
    if document().active_element().is_some_and(|focused| focused.tag_name() != "BODY") {
        return;
    }
    let heading = match top_dialog() {
        Some(dialog) => dialog.query_selector("h2").ok().flatten().map(JsCast::unchecked_into),
        None => find("#screen h1").or_else(|| find(".hero h1")),
    };
    if let Some(heading) = heading {
        focus(&heading);
    }
}

/// Keeps the CSS variable `--visible-height` at the height that a phone's keyboard leaves free.
pub fn follow_visible_height() {
    let Some(viewport) = window().visual_viewport() else { return };
    let target = viewport.clone();
    let on_resize = move |_: &_| {
        // Pinching to zoom shrinks this viewport too, and must not shrink a dialog.
        let height = viewport.height() * viewport.scale();
        if let Some(root) = find("html") {
            _ = root.style().set_property("--visible-height", &format!("{}px", height as i32));
        }
    };
    EventListener::new(&target, "resize", on_resize).forget();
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
    // While it waits for a picture, Chromium leaves the print layout and comes back. So once
    // `beforeprint` has come, only `afterprint` ends the printing.
    let awaits_afterprint = StoredValue::new(false);
    let on_before = move |_: &_| {
        awaits_afterprint.set_value(true);
        before();
    };
    let on_after = move |_: &_| {
        awaits_afterprint.set_value(false);
        after();
    };
    EventListener::new(&window(), "beforeprint", on_before).forget();
    EventListener::new(&window(), "afterprint", on_after).forget();
    if let Ok(Some(media)) = window().match_media("print") {
        let on_change = move |event: &web_sys::Event| {
            if property(event, "matches").is_some_and(|matches| matches.is_truthy()) {
                before();
            } else if !awaits_afterprint.get_value() {
                after();
            }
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
