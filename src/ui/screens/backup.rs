//! Keeping data safe: backups, restoring, and whether the browser may evict it.

use super::bin::Bin;
use crate::{
    browser::{device, storage},
    library::{Destination, Library},
    ui::{import::ImportForm, prelude::*, sync::SyncCard, transfer::Exporter},
};
use leptos::task::spawn_local;

fn last_backup(store: Store) -> String {
    match store.watch_lists(Library::backup_state).last {
        Some(time) => format!("Last backup: {}.", device::date(time)),
        None => "No backup yet.".to_owned(),
    }
}

#[component]
pub fn BackupScreen() -> impl IntoView {
    let store = expect_context::<Store>();
    let exporter = expect_context::<Exporter>();
    let was_persistent = RwSignal::new(false);
    spawn_local(async move { _ = was_persistent.try_set(storage::is_persistent().await) });
    let persistence = move || {
        if was_persistent.get() || store.is_promised() {
            "This browser has promised to keep your data until you clear it."
        } else {
            "This browser may clear your data when space is short. Installing the app makes that less likely."
        }
    };
    view! {
        <div class="stack">
            <ScreenTitle text="Backup and bin" />
            <div class="columns">
                <Card title="Back up everything">
                    <p>"One file holds your characters, tables, rolls and bin."</p>
                    <div class="actions">
                        <Button
                            class="button primary"
                            icon=lucide::LuDownload
                            on_press=move || exporter.download_backup()
                        >
                            "Download backup"
                        </Button>
                        <Button icon=lucide::LuCopy on_press=move || exporter.copy_backup()>
                            "Copy backup"
                        </Button>
                    </div>
                    <Titled title=move || last_backup(store) detail=persistence />
                    <Show when=device::is_safari_tab>
                        <Note text="Safari erases a site's data after 7 days without a visit. To be safe, install Skillwright: Share, then Add to Home Screen (or Add to Dock). The installed app starts empty, so copy a backup here and paste it on its start page." />
                    </Show>
                </Card>
                <Card title="Restore">
                    <p class="hint">
                        "You see a preview first. Restoring deletes nothing, and what it replaces goes to the bin."
                    </p>
                    <ImportForm destination=Destination::Library />
                </Card>
            </div>
            <SyncCard />
            <Bin />
        </div>
    }
}

/// Suggests a backup while there is work that no backup holds.
#[component]
pub fn BackupReminder() -> impl IntoView {
    let store = expect_context::<Store>();
    let safari = if device::is_safari_tab() {
        " Safari erases it after 7 days away, unless you install the app."
    } else {
        ""
    };
    view! {
        <Show when=move || store.watch_lists(Library::backup_state).at_risk != 0>
            <Note text=move || {
                format!("{} Your latest work is on this device only.{safari}", last_backup(store))
            }>
                <a class="button" href=Route::Backup.href()>
                    "Back up now"
                </a>
            </Note>
        </Show>
    }
}
