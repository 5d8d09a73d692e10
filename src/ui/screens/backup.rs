//! Keeping data safe: backups, the browser's promises, the bin, and records that cannot be read.

use crate::{
    browser::{device, page, storage},
    document::{Kind, Record},
    library::Unreadable,
    rules::names::count,
    ui::{
        prelude::*,
        records,
        transfer::{export, intake, preview::Destination},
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
        app::read(|_| ());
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
    let restore = card("Restore").child(p("hint", "You see a preview first. Restoring deletes nothing, and what it replaces goes to the bin.")).child(intake::view(Destination::Library));
    div("stack")
        .child(tag("h1", "Backup and bin"))
        .child(div("columns").child(backup).child(restore))
        .child(live(bin))
}

fn last_backup() -> String {
    storage::last_backup()
        .map_or("No backup yet.".to_owned(), |time| format!("Last backup: {}.", device::date(time)))
}

/// A gentle prompt, while there is work that no backup holds.
pub fn reminder() -> Option<View> {
    let at_risk = app::read(|library| library.edited_since(storage::last_backup().unwrap_or(-1)));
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

fn bin() -> View {
    let item = |record: &Record| {
        let Record::Binned(binned) = record else { return None };
        let (id, key, title) = (binned.id.clone(), record.key(), record.title().to_owned());
        let detail = format!(
            "{} {} · {}",
            if binned.replaced { "Replaced" } else { "Deleted" },
            device::date(binned.at),
            binned.record.summary()
        );
        let said = format!("{title} is back on the start page.");
        let restore = move || {
            app::write(|library| library.restore(&id))
                .into_iter()
                .for_each(|()| message::say(&said))
        };
        let row = el("li", "row")
            .child(titled(&title, &detail))
            .child(button("", "Restore", restore).label(&format!("Restore {title}")));
        Some(row.child(icon_button(icon::BIN, &format!("Delete {title} for good"), move || {
            records::delete_for_good(key.clone(), &title, "")
        })))
    };
    let binned = app::read(|library| library.list(Kind::Binned));
    card("Bin")
        .maybe(binned.is_empty().then(|| {
            empty("The bin is empty. What you delete waits here until you delete it for good.")
        }))
        .child(el("ul", "rows").children(binned.iter().filter_map(item)))
}

pub fn unreadable() -> View {
    let item = |Unreadable { raw, cause }: &Unreadable| {
        let (saved, key) = (raw.clone(), raw.key.clone());
        el("li", "row")
            .child(titled(&raw.key, cause))
            .child(tool("", icon::DOWNLOAD, "Download", move || {
                export::download(&saved.key, &saved.text)
            }))
            .child(icon_button(icon::BIN, &format!("Delete {key} for good"), move || {
                records::delete_for_good(key.clone(), "this record", "")
            }))
    };
    let found = app::read(|library| library.unreadable().to_vec());
    note(
        "bad",
        &format!(
            "{} could not be read, and nothing there was touched.",
            count(found.len() as i32, "saved record")
        ),
    )
    .attr("role", "alert")
    .child(el("ul", "rows wide").children(found.iter().map(item)))
}
