//! localStorage, the clock and randomness, behind the library's own interfaces.

use super::{call_method, navigator_property, page, result_of};
use crate::{
    format::stored::PREFIX,
    library::{Environment, Full, Storage},
    play::Time,
};
use gloo_storage::{LocalStorage, Storage as _};
use leptos::{
    ev,
    prelude::{window, window_event_listener},
};
use wasm_bindgen::JsCast;

struct BrowserStorage(web_sys::Storage);

impl Storage for BrowserStorage {
    fn keys(&self) -> Vec<String> {
        let keys = js_sys::Object::keys(self.0.unchecked_ref::<js_sys::Object>());
        keys.iter()
            .filter_map(|key| key.as_string())
            .filter(|key| key.starts_with(PREFIX))
            .collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Full> {
        self.0.set_item(key, text).map_err(|_| Full)
    }

    fn remove(&self, key: &str) {
        _ = self.0.remove_item(key);
    }
}

/// `None` where storage is blocked. gloo-storage would throw there, so web-sys probes first.
pub fn open() -> Option<Box<dyn Storage>> {
    window().local_storage().ok()??.length().ok()?;
    Some(Box::new(BrowserStorage(LocalStorage::raw())))
}

pub fn now() -> Time {
    js_sys::Date::now() as Time
}

pub fn environment() -> Environment {
    // Every browser that runs wasm has crypto.getRandomValues, on plain HTTP too.
    let random_u32 = || getrandom::u32().unwrap_or_else(|_| panic!("no source of randomness"));
    Environment { clock: Box::new(now), random: Box::new(random_u32) }
}

/// Calls back with the key that another tab changed, or `None` when any may have.
pub fn watch(changed: impl Fn(Option<String>) + Copy + 'static) {
    window_event_listener(ev::storage, move |event| changed(event.key()));
    page::on_shown(move || changed(None));
}

/// Whether the browser has already promised not to evict our data.
pub async fn is_persistent() -> bool {
    ask_storage_manager("persisted").await
}

/// Asks the browser not to evict our data, and says whether it agreed.
pub async fn request_persistence() -> bool {
    ask_storage_manager("persist").await
}

async fn ask_storage_manager(method: &str) -> bool {
    let result = result_of(call_method(navigator_property("storage"), method, &[])).await;
    result.is_some_and(|granted| granted.is_truthy())
}
