//! The field for long text, which keeps what is too long to save until it has been trimmed.

use super::entry::{FieldFrame, field_id};
use crate::{
    model::{entry, limits},
    ui::store::Store,
};
use leptos::prelude::*;
use std::collections::BTreeMap;

/// The notes that are too long to save, by the key of their field. They outlive their screen, so
/// that leaving it loses nothing.
#[derive(Clone, Copy, Default)]
pub struct UnsavedNotes(RwSignal<BTreeMap<String, UnsavedNote>>);

struct UnsavedNote {
    /// The title of what the notes are about.
    owner: String,
    text: String,
}

impl UnsavedNotes {
    pub fn discard(self, owner: &str) {
        self.0.write().retain(|_, note| note.owner != owner);
    }

    pub fn owners(self) -> Vec<String> {
        self.0.read().values().map(|note| note.owner.clone()).collect()
    }
}

#[component]
pub fn NotesField(
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] caption: Option<&'static str>,
    #[prop(default = limits::NOTES)] most: usize,
    /// Identifies these notes among all others in the library.
    key: String,
    #[prop(into)] owner: Signal<String>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_change: Callback<String>,
) -> impl IntoView {
    let store = expect_context::<Store>();
    let UnsavedNotes(unsaved) = expect_context();
    let id = field_id();
    let key = StoredValue::new(key);
    let too_long =
        Memo::new(move |_| unsaved.read().get(&key.get_value()).map(|note| note.text.clone()));
    let error = move || {
        let error = entry::lines(&too_long.get()?, most).err()?;
        Some(format!("{error} Trim it, and it is saved."))
    };
    let on_input = move |text: String| match entry::lines(&text, most) {
        Ok(notes) => {
            unsaved.write().remove(&key.get_value());
            store.keystroke(|| on_change.run(notes));
        }
        Err(_) => {
            let note = UnsavedNote { owner: owner.get(), text };
            unsaved.write().insert(key.get_value(), note);
        }
    };
    view! {
        <FieldFrame id=id.clone() label caption error>
            <textarea
                id=id
                rows=if most < limits::NOTES { 3 } else { 8 }
                dir="auto"
                aria-label=label
                aria-invalid=move || too_long.read().is_some().then_some("true")
                prop:value=move || too_long.get().unwrap_or_else(|| value.get())
                on:input=move |event| on_input(event_target_value(&event))
                on:blur=move |_| store.end_typing()
            ></textarea>
        </FieldFrame>
    }
}
