//! Another device's code, once it has been opened here. Nothing connects until the user asks.

use super::{
    dialog::SyncDialog,
    syncing::{HandOver, Syncing},
};
use crate::{
    library::Library, live::sync::DeviceSync, model::pair::PairingCode, ui::prelude::*, wording,
};

#[component]
pub fn PairingScreen(code: PairingCode) -> impl IntoView {
    let router = expect_context::<Router>();
    if expect_context::<Store>()
        .peek(Library::stored_device_key)
        .is_some_and(|own| own.public() == code.device)
    {
        return view! {
            <ScreenTitle text="Sync with another device" />
            <Note text="This code was made in this very browser. Open it on your other device." />
        }
        .into_any();
    }
    let syncing = Syncing::new();
    let (name, whose) = (code.name.clone(), wording::relay::whose(&code.room.relays));
    let start =
        move || syncing.start(|library, options| DeviceSync::opening_code(library, &code, options));
    let title = format!("Is this your {name}?");
    view! {
        <ScreenTitle text="Sync with another device" />
        <Card title>
            <p>
                "Go on only if you made this code yourself, just now. That device gets all your characters, tables, rolls and notes, and this one gets all of its own."
            </p>
            <p class="hint">{whose}</p>
            <HandOver syncing />
            <div class="actions">
                <Button class="button primary" icon=lucide::LuRefreshCw on_press=start>
                    {format!("Sync with {name}")}
                </Button>
            </div>
        </Card>
        <SyncDialog syncing on_finished=move || router.replace(Route::Start) />
    }.into_any()
}
