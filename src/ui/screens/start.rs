//! The start page, below the part that index.html shows while the app loads.

use super::backup;
use crate::{
    document::{Kind, examples},
    library::Destination,
    ui::{controls::buttons::bare, prelude::*, records, transfer::intake},
};

pub fn view() -> View {
    let example = |record: &Authored| {
        let chosen = record.clone();
        records::tile(record).child(
            bare("tile-main")
                .on_click(move || records::create_and_open(chosen.clone(), false))
                .child(records::face(record)),
        )
    };
    let library = || {
        let tables = app::read(|library| library.count(Kind::Table));
        nothing()
            .maybe(backup::reminder())
            .child(tag("h2", "My characters"))
            .child(records::list(
                Kind::Character,
                "No characters yet. Start a new one above, or take an example.",
            ))
            .maybe((tables > 0).then(|| {
                nothing().child(tag("h2", "My tables")).child(records::list(Kind::Table, ""))
            }))
    };
    div("stack")
        .child(live(library))
        .child(tag("h2", "Ready-made examples"))
        .child(el("ul", "tiles").children(examples::all().iter().map(example)))
        .child(card("Bring something in").child(intake::view(Destination::Library)))
}
