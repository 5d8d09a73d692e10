//! An opened link. Nothing is changed until the user asks.

use super::{called_check, dead_end, invitation};
use crate::{
    document::{Kind, link::Link, paste::Pasted},
    library::Destination,
    ui::{
        character::{self, paper},
        prelude::*,
        records,
        transfer::{export, preview, share},
    },
};

pub fn view(token: &str) -> View {
    let link = match Link::read(token) {
        Ok(link) => link,
        Err(cause) => return dead_end("This link can't be opened", &cause.to_string()),
    };
    let opened = link.clone();
    let copy = tool("", icon::COPY, "Copy link", move || export::copy(&share::address(&opened)));
    let copy = note(
        "on-screen",
        "Use the installed app? Copy this link, and paste it on the app's start page.",
    )
    .child(copy);
    match link {
        Link::Character(character) => shared_sheet(&character, copy),
        Link::Invite(invite) => invitation::view(invite).child(copy),
        Link::Check(check) => called_check::view(check, copy),
    }
}

fn shared_sheet(character: &Arc<Character>, copy: View) -> View {
    let record = Authored::Character(character.clone());
    let import = app::quietly(|library| {
        library.preview(&Destination::Library, Arc::new(record.clone().into()))
    })
    .ok();
    let seat = |table: &Authored| {
        let (id, character) = (table.id().to_owned(), character.clone());
        let pasted =
            move || Pasted { links: vec![Link::Character(character.clone())], ..Pasted::default() };
        tool("", icon::PARTY, &format!("Seat at {}", table.title()), move || {
            preview::open(Destination::Table(id.as_str().into()), pasted())
        })
    };
    let mut tables = app::read(|library| library.list(Kind::Table));
    tables.retain(|table| table.game() == record.game());
    let printed = character.clone();
    let offer = card("A shared sheet")
        .child(p("hint", "It is read-only, and nothing is saved until you add it."))
        .maybe(import.map(|import| preview::view(import, false)))
        .child(div("menu").children(tables.iter().map(seat)).child(button(
            "",
            "Start my own from this",
            move || records::create_and_open(record.clone(), true),
        )))
        .child(copy);
    themed("", character.sheet.game())
        .child(
            div("on-screen")
                .child(character::head(character))
                .child(div("shared").child(offer).child(character::read_only(character))),
        )
        .child(live(move || paper::view(&printed).unwrap_or_else(nothing)))
}
