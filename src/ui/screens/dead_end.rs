//! A screen for an address that leads nowhere, saying why.

use crate::ui::prelude::*;

#[component]
pub fn DeadEnd(title: &'static str, #[prop(into)] cause: String) -> impl IntoView {
    view! {
        <div class="stack narrow dead-end">
            <ScreenTitle text=title />
            <Note tone="bad" role="alert" text=cause />
            <a class="button" href=Route::Start.href()>
                "Go to my characters"
            </a>
        </div>
    }
}
