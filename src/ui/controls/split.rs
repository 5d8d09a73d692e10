//! A choice with an "or" button, as for a check of Nature or Perception.

use super::{Button, Drawing};
use leptos::prelude::*;

/// `on_choose` makes it the choice. `on_add` adds it as an alternative, or removes it as one.
#[component]
pub fn SplitTile(
    #[prop(into)] name: Signal<String>,
    #[prop(optional)] icon: Option<Drawing>,
    #[prop(into)] chosen: Signal<bool>,
    #[prop(into)] added: Signal<bool>,
    #[prop(into)] on_choose: Callback<()>,
    #[prop(into)] on_add: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="split" class:added=added>
            <Button class="split-choice" nostrip:icon=icon pressed=chosen on_press=on_choose>
                <bdi>{name}</bdi>
            </Button>
            <Button
                class="split-or"
                label=move || format!("or {}", name.get())
                pressed=added
                idle=chosen
                on_press=on_add
            >
                "or"
            </Button>
        </div>
    }
}
