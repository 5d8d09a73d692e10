//! The typing behind every field: good text is saved at once, and bad text gets a message while
//! the last good value stays.

use crate::{model::entry::Typing, ui::store::Store};
use leptos::prelude::*;
use std::sync::atomic::{AtomicU32, Ordering};

/// Turns typed text into the text of the value that it means, or into a message.
pub type Reader = Callback<String, Result<String, String>>;

pub fn field_id() -> String {
    static FIELDS: AtomicU32 = AtomicU32::new(0);
    format!("field-{}", FIELDS.fetch_add(1, Ordering::Relaxed))
}

#[derive(Clone)]
struct Draft {
    /// The value that it belongs to. If a stepper or an undo changes that, the draft is void.
    saved: String,
    /// `None` once the field is left.
    typing: Option<Typing>,
    error: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Entry {
    store: Store,
    saved: Signal<String>,
    draft: RwSignal<Option<Draft>>,
    read: Reader,
    save: Callback<String>,
    /// Every keystroke of prose is meant, so none is taken back, and bad text stays to be mended.
    prose: bool,
}

impl Entry {
    pub fn new(saved: Signal<String>, read: Reader, save: Callback<String>, prose: bool) -> Self {
        Self { store: expect_context(), saved, draft: RwSignal::default(), read, save, prose }
    }

    fn draft(self) -> Option<Draft> {
        let saved = self.saved.get();
        self.draft.get().filter(|draft| draft.saved == saved)
    }

    pub fn text(self) -> String {
        self.draft()
            .and_then(|draft| draft.typing)
            .map_or_else(|| self.saved.get(), |typing| typing.text)
    }

    pub fn error(self) -> Option<String> {
        let Draft { saved, error, .. } = self.draft()?;
        let kept = if (1..=20).contains(&saved.len()) {
            format!(" Keeping {saved}.")
        } else {
            String::new()
        };
        Some(error? + &kept)
    }

    pub fn typed(self, text: &str) {
        let saved = self.saved.get();
        let typing =
            Typing::next(self.draft().and_then(|draft| draft.typing).as_ref(), &saved, text);
        let (value, error) = match self.read.run(typing.text.clone()) {
            Ok(value) => (value, None),
            Err(error) => {
                (if self.prose { &saved } else { &typing.last_good }.clone(), Some(error))
            }
        };
        if value != saved {
            self.store.keystroke(|| self.save.run(value.clone()));
        }
        self.draft.set(Some(Draft { saved: value, typing: Some(typing), error }));
    }

    pub fn left(self) {
        self.store.end_typing();
        // A field also loses the focus as it is taken down.
        self.draft.try_update(|draft| match draft {
            Some(Draft { error: Some(_), .. }) if self.prose => {}
            Some(Draft { error: Some(_), typing, .. }) => *typing = None,
            _ => *draft = None,
        });
    }

    pub fn set_aside(self) {
        self.draft.set(None);
    }
}

/// The label above a control, and the message beneath it.
#[component]
pub fn FieldFrame(
    id: String,
    label: Signal<String>,
    /// Shorter visible text than the label. It is empty where the row makes it plain.
    caption: Option<&'static str>,
    #[prop(optional, into)] error: Signal<Option<String>>,
    children: Children,
) -> impl IntoView {
    let error_id = format!("{id}-error");
    let message = move || {
        error.get().map(|error| {
            view! {
                <p class="field-error" id=error_id.clone() role="alert">
                    {error}
                </p>
            }
        })
    };
    view! {
        <div class="field">
            <label for=id hidden={caption == Some("")}>
                {move || caption.map_or_else(|| label.get(), str::to_owned)}
            </label>
            {children()}
            {message}
        </div>
    }
    .into_any()
}

#[component]
pub fn EntryInput(
    id: String,
    label: Signal<String>,
    entry: Entry,
    placeholder: &'static str,
) -> impl IntoView {
    let error_id = format!("{id}-error");
    view! {
        <input
            id=id
            autocomplete="off"
            placeholder=placeholder
            aria-label=label
            aria-invalid=move || entry.error().map(|_| "true")
            aria-describedby=move || entry.error().map(|_| error_id.clone())
            prop:value=move || entry.text()
            on:input=move |event| entry.typed(&event_target_value(&event))
            on:blur=move |_| entry.left()
        />
    }
    .into_any()
}
