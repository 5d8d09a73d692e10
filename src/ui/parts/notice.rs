//! Says that the user is waiting for a part, or that it failed to load.

use super::{Parts, part::Progress};
use crate::ui::prelude::*;
use leptos::ev;

#[component]
pub fn PartsNotice() -> impl IntoView {
    let parts = expect_context::<Parts>();
    window_event_listener(ev::online, move |_| parts.retry());
    view! {
        <Show when=move || parts.is_loading()>
            <p class="part-loading" role="status">
                "Loading…"
            </p>
        </Show>
        <Show when=move || parts.is_any(Progress::Failed)>
            <div class="part-failed">
                <Note
                    tone="bad"
                    role="alert"
                    text="Part of Skillwright did not load. Check your connection. What you saved is untouched."
                >
                    <Button on_press=move || parts.retry()>"Try again"</Button>
                    <Button on_press=move || _ = window().location().reload()>"Reload"</Button>
                </Note>
            </div>
        </Show>
    }
}
