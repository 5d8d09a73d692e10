//! What can be done with a whole character or table: list, make, copy and delete it.

use super::{character::paper, controls::blocks::emblem, prelude::*, transfer::export};
use crate::{
    document::{Kind, Record, examples, file::File},
    library::Saving,
    rules::game::{Game, Settings},
};

fn route(record: &Record, id: String, editing: bool) -> Route {
    match record.kind() {
        Kind::Table => Route::Table(id, if editing { Tab::Setup } else { Tab::Party }),
        _ => Route::Character(id, if editing { Mode::Build } else { Mode::Play }),
    }
}

pub fn home(record: &Record) -> Route {
    route(record, record.id().to_owned(), false)
}

/// Adds `record` as a new one of the user's own, and returns where it opens.
pub fn create(record: Record, editing: bool) -> Option<Route> {
    app::ask_to_persist();
    app::write(|library| library.create(record.clone(), "")).map(|id| route(&record, id, editing))
}

pub fn create_and_open(record: Record, editing: bool) {
    if let Some(route) = create(record, editing) {
        route.go();
    }
}

/// Starts a blank character of `game`, or else the first example.
pub fn begin(game: Option<Game>) {
    let record = match game {
        Some(game) => Some(Record::Character(Rc::new(Character::new(&Settings::new(game))))),
        None => examples::all().into_iter().next(),
    };
    // A blank character that was never touched serves again, so that Back and Forward leave no litter.
    let open = |record: Record| {
        let held = app::quietly(|library| library.list(Kind::Character));
        let blank = held.iter().find(|held| game.is_some() && held.facts().0 == record.facts().0);
        blank
            .map(|blank| route(blank, blank.id().to_owned(), true))
            .or_else(|| create(record, game.is_some()))
    };
    match record.and_then(open) {
        Some(route) => route.replace(),
        None => go_back_with_refusal(),
    }
}

/// Moving on clears the message, so it is put back.
fn go_back_with_refusal() {
    let refusal = app().message.get();
    Route::Start.replace();
    app().message.set(refusal);
}

/// A record's emblem, name and summary.
pub fn face(record: &Record) -> View {
    let path = if record.table().is_some() {
        icon::PARTY
    } else {
        record.game().map_or(icon::DIE, icon::of)
    };
    nothing().child(emblem(path)).child(titled(record.title(), &record.summary()))
}

pub fn tile(record: &Record) -> View {
    el("li", "tile").attr("data-game", record.game().map_or("", Named::name))
}

/// The library's records of `kind`, each a link, or `otherwise` as advice.
pub fn list(kind: Kind, otherwise: &str) -> View {
    let records = app::read(|library| library.list(kind));
    let item = |record: &Record| {
        tile(record).child(link("tile-main", &home(record)).child(face(record))).child(more(record))
    };
    if records.is_empty() {
        empty(otherwise)
    } else {
        el("ul", "tiles").children(records.iter().map(item))
    }
}

pub fn saving_state() -> View {
    match app::read(|library| library.saving()) {
        Saving::Saved => el("span", "saved").child(icon(icon::CHECK)).text("Saved"),
        _ => badge("bad", "Not saving"),
    }
}

/// The button that opens a record's menu.
pub fn more(record: &Record) -> View {
    let (label, record) = (format!("More for {}", record.title()), record.clone());
    icon_button(icon::MORE, &label, move || {
        let record = record.clone();
        dialog::open(record.clone().title(), move || menu(&record));
    })
}

fn menu(record: &Record) -> View {
    let item = |class, path, text, action: fn(&Record)| {
        let record = record.clone();
        tool(class, path, text, move || action(&record))
    };
    let printable = matches!(app().route.get(), Route::Character(..));
    div("menu")
        .child(item("", icon::PLUS, "Duplicate", duplicate))
        .child(item("", icon::DOWNLOAD, "Export file", |record| {
            export::download(record.title(), &File::of(record.clone()).write())
        }))
        .child(item("", icon::COPY, "Copy as JSON", |record| {
            export::copy(&File::of(record.clone()).write())
        }))
        .maybe(printable.then(|| tool("", icon::PRINT, "Print", paper::print)))
        .child(item("danger", icon::BIN, "Delete", delete))
}

fn duplicate(record: &Record) {
    if app::write(|library| library.create(record.clone(), " (copy)")).is_some() {
        show_list();
        message::say(&format!("Made a copy of {}.", record.title()));
    }
}

fn show_list() {
    match app().route.get() {
        Route::Character(..) => Route::Start.go(),
        Route::Table(..) => Route::Tables.go(),
        _ => dialog::close(),
    }
}

fn delete(record: &Record) {
    let deleted = app::quietly(|library| library.delete(record.kind(), record.id()));
    app::changed();
    match deleted {
        Ok(bin_id) => {
            show_list();
            message::say_with_undo(
                &format!("{} is in the bin, under Backup.", record.title()),
                move || _ = app::write(|library| library.restore(&bin_id)),
            );
        }
        Err(refusal) => delete_for_good(
            record.key(),
            record.title(),
            &format!("It can't go to the bin. {refusal} "),
        ),
    }
}

/// Asks first, giving `reason` if there is one.
pub fn delete_for_good(key: String, title: &str, reason: &str) {
    dialog::confirm(
        &format!("Delete {title} for good?"),
        format!("{reason}This can't be undone."),
        "Delete for good",
        move || {
            app::write(|library| library.delete_for_good(&key));
            show_list();
        },
    );
}
