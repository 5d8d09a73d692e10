//! Buttons.

use super::{
    flow::Show,
    icons::{Drawing, Icon},
};
use leptos::prelude::*;

#[component]
pub fn Button(
    #[prop(into)] on_press: Callback<()>,
    #[prop(default = "button")] class: &'static str,
    #[prop(optional)] icon: Option<Drawing>,
    /// The accessible name, where that must say more than the visible text.
    #[prop(optional, into)]
    label: Option<Signal<String>>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    /// Dims the button and ignores presses. Unlike a disabled button, it can keep the focus.
    #[prop(optional, into)]
    idle: Option<Signal<bool>>,
    /// Lets a quick second tap through, as on a stepper. Other buttons ignore it as an accident.
    #[prop(optional)]
    repeats: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class
            aria-label=label
            aria-pressed=pressed.map(|pressed| move || pressed.get().to_string())
            aria-disabled=idle.map(|idle| move || idle.get().then_some("true"))
            data-repeats=repeats
            on:click=move |_| {
                if idle.get() != Some(true) {
                    on_press.run(());
                }
            }
        >
            {icon.map(|icon| view! { <Icon icon /> })}
            {children.map(|children| children())}
        </button>
    }
    .into_any()
}

#[component]
pub fn IconButton(
    icon: Drawing,
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] idle: Option<Signal<bool>>,
    #[prop(optional)] repeats: bool,
) -> impl IntoView {
    view! {
        <Button
            class="button quiet square"
            icon
            label
            on_press
            nostrip:idle=idle
            repeats
            attr:title=label
        />
    }
}

/// One of a few choices that are all in view.
#[component]
pub fn Chip(
    #[prop(into)] text: Signal<String>,
    #[prop(into)] pressed: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <Button class="button chip" pressed on_press>
            {text}
        </Button>
    }
}

/// Lengthens a list that shows only its first `shown` of `total` items.
#[component]
pub fn ShowMore(
    shown: RwSignal<usize>,
    #[prop(into)] total: Signal<usize>,
    #[prop(default = "Show more")] text: &'static str,
) -> impl IntoView {
    view! {
        <Show when=move || { shown.get() < total.get() }>
            <Button on_press=move || shown.update(|shown| *shown *= 4)>{text}</Button>
        </Show>
    }
}
