//! A number that is typed, or stepped up and down.

use super::{
    buttons::IconButton,
    entry::{FieldFrame, FieldInput, FieldState, OnInvalid, field_id},
};
use crate::{model::entry, rules::breakdown::plain};
use icondata_lu as lucide;
use leptos::prelude::*;
use std::ops::RangeInclusive;
use web_sys::{FocusEvent, HtmlInputElement};

#[component]
pub fn Stepper(
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] caption: Option<&'static str>,
    range: RangeInclusive<i32>,
    #[prop(into)] value: Signal<i32>,
    #[prop(into)] on_change: Callback<i32>,
) -> impl IntoView {
    let on_change = move |number: Option<i32>| {
        if let Some(number) = number {
            on_change.run(number);
        }
    };
    view! {
        <OptionalStepper
            label
            caption
            range
            value=move || Some(value.get())
            on_change
            required=true
        />
    }
}

/// A stepper that may be left empty.
#[component]
pub fn OptionalStepper(
    #[prop(into)] label: Signal<String>,
    #[prop(optional_no_strip)] caption: Option<&'static str>,
    range: RangeInclusive<i32>,
    #[prop(into)] value: Signal<Option<i32>>,
    #[prop(into)] on_change: Callback<Option<i32>>,
    /// Refuses an empty field, as [`Stepper`] does.
    #[prop(optional)]
    required: bool,
    /// What an empty field stands for.
    #[prop(default = "none")]
    placeholder: &'static str,
) -> impl IntoView {
    // An iPhone's numeric pad has no minus.
    let input_mode = if range.start().is_negative() { "text" } else { "numeric" };
    let id = field_id();
    let range = StoredValue::new(range);
    let number = move |text: &str| entry::number(text, &range.get_value());
    let parse = move |text: String| match text.trim() {
        "" if !required => Ok(String::new()),
        text => number(text).map(plain).map_err(|error| error.to_string()),
    };
    let saved = Signal::derive(move || value.get().map(plain).unwrap_or_default());
    let save = Callback::new(move |text: String| on_change.run(number(&text).ok()));
    let state = FieldState::new(saved, Callback::new(parse), save, OnInvalid::Revert);
    let select_all = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let step_button = move |icon, verb: &'static str, by: i32| {
        let next = move || value.get().unwrap_or(0) + by;
        let on_press = move || {
            state.discard_draft();
            on_change.run(Some(next()));
        };
        view! {
            <IconButton
                icon
                label=move || format!("{verb} {}", label.get())
                idle=move || !range.get_value().contains(&next())
                repeats=true
                on_press
            />
        }
    };
    view! {
        <FieldFrame id=id.clone() label caption error=move || state.error()>
            <div class="stepper">
                {step_button(lucide::LuMinus, "Decrease", -1)}
                <FieldInput
                    id
                    label
                    state
                    placeholder=if required { "" } else { placeholder }
                    attr:inputmode=input_mode
                    on:focus=select_all
                /> {step_button(lucide::LuPlus, "Increase", 1)}
            </div>
        </FieldFrame>
    }
    .into_any()
}
