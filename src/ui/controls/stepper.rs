//! A number that is typed, or stepped up and down.

use super::{
    buttons::IconButton,
    entry::{Entry, EntryInput, FieldFrame, field_id},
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
    let on_change =
        move |number: Option<i32>| number.into_iter().for_each(|number| on_change.run(number));
    view! {
        <OptionalStepper
            label
            caption
            range
            value=move || Some(value.get())
            on_change
            needed=true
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
    #[prop(optional)] needed: bool,
) -> impl IntoView {
    // An iPhone's numeric pad has no minus.
    let keys = if range.start().is_negative() { "text" } else { "numeric" };
    let (id, range) = (field_id(), StoredValue::new(range));
    let number = move |text: &str| entry::number(text, &range.get_value());
    let read = move |text: String| match text.trim() {
        "" if !needed => Ok(String::new()),
        text => number(text).map(plain).map_err(|error| error.to_string()),
    };
    let saved = Signal::derive(move || value.get().map(plain).unwrap_or_default());
    let save = Callback::new(move |text: String| on_change.run(number(&text).ok()));
    let entry = Entry::new(saved, Callback::new(read), save, false);
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let step = move |icon, verb: &'static str, by: i32| {
        let next = move || value.get().unwrap_or(0) + by;
        let on_press = move || {
            entry.set_aside();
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
        <FieldFrame id=id.clone() label caption error=move || entry.error()>
            <div class="stepper">
                {step(lucide::LuMinus, "Decrease", -1)}
                <EntryInput
                    id
                    label
                    entry
                    placeholder=if needed { "" } else { "none" }
                    attr:inputmode=keys
                    on:focus=select
                /> {step(lucide::LuPlus, "Increase", 1)}
            </div>
        </FieldFrame>
    }
    .into_any()
}
