//! Says that the user is waiting for a part, or that it failed to load.

use super::{Parts, part::Progress};
use crate::ui::prelude::*;
use leptos::ev;

#[component]
pub fn PartsNotice() -> impl IntoView {
    let parts = expect_context::<Parts>();
    let router = expect_context::<Router>();
    window_event_listener(ev::online, move |_| parts.retry());
    let close = move || {
        router.stay();
        parts.give_up();
    };
    view! {
        <Show when=move || parts.is_any(Progress::Loading) && router.is_leaving()>
            <div class="part-loading">
                <span role="status">"Loading…"</span>
                <Button on_press=move || router.stay()>"Stay here"</Button>
            </div>
        </Show>
        <Show when=move || parts.is_any(Progress::Failed)>
            <Modal title="Part of Skillwright did not load" on_close=close>
                <p>"Check your connection. What you saved is untouched."</p>
                <div class="actions">
                    <Button class="button primary" on_press=move || parts.retry()>
                        "Try again"
                    </Button>
                    <Button on_press=move || _ = window().location().reload()>"Reload"</Button>
                </div>
            </Modal>
        </Show>
    }
}
