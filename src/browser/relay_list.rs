//! The relays that this site's host has listed in `relays.json`.

use crate::model::live::{NoDefaultRelay, Relay};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

pub async fn defaults() -> Result<Vec<Relay>, NoDefaultRelay> {
    // A list that merely failed to load must not send a table to the public relays.
    let preset = load().await.map_err(|_| NoDefaultRelay::ListNotLoaded)?;
    Relay::defaults(preset.as_deref(), &window().location().hostname().unwrap_or_default())
}

/// `None` if the host has no such file. Some hosts say so with their start page.
async fn load() -> Result<Option<String>, JsValue> {
    let response: Response =
        JsFuture::from(window().fetch_with_str("relays.json")).await?.unchecked_into();
    let is_page = response.headers().get("content-type")?.is_some_and(|kind| kind.contains("html"));
    match response.status() {
        200 if !is_page => Ok(JsFuture::from(response.text()?).await?.as_string()),
        200 | 403 | 404 | 410 => Ok(None),
        status => Err(status.into()),
    }
}
