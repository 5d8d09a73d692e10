//! The address's fragment, and the entries that Back and Forward move through.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Adds an entry, with no event.
pub fn push(fragment: &str) {
    _ = window()
        .history()
        .map(|history| history.push_state_with_url(&JsValue::NULL, "", Some(fragment)));
}

/// Changes the present entry's fragment, with no event.
pub fn replace(fragment: &str) {
    write(depth(), fragment);
}

/// How many of our entries lie before this one. `None` for one that is new, and has no mark yet.
pub fn depth() -> Option<u32> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as u32)
}

pub fn mark_depth(depth: u32) {
    write(Some(depth), &fragment());
}

fn write(depth: Option<u32>, fragment: &str) {
    _ = window()
        .history()
        .map(|history| history.replace_state_with_url(&depth.into(), "", Some(fragment)));
}

pub fn forward(entries: u32) {
    _ = window().history().map(|history| history.go_with_delta(entries.cast_signed()));
}
