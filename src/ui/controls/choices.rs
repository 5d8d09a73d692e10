//! Checkboxes, radio buttons and menus.

use super::entry::FieldFrame;
use crate::rules::{id::Ref, names::Named};
use leptos::prelude::*;

#[component]
pub fn Checkbox(
    #[prop(into)] text: Signal<String>,
    #[prop(optional, into)] hint: Signal<String>,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
    #[prop(optional, into)] disabled: Signal<bool>,
    /// Makes it one of a group of radio buttons.
    #[prop(optional)]
    group: Option<String>,
) -> impl IntoView {
    let kind = if group.is_some() { "radio" } else { "checkbox" };
    view! {
        <label class="checkbox">
            <input
                type=kind
                name=group
                prop:checked=checked
                disabled=disabled
                on:change:target=move |event| on_change.run(event.target().checked())
            />
            <span>{text} " " <span class="detail">{hint}</span></span>
        </label>
    }
    .into_any()
}

/// A menu of values, each with the text that stands for it.
#[component]
pub fn Select<T: Clone + PartialEq + Send + Sync + 'static>(
    #[prop(into)] label: Signal<String>,
    /// Shorter visible text than the label.
    #[prop(optional_no_strip)]
    caption: Option<&'static str>,
    options: impl Fn() -> Vec<(T, String)> + Send + Sync + 'static,
    value: impl Fn() -> T + Send + Sync + 'static,
    on_change: impl Fn(T) + Send + Sync + 'static,
) -> impl IntoView {
    let options = Signal::derive(options);
    let texts = move || options.get().into_iter().map(|(_, text)| text).collect::<Vec<_>>();
    let chosen = move || {
        let value = value();
        options.get().iter().position(|(each, _)| *each == value)
    };
    let choose = move |index: usize| {
        if let Some((value, _)) = options.get().into_iter().nth(index) {
            on_change(value);
        }
    };
    view! { <Menu label caption texts chosen choose /> }
}

/// The markup of a [`Select`]. It knows options only by position, so that it is compiled once.
#[component]
fn Menu(
    label: Signal<String>,
    caption: Option<&'static str>,
    #[prop(into)] texts: Signal<Vec<String>>,
    #[prop(into)] chosen: Signal<Option<usize>>,
    #[prop(into)] choose: Callback<usize>,
) -> impl IntoView {
    let id = super::entry::field_id();
    let texts = Memo::new(move |_| texts.get());
    let chosen = Memo::new(move |_| chosen.get());
    let option = move |(index, text): (usize, String)| {
        view! {
            <option value=index prop:selected=move || chosen.get() == Some(index)>
                {text}
            </option>
        }
    };
    view! {
        <FieldFrame id=id.clone() label caption>
            <select
                id=id
                aria-label=label
                on:change=move |event| {
                    if let Ok(index) = event_target_value(&event).parse() {
                        choose.run(index);
                    }
                }
            >
                {move || texts.get().into_iter().enumerate().map(option).collect_view()}
            </select>
        </FieldFrame>
    }
    .into_any()
}

/// The options of a [`Select`] for every member of a closed list.
pub fn all_named<T: Named>() -> Vec<(T, String)> {
    T::ALL.iter().map(|&member| (member, member.name().to_owned())).collect()
}

/// The options of a [`Select`] for things that have ids.
pub fn all_listed<I>(refs: impl IntoIterator<Item = Ref<I>>) -> Vec<(I, String)> {
    refs.into_iter().map(|each| (each.id, each.name)).collect()
}

/// `options`, after one for choosing none of them.
pub fn or_none<T>(none: &str, options: Vec<(T, String)>) -> Vec<(Option<T>, String)> {
    let some = options.into_iter().map(|(value, text)| (Some(value), text));
    [(None, none.to_owned())].into_iter().chain(some).collect()
}
