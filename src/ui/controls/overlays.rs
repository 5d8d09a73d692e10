//! Messages, announcements and the double-tap guard, which lie over everything else. A modal dialog
//! makes the rest of the page inert, so each dialog has overlays of its own.

use super::{
    blocks::Note,
    buttons::{Button, IconButton},
    flow::{For, Show},
    taps::TapCover,
};
use crate::{
    browser::{page, timers},
    ui::messages::{MessageButton, Messages, ShownMessage, Tone},
};
use icondata_lu as lucide;
use leptos::prelude::*;

/// The depths of the open dialogs, from the lowest to the topmost.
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

    pub fn are_all_closed(self) -> bool {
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
    // A dialog that has just opened must not read out what was announced before it.
    let earlier = messages.announcement.read_untracked().number;
    let announced =
        move || Some(messages.announcement.get()).filter(|latest| latest.number > earlier);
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
            <For each=announced key=|announcement| announcement.number let:announcement>
                <p>{announcement.text}</p>
            </For>
        </div>
        <Show when=move || on_top.get()>
            <TapCover />
        </Show>
    }
}

/// The button that was pressed goes with its message, and the focus would be lost.
fn dismiss(messages: Messages) {
    messages.clear();
    timers::next_frame(page::recover_focus);
}

#[component]
fn Toast(message: ShownMessage) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let ShownMessage { text, tone, button, .. } = message;
    let (tone, role) = match tone {
        Tone::Success => ("good", None),
        Tone::Harm => ("bad", None),
        Tone::Failure => ("bad", Some("alert")),
    };
    view! {
        <Note text tone nostrip:role=role>
            {button.map(|button| view! { <ToastButton button /> })}
            <IconButton icon=lucide::LuX label="Dismiss" on_press=move || dismiss(messages) />
        </Note>
    }
}

#[component]
fn ToastButton(button: MessageButton) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let MessageButton { text, action, may_take_focus } = button;
    let on_press = move || {
        dismiss(messages);
        action();
    };
    // A Remove button goes with its row, and the focus would be lost. So Undo takes it.
    timers::next_frame(move || {
        if may_take_focus
            && !page::is_control_focused()
            && let Some(button) = page::find(".toasts button")
        {
            page::focus(&button);
        }
    });
    view! { <Button on_press>{text}</Button> }
}
