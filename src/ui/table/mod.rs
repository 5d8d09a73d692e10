//! A table's screen, with a tab for each job of the GM's.

mod aid;
mod call;
mod challenge;
mod grid;
mod members;
mod notices;
mod roll_off;
mod run;
mod shortlist;

use super::{
    arcade, atomic, controls::blocks::banner, prelude::*, records, screens, transfer::share,
};
use crate::{
    document::Table,
    rules::game::{Game, Settings},
};

pub fn screen(id: String) -> View {
    let editor = Editor::new(Place::Table(id.as_str().into()));
    let (run, roll_off) = (run::Run::new(editor), roll_off::RollOffs::new(editor));
    live(move || {
        let Some(table) = app::read(|library| library.table(&editor.id())) else {
            return screens::dead_end(
                "No such table",
                "This table is not on this device, or is in the bin. Players need the link behind its Invite button.",
            );
        };
        let tab = if let Route::Table(_, tab) = app().route.get() { tab } else { Tab::Party };
        let body = match (tab, &table.settings) {
            (Tab::Setup, _) => setup(editor, &table),
            (Tab::Run, _) => run.view(&table),
            (Tab::RollOff, Settings::Atomic(_)) => roll_off.view(&table),
            _ => div("stack").child(grid::view(&table)).child(
                div("columns").child(members::view(editor, &table)).child(
                    div("stack")
                        .maybe(notices::view(editor, &table))
                        .child(members::gather(&table)),
                ),
            ),
        };
        themed("", table.settings.game())
            .child(head(&table))
            .child(tabs(&table, tab))
            .child(body.key(tab.name()))
    })
}

fn head(table: &Arc<Table>) -> View {
    let invited = table.clone();
    banner(icon::PARTY, table.title(), &table.summary()).child(
        div("banner-tools")
            .child(records::saving_state())
            .child(tool("", icon::SHARE, "Invite", move || share::invitation(&invited)))
            .child(records::more(&Authored::Table(table.clone()))),
    )
}

fn tabs(table: &Table, current: Tab) -> View {
    let offered = Tab::ALL
        .iter()
        .filter(|&&tab| tab != Tab::RollOff || table.settings.game() == Game::Atomic);
    let tab = |&tab: &Tab| {
        link("", &Route::Table(table.id.to_string(), tab)).text(tab.name()).attr_if(
            tab == current,
            "aria-current",
            "page",
        )
    };
    el("nav", "tabs").label("Table").children(offered.map(tab))
}

fn setup(editor: Editor, table: &Table) -> View {
    let settings = match &table.settings {
        Settings::Atomic(settings) => atomic::settings::view(editor, settings),
        Settings::Arcade(settings) => arcade::settings::view(editor, settings),
    };
    let hint = "When the settings are right, tap Invite and send the link. Send it again after any change.";
    let about =
        card("The table")
            .child(
                field("Name")
                    .placeholder("Friday Night")
                    .text(&table.name, move |name| editor.table(&|table| table.name = name.into())),
            )
            .child(field("GM's notes").notes(&table.notes, move |notes| {
                editor.table(&|table| table.notes = notes.into())
            }))
            .child(p("hint", hint));
    div("columns").child(about).child(card("Settings and house rules").child(settings))
}

/// What a tab shows while nobody is present.
fn nobody() -> View {
    empty(
        "Nobody is at the table. Tap Invite, then add the sheets that your players send, on the Party tab.",
    )
}
