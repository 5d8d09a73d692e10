//! The address's fragment, and the entries that Back and Forward move through.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Adds an entry. Unlike following a link, this fires no `hashchange`.
pub fn push(fragment: &str) {
    if let Ok(history) = window().history() {
        _ = history.push_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}

/// Changes the present entry's fragment, and fires no `hashchange`.
pub fn replace(fragment: &str) {
    replace_entry(depth(), fragment);
}

/// How many of our entries lie before this one. `None` until [`set_depth`] has numbered it.
pub fn depth() -> Option<u32> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as u32)
}

pub fn set_depth(depth: u32) {
    replace_entry(Some(depth), &fragment());
}

fn replace_entry(depth: Option<u32>, fragment: &str) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&depth.into(), "", Some(fragment));
    }
}

pub fn forward(entries: u32) {
    if let Ok(history) = window().history() {
        _ = history.go_with_delta(entries.cast_signed());
    }
}
