//! Handing text to other apps, by the clipboard or the system's share sheet.

use super::{call_method, navigator_property, result_of, string_object};
use leptos::{
    prelude::{document, window},
    task::spawn_local,
};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlInputElement};

/// Copies `text`, and calls back with whether that worked.
pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    let writing = call_method(navigator_property("clipboard"), "writeText", &[text.into()]);
    let text = text.to_owned();
    spawn_local(async move {
        let copied = result_of(writing).await.is_some() || copy_selection(&text) == Some(true);
        done(copied);
    });
}

/// Plain HTTP has no clipboard and a frame may be refused it, but both can copy what is selected.
fn copy_selection(text: &str) -> Option<bool> {
    let focused = document().active_element()?;
    // A textarea has the same `value` and `select` as an input.
    let textarea: HtmlInputElement = document().create_element("textarea").ok()?.unchecked_into();
    textarea.set_class_name("unseen");
    textarea.set_value(text);
    // Outside an open dialog the page is inert, and nothing there can be selected.
    let parent = focused.closest("dialog").ok()?.or(document().body().map(Into::into))?;
    parent.append_child(&textarea).ok()?;
    textarea.select();
    let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy").ok();
    textarea.remove();
    _ = focused.unchecked_into::<web_sys::HtmlElement>().focus();
    copied
}

pub fn can_share() -> bool {
    navigator_property("share").is_some()
}

/// Opens the system's share sheet. Its result is ignored, since the user may just close it.
pub fn share(title: &str, url: &str) {
    call_method(
        Some(window().navigator().into()),
        "share",
        &[string_object(&[("title", title), ("url", url)])],
    );
}
