//! What lies over everything else. A modal dialog makes the page inert, so each has its own.

use super::{
    blocks::Note,
    buttons::{Button, IconButton},
    flow::{For, Show},
    taps::Shield,
};
use crate::browser::timers;
use crate::{
    browser::page,
    ui::messages::{MessageButton, Messages, ShownMessage},
};
use icondata_lu as lucide;
use leptos::prelude::*;

/// The numbers of the open dialogs, from the lowest to the topmost.
#[derive(Clone, Copy, Default)]
pub struct Dialogs(RwSignal<Vec<usize>>);

impl Dialogs {
    /// Counts the calling component as a dialog while it lasts, and returns its depth.
    pub fn enter(self) -> usize {
        let depth = untrack(|| self.top()) + 1;
        self.0.write().push(depth);
        on_cleanup(move || self.0.write().retain(|other| *other != depth));
        depth
    }

    pub fn are_shut(self) -> bool {
        self.top() == 0
    }

    fn top(self) -> usize {
        self.0.read().last().copied().unwrap_or(0)
    }
}

/// `depth` is 0 for the page itself.
#[component]
pub fn Overlays(depth: usize) -> impl IntoView {
    let dialogs = expect_context::<Dialogs>();
    let messages = expect_context::<Messages>();
    let on_top = Memo::new(move |_| dialogs.top() == depth);
    let earlier = messages.announced.get_untracked().0;
    let announced = move || Some(messages.announced.get()).filter(|(number, _)| *number > earlier);
    view! {
        <div class="toasts" aria-live="polite">
            <For
                each=move || messages.shown.get().filter(|_| on_top.get())
                key=|message| message.number
                let:message
            >
                <Toast message />
            </For>
        </div>
        <div class="unseen" role="status">
            <For each=announced key=|(number, _)| *number let:announcement>
                <p>{announcement.1}</p>
            </For>
        </div>
        <Show when=move || on_top.get()>
            <Shield />
        </Show>
    }
}

#[component]
fn Toast(message: ShownMessage) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let ShownMessage { text, failed, offer, .. } = message;
    let button = move |MessageButton { verb, take, arrived }| {
        let on_press = move || {
            messages.clear();
            take();
        };
        // Where the control that was pressed has gone with its row, the way back takes its focus.
        timers::next_frame(move || {
            if !arrived && !page::is_control_focused() {
                page::find(".toasts button").iter().for_each(page::focus);
            }
        });
        view! { <Button on_press>{verb}</Button> }
    };
    view! {
        <Note text tone=if failed { "bad" } else { "good" } nostrip:role=failed.then_some("alert")>
            {offer.map(button)}
            <IconButton icon=lucide::LuX label="Dismiss" on_press=move || messages.clear() />
        </Note>
    }
}
