//! The paired devices, and the way to pair one more.

use super::{
    dialog::SyncDialog,
    syncing::{HandOver, Syncing},
};
use crate::{
    browser::device,
    library::Library,
    live::sync::{DeviceSync, device_number},
    model::pair::Pair,
    ui::{connections::RelayChoice, prelude::*},
};

#[component]
pub fn SyncCard() -> impl IntoView {
    let store = expect_context::<Store>();
    let syncing = Syncing::new();
    let pairs = Memo::new(move |_| store.watch_lists(Library::pairs));
    let own_number = move || {
        pairs.track();
        let key = store.peek(Library::stored_device_key)?;
        Some(format!("This device is number {}.", device_number(key.public())))
    };
    let is_choosing = RwSignal::new(false);
    let show_code = move |relays| {
        is_choosing.set(false);
        syncing.start(|library, options| DeviceSync::showing_code(library, relays, options));
    };
    view! {
        <Card title="Sync with another device">
            <p>
                "Merge this library with your laptop's, tablet's or phone's, both ways. What you deleted on one goes to the other's bin."
            </p>
            <ul class="rows" aria-label="Paired devices">
                <Each items=move || pairs.get() key=|pair| pair.other.device let:pair>
                    <PairRow syncing pair />
                </Each>
            </ul>
            <p class="hint" hidden=move || pairs.read().is_empty()>
                {own_number}
            </p>
            <HandOver syncing />
            <div class="actions">
                <DialogButton
                    open=is_choosing
                    icon=lucide::LuRefreshCw
                    title="Pair another device"
                    content=move || view! { <RelayChoice verb="Show a code" on_choose=show_code /> }
                >
                    "Pair another device"
                </DialogButton>
            </div>
            <SyncDialog syncing />
        </Card>
    }
}

#[component]
fn PairRow(syncing: Syncing, pair: Memo<Pair>) -> impl IntoView {
    let store = expect_context::<Store>();
    let messages = expect_context::<Messages>();
    let name = move || pair.read().other.name.clone();
    let synced = move || match pair.read().last_sync.synced {
        0 => "Not synced yet".to_owned(),
        time => format!("Synced {}", device::date(time)),
    };
    let sync = move || {
        let pair = pair.get();
        syncing.start(|library, options| DeviceSync::with_pair(library, &pair, options));
    };
    let forget = move || {
        let pair = pair.get();
        store.change(|library| library.forget_pair(pair.other.device));
        let text = format!("Forgot the {}. Both libraries stay as they are.", pair.other.name);
        messages.offer(text, "Undo", move || {
            store.change(|library| library.remember_pair(pair.clone()))
        });
    };
    view! {
        <li class="row">
            <Titled
                title=name
                detail=move || {
                    format!("Number {} · {}", device_number(pair.read().other.device), synced())
                }
            />
            <div class="chips">
                <Button
                    class="button primary"
                    label=move || {
                        format!(
                            "Sync with {}, number {}",
                            name(),
                            device_number(pair.read().other.device),
                        )
                    }
                    on_press=sync
                >
                    "Sync"
                </Button>
                <Button
                    class="button quiet"
                    label=move || format!("Forget {}", name())
                    on_press=forget
                >
                    "Forget"
                </Button>
            </div>
        </li>
    }
}
