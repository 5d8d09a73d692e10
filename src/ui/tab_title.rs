//! The browser tab's title: the screen's, after whatever a live table waits for.

use super::store::Store;
use crate::{library::Library, rules::names::joined, wording};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct TabTitle {
    /// Empty on the start page.
    pub screen: RwSignal<String>,
}

impl TabTitle {
    pub fn new(store: Store) -> Self {
        let screen = RwSignal::new(String::new());
        let alert = Memo::new(move |_| {
            store.watch_everything();
            store.peek(Library::wanted_live).iter().find_map(|live| wording::live::alert(live))
        });
        Effect::new(move || {
            let parts = [alert.get().unwrap_or_default(), &screen.read(), "Skillwright"];
            document().set_title(&joined(&parts, " · "));
        });
        Self { screen }
    }
}
