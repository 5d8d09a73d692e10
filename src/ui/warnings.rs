//! The warnings that are shown above every screen while data is at risk.

use super::{prelude::*, screens::UnreadableRecords, transfer::Exporter};
use crate::library::{Library, Notice, Saving};
use leptos::ev;

#[component]
pub fn Warnings() -> impl IntoView {
    let store = expect_context::<Store>();
    let unsaved = expect_context::<UnsavedNotes>();
    let route = expect_context::<Router>().route;
    window_event_listener(ev::beforeunload, move |event| {
        let at_risk = store.peek(|library| {
            library.saving() != Saving::Saved && library.backup_state().at_risk > 0
        });
        if at_risk || !untrack(|| unsaved.owners()).is_empty() {
            event.prevent_default();
        }
    });
    view! {
        <div class="warnings">
            <Show when=move || store.saving.get() != Saving::Saved>
                <NotSaving />
            </Show>
            <For each=move || unsaved.owners() key=String::clone let:owner>
                <Note
                    tone="bad"
                    text=format!(
                        "Not saved: the notes on {owner} are too long. Trim them before you close this page.",
                    )
                >
                    <Button on_press=move || unsaved.discard(&owner)>"Keep what was saved"</Button>
                </Note>
            </For>
            <Show when=move || matches!(*route.read(), Route::Start | Route::Backup)>
                <UnreadableRecords />
            </Show>
            <IfSome value=move || store.notice.get().map(notice_text) let:text>
                <Note role="status" text>
                    <IconButton
                        icon=lucide::LuX
                        label="Dismiss"
                        on_press=move || store.notice.set(None)
                    />
                </Note>
            </IfSome>
        </div>
    }
}

#[component]
fn NotSaving() -> impl IntoView {
    let store = expect_context::<Store>();
    let exporter = expect_context::<Exporter>();
    let text = move || match store.saving.get() {
        Saving::Saved => "",
        Saving::Blocked => {
            "Not saving: this browser blocks storage. Your work lasts only until this page closes."
        }
        Saving::Cleared => {
            "Not saving: this site's data was cleared, and this page holds the last copy."
        }
        Saving::Full => {
            "Not saving: storage is full. Back up now, then delete something for good to make room."
        }
    };
    let keep_data = move || store.change(Library::save_after_clearing);
    let drop_data = move || store.change(Library::discard_after_clearing);
    view! {
        <Note tone="bad" role="alert" text>
            <Button on_press=move || exporter.download_backup()>"Download my data"</Button>
            <Show when=move || store.saving.get() == Saving::Cleared>
                <Button on_press=keep_data>"Save it again"</Button>
                <Button on_press=drop_data>"Discard it"</Button>
            </Show>
        </Note>
    }
}

fn notice_text(notice: Notice) -> String {
    match notice {
        Notice::Dropped { rolls, versions } => format!(
            "Storage is nearly full, so the oldest rolls and replaced versions made room: {} and {} dropped.",
            count(rolls, "roll"),
            count(versions, "version")
        ),
        Notice::KeptCopy(title) => format!(
            "Two tabs made changes at once. Both are kept: see “{title}” on the start page."
        ),
        Notice::UndoRestarted(title) => {
            format!("{title} was changed in another tab, so Undo starts again from here.")
        }
    }
}
