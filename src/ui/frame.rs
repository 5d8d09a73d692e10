//! What surrounds every screen: warnings, messages, the dialog and the footer.

use super::{character, prelude::*, records, screens, table, transfer};
use crate::{
    browser::{device, page},
    library::Saving,
};

pub fn view() -> View {
    page::listen("beforeunload", |event| {
        if app::quietly(|library| {
            library.saving() != Saving::Saved && library.backup_state().at_risk > 0
        }) {
            event.prevent_default();
        }
    });
    let announcement = || {
        let (turn, text) = app().announcement.get();
        p("", &text).key(&turn.to_string())
    };
    nothing()
        .child(div("warnings").child(live(warnings)))
        .child(div("screen").child(live(screen)))
        .child(footer())
        .child(
            div("toasts").attr("aria-live", "polite").child(live(|| {
                if app().dialog.get().is_some() { nothing() } else { message::view() }
            })),
        )
        .child(div("unseen").attr("role", "status").child(live(announcement)))
        .child(dialog::view())
}

fn screen() -> View {
    let route = app().screen.get();
    let key = route.href();
    // Anything that a screen reads while it is built belongs to its own live regions.
    let view = leptos::prelude::untrack(|| match route {
        Route::Start => screens::start::view(),
        Route::New(game) => {
            page::after_render(move || records::begin(game));
            nothing()
        }
        Route::Character(id, _) => character::screen(id),
        Route::Tables => screens::tables::view(),
        Route::Table(id, _) => table::screen(id),
        Route::Rules(..) => screens::rules::view(),
        Route::Backup => screens::backup::view(),
        Route::Link(token) => screens::link::view(&token),
        Route::Unknown => screens::dead_end(
            "Nothing at this address",
            "This address is not one of Skillwright's. If it was a shared link, it was cut or altered: ask for it again.",
        ),
    });
    div("").key(&key).child(view)
}

fn warnings() -> View {
    let (saving, unreadable) = app::read(|library| (library.saving(), library.unreadable().len()));
    let not_saving = match saving {
        Saving::Saved => None,
        Saving::Blocked => Some(
            "Not saving: this browser blocks storage. Your work lasts only until this page closes.",
        ),
        Saving::Cleared => {
            Some("Not saving: this site's data was cleared, and this page holds the last copy.")
        }
        Saving::Full => Some(
            "Not saving: storage is full. Back up now, then delete something for good to make room.",
        ),
    };
    let notice = app().notice.get();
    nothing()
        .maybe(not_saving.map(|text| {
            note(if saving != Saving::Blocked { "bad urgent" } else { "bad" }, text)
                .attr("role", "alert")
                .child(button("", "Download my data", transfer::export::download_backup))
                .children(
                    [("Keep it here", true), ("Let it go", false)]
                        .into_iter()
                        .filter(|_| saving == Saving::Cleared)
                        .map(|(verb, keep)| {
                            button("", verb, move || {
                                app::quietly(|library| library.after_clearing(keep));
                                app::changed();
                            })
                        }),
                )
        }))
        .maybe(
            (unreadable > 0 && matches!(app().route.get(), Route::Start | Route::Backup))
                .then(screens::unreadable::view),
        )
        .maybe((!notice.is_empty()).then(|| {
            note("urgent", &notice).attr("role", "status").child(icon_button(
                icon::CLOSE,
                "Dismiss",
                || app().notice.set(String::new()),
            ))
        }))
}

fn footer() -> View {
    let plain_http = "On this network address Skillwright can't be installed or used offline, and a new address starts an empty library. Take a backup file home.";
    let credit = "An unofficial aid for the Atomic RPG System and for Tabletop Arcade by DecisionParalysis. Your data stays on this device.";
    el("footer", "site-footer")
        .maybe(device::is_insecure().then(|| {
            note("", plain_http).child(button(
                "",
                "Take a file home",
                transfer::export::download_backup,
            ))
        }))
        .child(p("", credit))
}
