//! Handing text to other apps.

use super::{answer, call, navigator, options};
use leptos::{
    prelude::{document, window},
    task::spawn_local,
};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlInputElement};

/// Copies `text`, and calls back with whether that worked.
pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    let (writing, text) =
        (call(navigator("clipboard"), "writeText", &[text.into()]), text.to_owned());
    spawn_local(async move {
        done(answer(writing).await.is_some() || copy_selection(&text) == Some(true))
    });
}

/// Plain HTTP has no clipboard and a frame may be refused it, but both can copy what is selected.
fn copy_selection(text: &str) -> Option<bool> {
    let focused = document().active_element()?;
    // A textarea has the same `value` and `select` as an input.
    let holder: HtmlInputElement = document().create_element("textarea").ok()?.unchecked_into();
    holder.set_class_name("unseen");
    holder.set_value(text);
    focused
        .closest("dialog")
        .ok()?
        .or(document().body().map(Into::into))?
        .append_child(&holder)
        .ok()?;
    holder.select();
    let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy").ok();
    holder.remove();
    _ = focused.unchecked_into::<web_sys::HtmlElement>().focus();
    copied
}

pub fn can_share() -> bool {
    navigator("share").is_some()
}

/// Opens the system's share sheet. Closing it unused is no failure.
pub fn share(title: &str, url: &str) {
    call(Some(window().navigator().into()), "share", &[options(&[("title", title), ("url", url)])]);
}
