//! Cards, notes and the other blocks that screens are made of.

use crate::{browser::page, ui::tab_title::TabTitle};
use leptos::{html, prelude::*};

/// A screen's heading. It also titles the browser's tab, and takes the focus for screen readers.
#[component]
pub fn ScreenTitle(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let heading = NodeRef::<html::H1>::new();
    heading.on_load(|heading| page::focus(&heading));
    let tab_title = expect_context::<TabTitle>();
    Effect::new(move || tab_title.screen.set(text.get()));
    view! {
        <h1 node_ref=heading dir="auto">
            {text}
        </h1>
    }
}

#[component]
pub fn Card(#[prop(into)] title: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <section class="card">
            <h2>{title}</h2>
            {children()}
        </section>
    }
}

/// A sentence set apart, perhaps with buttons.
#[component]
pub fn Note(
    #[prop(into)] text: Signal<String>,
    /// The class that colours it: "good", "bad", or none for a neutral note.
    #[prop(optional)]
    tone: &'static str,
    #[prop(optional)] role: Option<&'static str>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class=format!("note {tone}") role=role>
            <p>{text}</p>
            {children.map(|children| children())}
        </div>
    }
    .into_any()
}

/// A title with a line of detail beneath it.
#[component]
pub fn Titled(
    #[prop(into)] title: Signal<String>,
    #[prop(optional, into)] detail: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <span class="titled">
            <strong>{title}</strong>
            " "
            <span class="detail">{detail}</span>
            {children.map(|children| children())}
        </span>
    }
    .into_any()
}

/// A number with its name.
#[component]
pub fn Stat(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<String>,
) -> impl IntoView {
    view! {
        <span class="stat">
            <span class="stat-label">{label}</span>
            " "
            <span class="stat-value">{value}</span>
        </span>
    }
}

/// A word or two of status. It takes no room while it has no text.
#[component]
pub fn Badge(
    #[prop(into)] text: Signal<String>,
    #[prop(optional, into)] tone: Signal<&'static str>,
) -> impl IntoView {
    view! {
        <span class=move || format!("badge {}", tone.get()) hidden=move || text.read().is_empty()>
            {text}
        </span>
    }
}

#[component]
pub fn Fieldset(
    legend: &'static str,
    #[prop(default = "chips")] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <fieldset>
            <legend>{legend}</legend>
            <div class=class>{children()}</div>
        </fieldset>
    }
}
