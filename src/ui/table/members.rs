//! The sheets that a table holds, with what the GM should know of each.

use crate::{
    browser::device,
    document::{Member, Seat, Table},
    library::Destination,
    rules::id::CharacterId,
    ui::{character, controls::changes, prelude::*, transfer::intake},
};

pub fn gather(table: &Table) -> View {
    card("Gather the party")
        .child(p(
            "hint",
            "Players send their sheets with Share. One sent again shows what changed.",
        ))
        .child(intake::view(Destination::Table(table.id.clone())))
}

pub fn view(editor: Editor, table: &Table) -> View {
    card("Sheets")
        .maybe(
            table
                .party
                .is_empty()
                .then(|| empty("No sheets yet. Paste your players' links to add them.")),
        )
        .child(
            el("ul", "rows").children(table.party.iter().map(|member| row(editor, table, member))),
        )
}

fn edit(editor: Editor, id: &CharacterId, change: &dyn Fn(&mut Seat)) {
    editor.table(&|table| table.change_seat(id, change));
}

fn row(editor: Editor, table: &Table, member: &Member) -> View {
    let (findings, title) = (table.seated(member).findings(), member.character.title());
    let flags = [
        (member.seat.absent, "", "Absent"),
        (
            findings.iter().any(|finding| !finding.excepted && finding.problem.breaks_rule),
            "bad",
            "Breaks a rule",
        ),
        (
            findings.iter().any(|finding| !finding.excepted && !finding.problem.breaks_rule),
            "",
            "Unfinished",
        ),
        (findings.iter().any(|finding| finding.excepted), "", "Claims an exception"),
        (member.character.sheet.settings() != table.settings, "bad", "Other settings"),
    ];
    let flags = el("span", "chips")
        .children(flags.iter().filter(|flag| flag.0).map(|(_, tone, text)| badge(tone, text)));
    let about = titled(
        title,
        &if member.seat.received == 0 {
            String::new()
        } else {
            format!("Received {}", device::date(member.seat.received))
        },
    )
    .child(flags)
    .maybe((!member.seat.notes.is_empty()).then(|| span("detail notes", &member.seat.notes)));
    let (id, opened, absent) =
        (member.character.id.clone(), member.character.clone(), member.seat.absent);
    let verb = if absent { "Mark present" } else { "Mark absent" };
    let toggle = move || edit(editor, &id, &|seat| seat.absent = !absent);
    el("li", "row")
        .child(about)
        .child(button("quiet", verb, toggle).label(&format!("{verb}: {title}")))
        .child(button("", "Open", move || open(editor, &opened)).label(&format!("Open {title}")))
}

fn open(editor: Editor, character: &Character) {
    let id = character.id.clone();
    dialog::open(character.title(), move || {
        let id = id.clone();
        live(move || {
            let table = app::read(|library| library.table(&editor.id()));
            table
                .as_ref()
                .and_then(|table| Some(details(editor, table, table.member(&id)?)))
                .unwrap_or_else(nothing)
        })
    });
}

fn details(editor: Editor, table: &Table, member: &Member) -> View {
    let (seated, noted) = (table.seated(member), member.character.id.clone());
    let differences = member.character.facts().changes_to(&seated.facts());
    let kept = member.clone();
    let unseat = move || {
        if let Some(binned) = app::write(|library| library.unseat(&editor.id(), &kept.character.id))
        {
            dialog::close();
            message::say_with_undo(
                "Removed. The sheet is in the bin, with your notes.",
                move || _ = app::write(|library| library.restore(&binned)),
            );
        }
    };
    themed("stack", table.settings.game())
        .child(p("", &seated.sheet.summary()))
        .child(field("GM's notes").notes(&member.seat.notes, move |notes| {
            edit(editor, &noted, &|seat| seat.notes = notes.into())
        }))
        .maybe(
            (!differences.is_empty())
                .then(|| changes::table("Their settings", "The table's", &differences)),
        )
        .child(character::read_only(&seated))
        .child(tool("danger", icon::BIN, "Remove from the party", unseat))
}
