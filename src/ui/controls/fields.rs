//! Fields for one line of text.

use super::entry::{FieldFrame, FieldInput, FieldState, OnInvalid, Parser, field_id};
use crate::{
    model::entry::{self, EntryError},
    rules::{dice::Dice, names::NameError},
};
use leptos::prelude::*;

/// A name, or another short line.
#[component]
pub fn TextField(
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] caption: Option<&'static str>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_change: Callback<String>,
    #[prop(optional)] placeholder: &'static str,
    #[prop(optional, into)] suggestions: Option<Signal<Vec<String>>>,
    #[prop(default = "text")] kind: &'static str,
    #[prop(default = entry::name)] read: fn(&str) -> Result<String, EntryError>,
) -> impl IntoView {
    let parse = Callback::new(move |text: String| read(&text).map_err(|error| error.to_string()));
    view! {
        <LineField
            label
            caption
            value
            on_change
            placeholder
            suggestions
            kind
            parse
            on_invalid=OnInvalid::KeepText
        />
    }
}

/// A name that must be unique, or pass some other `check`.
#[component]
pub fn NameField(
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] caption: Option<&'static str>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] check: Callback<String, Result<(), NameError>>,
    #[prop(into)] on_change: Callback<String>,
) -> impl IntoView {
    let parse = Callback::new(move |text: String| {
        let name = entry::name(&text).map_err(|error| error.to_string())?;
        check.run(name.clone()).map(|()| name).map_err(|error| error.to_string())
    });
    view! { <LineField label caption value on_change parse on_invalid=OnInvalid::Revert /> }
}

/// Names with commas between them.
#[component]
pub fn NamesField(
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] caption: Option<&'static str>,
    placeholder: &'static str,
    #[prop(into)] value: Signal<Vec<String>>,
    split: fn(&str) -> Result<Vec<String>, EntryError>,
    #[prop(into)] on_change: Callback<Vec<String>>,
) -> impl IntoView {
    let parse = Callback::new(move |text: String| {
        split(&text).map(|names| names.join(", ")).map_err(|error| error.to_string())
    });
    let on_change =
        Callback::new(move |text: String| on_change.run(split(&text).unwrap_or_default()));
    let value = Signal::derive(move || value.read().join(", "));
    view! {
        <LineField label caption value on_change placeholder parse on_invalid=OnInvalid::KeepText />
    }
}

#[component]
pub fn DiceField(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<Option<Dice>>,
    #[prop(into)] on_change: Callback<Option<Dice>>,
) -> impl IntoView {
    let parse = Callback::new(|text: String| match text.trim() {
        "" => Ok(String::new()),
        text => {
            text.parse::<Dice>().map(|dice| dice.to_string()).map_err(|error| error.to_string())
        }
    });
    let on_change = Callback::new(move |text: String| on_change.run(text.parse().ok()));
    let value =
        Signal::derive(move || value.get().map(|dice| dice.to_string()).unwrap_or_default());
    view! {
        <LineField
            label
            caption=None
            value
            on_change
            placeholder="such as 1d8"
            parse
            on_invalid=OnInvalid::Revert
        />
    }
}

#[component]
fn LineField(
    label: Signal<String>,
    caption: Option<&'static str>,
    value: Signal<String>,
    on_change: Callback<String>,
    parse: Parser,
    on_invalid: OnInvalid,
    #[prop(optional)] placeholder: &'static str,
    #[prop(optional_no_strip)] suggestions: Option<Signal<Vec<String>>>,
    #[prop(default = "text")] kind: &'static str,
) -> impl IntoView {
    let id = field_id();
    let state = FieldState::new(value, parse, on_change, on_invalid);
    let list_id = suggestions.map(|_| format!("{id}-list"));
    let options = move || {
        suggestions
            .get()
            .into_iter()
            .flatten()
            .map(|text| view! { <option value=text></option> })
            .collect_view()
    };
    let list = list_id.clone().map(|id| view! { <datalist id=id>{options}</datalist> });
    view! {
        <FieldFrame id=id.clone() label caption error=move || state.error()>
            <FieldInput id label state placeholder {..} type=kind dir="auto" list=list_id />
            {list}
        </FieldFrame>
    }
    .into_any()
}
