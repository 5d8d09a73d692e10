//! Keeping data safe: backups, restoring, and what the browser has promised.

use crate::{
    browser::{device, page, storage},
    library::Destination,
    ui::{
        prelude::*,
        transfer::{export, intake},
    },
};

const SAFARI: &str = "Safari erases a site's data after 7 days without a visit. To be safe, install Skillwright: Share, then Add to Home Screen (or Add to Dock). The installed app starts empty, so copy a backup here and paste it on its start page.";

pub fn view() -> View {
    page::spawn(async { app().persistent.set(storage::is_persistent(false).await) });
    let state = || {
        let promise = match app().persistent.get() {
            true => "This browser has promised to keep your data until you clear it.",
            false => {
                "This browser may clear your data when space is short. Installing the app makes that less likely."
            }
        };

        nothing().child(el("p", "").child(tag("strong", &last_backup()))).child(p("hint", promise))
    };
    let backup = card("Back up everything")
        .child(p("", "One file holds your characters, tables, rolls and bin."))
        .child(
            div("actions")
                .child(tool("primary", icon::DOWNLOAD, "Download backup", export::download_backup))
                .child(tool("", icon::COPY, "Copy backup", export::copy_backup)),
        )
        .child(live(state))
        .maybe(device::is_safari_tab().then(|| note("", SAFARI)));
    let hint =
        "You see a preview first. Restoring deletes nothing, and what it replaces goes to the bin.";
    let restore = card("Restore").child(p("hint", hint)).child(intake::view(Destination::Library));
    div("stack")
        .child(tag("h1", "Backup and bin"))
        .child(div("columns").child(backup).child(restore))
        .child(live(super::bin::view))
}

fn last_backup() -> String {
    app::read(|library| library.backup_state().last)
        .map_or("No backup yet.".to_owned(), |time| format!("Last backup: {}.", device::date(time)))
}

/// A gentle prompt, while there is work that no backup holds.
pub fn reminder() -> Option<View> {
    let at_risk = app::read(|library| library.backup_state().at_risk);
    let safari = if device::is_safari_tab() {
        " Safari erases it after 7 days away, unless you install the app."
    } else {
        ""
    };
    (at_risk > 0).then(|| {
        note("", &format!("{} Your latest work is on this device only.{safari}", last_backup()))
            .child(link("button", &Route::Backup).text("Keep it safe"))
    })
}
