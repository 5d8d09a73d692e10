//! What an import would do, with a choice for each record that is held already.

use super::intake;
use crate::{
    browser::{device, storage},
    document::{Kind, Record, link::Link, paste::Pasted},
    library::{
        Import, Place,
        arrival::{Arrival, Choice, Standing},
    },
    rules::names::count,
    ui::{
        controls::{changes, choices::radio},
        prelude::*,
        records,
        roller::attempts,
    },
};

#[derive(Clone, PartialEq)]
pub enum Destination {
    Library,
    Table(String),
}

pub fn open(destination: Destination, pasted: Pasted) {
    if let (Destination::Library, [only], []) =
        (&destination, pasted.links.as_slice(), pasted.files.as_slice())
    {
        return Route::Link(only.token()).go();
    }
    let (file, others) = pasted.sorted();
    if let Err(cause) = file.check_counts() {
        return message::fail(&format!("Nothing was imported. {cause}"));
    }
    let planned = app::write(|library| match &destination {
        Destination::Table(id) => library.preview_party(id, file),
        Destination::Library if file == Default::default() && others.is_empty() => {
            Err("There is no character or table in that.".into())
        }
        Destination::Library => Ok(library.preview(file)),
    });
    let Some(import) = planned else { return };
    dialog::open("Preview", move || {
        let other = |other: &Link| link("button", &Route::Link(other.token())).text(&other.title());
        nothing().child(div("menu").children(others.iter().map(other))).child(view(
            destination.clone(),
            import.clone(),
            true,
        ))
    });
}

/// With `name_new`, records that are not held yet are listed too.
pub fn view(destination: Destination, import: Import, name_new: bool) -> View {
    if import.arrivals.is_empty() && !import.changes_anything() {
        return p("hint", "There is nothing here to add to your library.");
    }
    let state = State::new(Rc::new(import));
    live(move || {
        let import = state.get();
        let shown = import
            .arrivals
            .iter()
            .enumerate()
            .filter(|(_, arrival)| name_new || arrival.held.is_some());
        let (verb, confirmed) = (
            if destination == Destination::Library {
                "Add to my library"
            } else {
                "Add to the party"
            },
            destination.clone(),
        );
        nothing()
            .child(
                el("ul", "arrivals")
                    .children(shown.map(|(index, each)| arrival(&destination, state, index, each))),
            )
            .maybe(extras(&import))
            .child(
                div("actions pinned")
                    .child(button("primary", verb, move || apply(&confirmed, &state.get()))),
            )
    })
}

fn extras(import: &Import) -> Option<View> {
    let of = |kind: Kind| import.extras.iter().filter(|record| record.kind() == kind).count();
    let counts = [
        (of(Kind::Roll), "roll"),
        (of(Kind::Attempt), "failed attempt"),
        (of(Kind::Binned), "binned record"),
        (import.unreadable.len(), "unreadable record"),
    ];
    let parts: Vec<_> = counts
        .iter()
        .filter(|(number, _)| *number > 0)
        .map(|(number, noun)| count(*number as i32, noun))
        .collect();
    (!parts.is_empty()).then(|| p("hint", &format!("Also: {}.", parts.join(", "))))
}

fn arrival(
    destination: &Destination,
    state: State<Rc<Import>>,
    index: usize,
    arrival: &Arrival,
) -> View {
    let (tone, standing) = match arrival.standing {
        Standing::New => ("", "New"),
        Standing::Identical => ("", "Already here"),
        Standing::Newer => ("", "Newer than yours"),
        Standing::Older => ("bad", "Older than yours"),
        Standing::Undated => ("bad", "Differs, age unknown"),
        Standing::Renamed => ("bad", "Held under another name"),
    };
    let item = records::tile(&arrival.record)
        .child(div("tile-main").child(records::face(&arrival.record)).child(badge(tone, standing)));
    let Some(held) = arrival.held.as_ref().filter(|_| arrival.standing != Standing::Identical)
    else {
        return item;
    };
    let option = |(choice, text): (Choice, &str)| {
        radio(&format!("choice-{index}"), text, arrival.choice == choice, move || {
            state.update(|import| {
                at(&mut Rc::make_mut(import).arrivals, index, |arrival| arrival.choice = choice)
            })
        })
    };
    let choices = [
        (Choice::Update, "Update mine"),
        (Choice::Add, "Keep both"),
        (Choice::Skip, "Keep only mine"),
    ];
    let dated = |whose: &str, record: &Record| {
        if record.time() == 0 {
            format!("{whose}, undated")
        } else {
            format!("{whose}, {}", device::date(record.time()))
        }
    };
    let reopened = match (destination, held.character().zip(arrival.record.character())) {
        (Destination::Table(id), Some((before, after))) => {
            attempts::reopened(&app::read(|library| {
                library.reopened(Place::Table(id), before, after)
            }))
        }
        _ => None,
    };
    let second_seat = "If this is the same character, update: a second seat has none of your notes or their failed attempts.";
    item.maybe(
        arrival.superseded.then(|| p("hint", "Another version is above. It counts as yours here.")),
    )
    .child(changes::table(
        &dated("Yours", held),
        &dated("Incoming", &arrival.record),
        &arrival.changes(),
    ))
    .maybe(reopened)
    .maybe(
        (arrival.standing == Standing::Renamed && *destination != Destination::Library)
            .then(|| note("", second_seat)),
    )
    .maybe(
        (arrival.choice == Choice::Update)
            .then(|| p("hint", "The version that you hold now goes to the bin.")),
    )
    .child(
        el("fieldset", "chips")
            .child(el("legend", "unseen").text(arrival.record.title()))
            .children(choices.into_iter().skip(usize::from(arrival.superseded)).map(option)),
    )
}

fn apply(destination: &Destination, import: &Import) {
    let applied = app::write(|library| match destination {
        Destination::Library => library.import(import),
        Destination::Table(id) => library.seat(id, import),
    });
    if applied.is_none() {
        return;
    }
    if import.changes_anything() {
        storage::note_now(storage::LAST_IMPORT);
    }
    app::ask_to_persist();
    intake::clear();
    let home = if let Destination::Table(id) = destination {
        Route::Table(id.clone(), Tab::Party)
    } else {
        Route::Start
    };
    if app().route.get() == home {
        dialog::close()
    } else {
        home.go()
    }
    message::say(&outcome(import));
}

/// Added “Mara Voss”. Updated “Björn” and 2 more.
fn outcome(import: &Import) -> String {
    let sentence = |(choice, verb)| {
        let mut chosen = import.arrivals.iter().filter(|arrival| arrival.choice == choice);
        let first = chosen.next()?.record.title();
        Some(match chosen.count() {
            0 => format!("{verb} “{first}”.  "),
            more => format!("{verb} “{first}” and {more} more. "),
        })
    };
    match [(Choice::Add, "Added"), (Choice::Update, "Updated")]
        .into_iter()
        .filter_map(sentence)
        .collect::<String>()
    {
        text if text.is_empty() && import.changes_anything() => "Restored.".to_owned(),
        text if text.is_empty() => "Nothing changed.".to_owned(),
        text => text,
    }
}
