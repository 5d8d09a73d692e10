//! What can be done with a whole character or table: list, make, copy and delete it.

use super::{character::paper, controls::blocks::emblem, prelude::*, transfer::export};
use crate::{
    document::{Kind, examples, file::File},
    library::Saving,
    rules::game::{Game, Settings},
};

pub fn route(place: Place, editing: bool) -> Route {
    match place {
        Place::Table(id) => {
            Route::Table(id.to_string(), if editing { Tab::Setup } else { Tab::Party })
        }
        Place::Sheet(id) => {
            Route::Character(id.to_string(), if editing { Mode::Build } else { Mode::Play })
        }
    }
}

/// Adds `record` as a new one of the user's own, and returns where it opens.
pub fn create(record: Authored, editing: bool) -> Option<Route> {
    app::ask_to_persist();
    app::write(|library| library.create(record.clone(), "")).map(|place| route(place, editing))
}

pub fn create_and_open(record: Authored, editing: bool) {
    if let Some(route) = create(record, editing) {
        route.go();
    }
}

/// Starts a blank character of `game`, or else the first example.
pub fn begin(game: Option<Game>) {
    let record = match game {
        Some(game) => Some(Character::new(&Settings::new(game)).into()),
        None => examples::all().into_iter().next(),
    };
    // A blank character that was never touched serves again, so that Back and Forward leave no litter.
    let open = |record: Authored| {
        let held = app::quietly(|library| library.list(Kind::Character));
        let blank = held.iter().find(|held| game.is_some() && !held.differs_from(&record));
        blank.map(|blank| route(blank.place(), true)).or_else(|| create(record, game.is_some()))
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
pub fn face(record: &Authored) -> View {
    let path = if record.table().is_some() { icon::PARTY } else { icon::of(record.game()) };
    nothing().child(emblem(path)).child(titled(record.title(), &record.summary()))
}

pub fn tile(record: &Authored) -> View {
    el("li", "tile").attr("data-game", record.game().name())
}

/// The library's records of `kind`, each a link, or `otherwise` as advice.
pub fn list(kind: Kind, otherwise: &str) -> View {
    let records = app::read(|library| library.list(kind));
    let item = |record: &Authored| {
        tile(record)
            .child(link("tile-main", &route(record.place(), false)).child(face(record)))
            .child(more(record))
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
pub fn more(record: &Authored) -> View {
    let (label, record) = (format!("More for {}", record.title()), record.clone());
    icon_button(icon::MORE, &label, move || {
        let record = record.clone();
        dialog::open(record.clone().title(), move || menu(&record));
    })
}

fn menu(record: &Authored) -> View {
    let item = |class, path, text, action: fn(&Authored)| {
        let record = record.clone();
        tool(class, path, text, move || {
            app::quietly(|library| {
                library.refresh_all();
                library.authored(&record.place()).cloned()
            })
            .iter()
            .for_each(action)
        })
    };
    let printable = matches!(app().route.get(), Route::Character(..));
    div("menu")
        .child(item("", icon::PLUS, "Duplicate", duplicate))
        .child(item("", icon::DOWNLOAD, "Export file", |record| {
            export::download(record.title(), &File::from(record.clone()).write())
        }))
        .child(item("", icon::COPY, "Copy as JSON", |record| {
            export::copy(&File::from(record.clone()).write())
        }))
        .maybe(
            (!record.notes().is_empty())
                .then(|| p("hint", "A file, a copy and a print hold the notes too.")),
        )
        .maybe(printable.then(|| tool("", icon::PRINT, "Print", paper::print)))
        .child(item("danger", icon::BIN, "Delete", delete))
}

fn duplicate(record: &Authored) {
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

fn delete(record: &Authored) {
    let deleted = app::quietly(|library| library.delete(&record.place()));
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
            record.place().key(),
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
            app::write(|library| library.delete_for_good(std::slice::from_ref(&key)));
            show_list();
        },
    );
}
