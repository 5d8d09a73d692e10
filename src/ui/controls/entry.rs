//! What every one-line field shares. Valid text is saved at each keystroke, and invalid text gets a
//! message while the last valid value stays saved.

use crate::{model::entry::Typing, ui::store::Store};
use leptos::prelude::*;
use std::sync::atomic::{AtomicU32, Ordering};

/// Turns typed text into the value's standard spelling, or into an error message.
pub type Parser = Callback<String, Result<String, String>>;

pub fn field_id() -> String {
    static FIELDS: AtomicU32 = AtomicU32::new(0);
    format!("field-{}", FIELDS.fetch_add(1, Ordering::Relaxed))
}

/// What a field does with text that it can't accept.
#[derive(Clone, Copy, PartialEq)]
pub enum OnInvalid {
    /// For free text, where every keystroke is meant. What was saved so far stays saved, and the
    /// text stays in the field to be corrected.
    KeepText,
    /// For numbers, dice and unique names. The value from before the typing began is saved again,
    /// and is shown once the field is left.
    Revert,
}

/// What has been typed, where that may differ from the saved value.
#[derive(Clone)]
struct Draft {
    /// The value that was saved for it. If a stepper or an undo changes that, the draft is ignored.
    saved: String,
    /// `None` once the field is left.
    typing: Option<Typing>,
    error: Option<String>,
}

#[derive(Clone, Copy)]
pub struct FieldState {
    store: Store,
    saved: Signal<String>,
    draft: RwSignal<Option<Draft>>,
    parse: Parser,
    save: Callback<String>,
    on_invalid: OnInvalid,
}

impl FieldState {
    pub fn new(
        saved: Signal<String>,
        parse: Parser,
        save: Callback<String>,
        on_invalid: OnInvalid,
    ) -> Self {
        Self { store: expect_context(), saved, draft: RwSignal::default(), parse, save, on_invalid }
    }

    fn draft(self) -> Option<Draft> {
        let saved = self.saved.get();
        self.draft.get().filter(|draft| draft.saved == saved)
    }

    fn text(self) -> String {
        match self.draft().and_then(|draft| draft.typing) {
            Some(typing) => typing.text,
            None => self.saved.get(),
        }
    }

    pub fn error(self) -> Option<String> {
        let Draft { saved, error, .. } = self.draft()?;
        let error = error?;
        let is_short_enough_to_quote = (1..=20).contains(&saved.len());
        Some(if is_short_enough_to_quote { format!("{error} Keeping {saved}.") } else { error })
    }

    fn on_input(self, text: &str) {
        let saved = self.saved.get();
        let typed_before = self.draft().and_then(|draft| draft.typing);
        let typing = Typing::next(typed_before.as_ref(), &saved, text);
        let parsed = self.parse.run(typing.text.clone());
        let value = match (&parsed, self.on_invalid) {
            (Ok(value), _) => value.clone(),
            (Err(_), OnInvalid::KeepText) => saved.clone(),
            (Err(_), OnInvalid::Revert) => typing.last_good.clone(),
        };
        if value != saved {
            self.store.keystroke(|| self.save.run(value.clone()));
        }
        self.draft.set(Some(Draft { saved: value, typing: Some(typing), error: parsed.err() }));
    }

    fn on_blur(self) {
        self.store.end_typing();
        // A field also loses the focus as it is removed, when its signals may be disposed.
        self.draft.try_update(|draft| match draft {
            Some(Draft { error: Some(_), typing, .. }) => {
                if self.on_invalid == OnInvalid::Revert {
                    *typing = None;
                }
            }
            _ => *draft = None,
        });
    }

    pub fn discard_draft(self) {
        self.draft.set(None);
    }
}

/// The label above a control, and the message beneath it.
#[component]
pub fn FieldFrame(
    id: String,
    label: Signal<String>,
    /// Shorter visible text than the label. If it is empty, no label is shown.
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
pub fn FieldInput(
    id: String,
    label: Signal<String>,
    state: FieldState,
    placeholder: &'static str,
) -> impl IntoView {
    let error_id = format!("{id}-error");
    view! {
        <input
            id=id
            autocomplete="off"
            placeholder=placeholder
            aria-label=label
            aria-invalid=move || state.error().map(|_| "true")
            aria-describedby=move || state.error().map(|_| error_id.clone())
            prop:value=move || state.text()
            on:input=move |event| state.on_input(&event_target_value(&event))
            on:blur=move |_| state.on_blur()
        />
    }
    .into_any()
}
