//! Stored records that cannot be read, each offered as a download.

use super::bin::DeleteForGood;
use crate::{
    library::{Changed, Library, Unreadable},
    ui::{prelude::*, transfer::Exporter},
};

#[component]
pub fn UnreadableRecords() -> impl IntoView {
    let store = expect_context::<Store>();
    let exporter = expect_context::<Exporter>();
    let found = Memo::new(move |_| store.watch(Changed::Unreadable, Library::unreadable));
    let row = move |Unreadable { raw, error, .. }| {
        let key = raw.key.clone();
        view! {
            <li class="row">
                <Titled title=key.clone() detail=error.to_string() />
                <Button
                    icon=lucide::LuDownload
                    on_press=move || exporter.download(&raw.key, &raw.text)
                >
                    "Download"
                </Button>
                <DeleteForGood title=key.clone() key />
            </li>
        }
    };
    let text = move || {
        format!(
            "{} could not be read, and nothing there was touched.",
            count(found.read().len(), "saved record")
        )
    };
    view! {
        <Show when=move || !found.read().is_empty()>
            <Note tone="bad" role="alert" text>
                <ul class="rows wide">
                    <For
                        each=move || found.get()
                        key=|found| (found.raw.key.clone(), found.raw.text.clone())
                        children=row
                    />
                </ul>
            </Note>
        </Show>
    }
}
