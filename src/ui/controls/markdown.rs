//! A user's Markdown, as it reads.

use crate::format::markdown::to_html;
use leptos::prelude::*;

#[component]
pub fn Markdown(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <div class="markdown" dir="auto" inner_html=move || to_html(&text.read())></div> }
}
