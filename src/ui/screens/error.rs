//! The screen for an address that can't be opened, which says why.

use crate::ui::prelude::*;

#[component]
pub fn ErrorScreen(title: &'static str, #[prop(into)] cause: String) -> impl IntoView {
    view! {
        <div class="stack narrow error-screen">
            <ScreenTitle text=title />
            <Note tone="bad" role="alert" text=cause />
            <a class="button" href=Route::Start.href()>
                "Go to my characters"
            </a>
        </div>
    }
}
