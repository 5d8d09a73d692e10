//! The bin, from which records are restored or deleted for good.

use crate::{
    browser::device,
    format::{Binned, Kind},
    library::{Changed, Library},
    ui::prelude::*,
};

#[component]
pub fn Bin() -> impl IntoView {
    let store = expect_context::<Store>();
    let bin = Memo::new(move |_| store.watch(Changed::Bin, Library::bin));
    let confirming = RwSignal::new(false);
    let empty = || {
        view! {
            <p class="empty">
                "The bin is empty. What you delete waits here until you delete it for good."
            </p>
        }
    };
    view! {
        <Card title="Bin">
            <Show when=move || !bin.read().is_empty() fallback=empty>
                <ul class="rows">
                    <For each=move || bin.get() key=|binned| binned.id.clone() let:binned>
                        <BinnedRow binned />
                    </For>
                </ul>
                <Button
                    class="button danger"
                    icon=lucide::LuTrash2
                    on_press=move || confirming.set(true)
                >
                    "Empty bin"
                </Button>
            </Show>
            <Confirm
                open=confirming
                title="Empty the bin?"
                consequence=move || {
                    format!(
                        "{} will be gone. This can't be undone.",
                        count(bin.read().len(), "record"),
                    )
                }
                on_confirm=move || _ = store.request(|library| library.empty_bin())
            />
        </Card>
    }
}

#[component]
fn BinnedRow(binned: Arc<Binned>) -> impl IntoView {
    let store = expect_context::<Store>();
    let messages = expect_context::<Messages>();
    let title = binned.item.title().to_owned();
    let how = match store.peek(|library| library.has_living(&binned)) {
        _ if binned.replaced => "Replaced",
        true => "Another version, put here",
        false => "Deleted",
    };
    let detail = format!("{how} {} · {}", device::date(binned.at), binned.item.summary());
    let key = Kind::Binned.key(&binned.id.to_string());
    let restore = move || {
        let count_before = store.peek(|library| library.bin().len());
        if store.request(|library| library.restore(&binned.id)).is_some() {
            // The bin is as full as before if a present version of the record took its place.
            let swapped = store.peek(|library| library.bin().len()) == count_before;
            let remark =
                if swapped { " The version that it replaces is now in the bin." } else { "" };
            messages.say(format!("{} is back.{remark}", binned.item.title()));
        }
    };
    view! {
        <li class="row">
            <Titled title=title.clone() detail />
            <Button label=format!("Restore {title}") on_press=restore>
                "Restore"
            </Button>
            <DeleteForGood key title />
        </li>
    }
}

/// A button that asks, and then deletes the record that is stored under `key`.
#[component]
pub fn DeleteForGood(key: String, title: String) -> impl IntoView {
    let store = expect_context::<Store>();
    let confirming = RwSignal::new(false);
    view! {
        <IconButton
            icon=lucide::LuTrash2
            label=format!("Delete {title} for good")
            on_press=move || confirming.set(true)
        />
        <Confirm
            open=confirming
            title=format!("Delete {title} for good?")
            on_confirm=move || {
                _ = store.request(|library| library.delete_for_good(std::slice::from_ref(&key)));
            }
        />
    }
}
