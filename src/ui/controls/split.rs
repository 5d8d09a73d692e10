//! A choice that can also be taken beside another.

use super::{Button, Drawing};
use leptos::prelude::*;

/// `on_add` takes it as well as what is chosen, or drops it again.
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
            <Button class="first" nostrip:icon=icon pressed=chosen on_press=on_choose>
                <bdi>{name}</bdi>
            </Button>
            <Button
                class="second"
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
