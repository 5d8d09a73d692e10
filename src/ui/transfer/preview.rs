//! What an import would do, with a choice for each record that is held already.

use super::intake;
use crate::{
    browser::device,
    document::{file::File, link::Link, paste::Pasted},
    library::{Arrival, Choice, Destination, Import, Imported, Refusal, Standing},
    ui::{
        controls::{changes, choices::radio},
        prelude::*,
        records,
        roller::attempts,
    },
};

pub fn open(destination: Destination, pasted: Pasted) {
    if let (Destination::Library, [only], [], []) =
        (&destination, &pasted.links[..], &pasted.files[..], &pasted.broken[..])
    {
        return Route::Link(only.token()).go();
    }
    let (file, others) = pasted.sorted();
    let broken = pasted.broken.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    if let Err(cause) = file.check_counts() {
        return message::fail(&format!("Nothing was imported. {cause}"));
    }
    if file == File::default() && others.is_empty() {
        return message::fail(&format!(
            "Nothing was imported. {}",
            crate::rules::names::or(&broken, "There is no character or table in that.")
        ));
    }
    let Some(import) = app::write(|library| library.preview(&destination, Arc::new(file))) else {
        return;
    };
    dialog::open("Preview", move || {
        let other = |other: &Link| link("button", &Route::Link(other.token())).text(&other.title());
        nothing()
            .maybe((!broken.is_empty()).then(|| note("bad", &broken).attr("role", "alert")))
            .child(div("menu").children(others.iter().map(other)))
            .child(view(import.clone(), true))
    });
}

/// With `name_new`, records that are not held yet are listed too.
pub fn view(import: Import, name_new: bool) -> View {
    if import.arrivals.is_empty() && !import.adds() {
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
        let verb = if import.destination == Destination::Library {
            "Add to my library"
        } else {
            "Add to the party"
        };
        let extras = Imported::count_of(&import.extras);
        nothing()
            .child(
                el("ul", "arrivals")
                    .children(shown.map(|(index, each)| arrival(state, index, each))),
            )
            .maybe((!extras.is_empty()).then(|| p("hint", &format!("Also: {extras}."))))
            .child(div("actions pinned").child(button("primary", verb, move || apply(state))))
    })
}

fn arrival(state: State<Rc<Import>>, index: usize, arrival: &Arrival) -> View {
    let tone = if matches!(arrival.standing, Standing::Older | Standing::BothChanged) {
        "bad"
    } else {
        ""
    };
    let item = records::tile(&arrival.incoming).child(
        div("tile-main")
            .child(records::face(&arrival.incoming))
            .child(badge(tone, arrival.standing.name())),
    );
    let Some(held) = &arrival.held else { return item };
    let change = move |change: &dyn Fn(&mut Arrival)| {
        state.update(|import| at(&mut Rc::make_mut(import).arrivals, index, change))
    };
    let option = |(choice, text): (Choice, &str)| {
        radio(&format!("choice-{index}"), text, arrival.choice == Some(choice), move || {
            change(&|arrival| arrival.choice = Some(choice))
        })
    };
    let dated = |whose: &str, record: &Authored| match record.edited() {
        0 => whose.to_owned(),
        time => format!("{whose}, {}", device::date(time)),
    };
    let reopened =
        match (&state.get().destination, held.character().zip(arrival.incoming.character())) {
            (Destination::Table(id), Some((before, after))) => attempts::reopened(
                &app::read(|library| library.evening(&Place::Table(id.clone())))
                    .reopened(&before.actor(), &after.actor()),
            ),
            _ => None,
        };
    let (built, played) = (arrival.changes(), arrival.play_changes());
    item.maybe(
        arrival.rival.then(|| p("hint", "Another version is above. It counts as yours here.")),
    )
    .maybe((!built.is_empty()).then(|| {
        changes::table(&dated("Yours", held), &dated("Incoming", &arrival.incoming), &built)
    }))
    .maybe((!played.is_empty()).then(|| {
        nothing().child(changes::table("Yours in play", "Incoming in play", &played)).child(
            checkbox("Take their state of play", "", arrival.takes_play, move |on| {
                change(&|arrival| arrival.takes_play = on)
            }),
        )
    }))
    .maybe(reopened)
    .maybe(
        (arrival.choice == Some(Choice::Update))
            .then(|| p("hint", "The version that you hold now goes to the bin.")),
    )
    .child(
        el("fieldset", "chips")
            .child(el("legend", "unseen").text(arrival.incoming.title()))
            .children(arrival.choices().into_iter().map(option)),
    )
}

fn apply(state: State<Rc<Import>>) {
    let import = state.get();
    let applied = app::write(|library| {
        library.import(&import).inspect_err(|refusal| {
            if let (Refusal::Stale(_), Ok(again)) =
                (refusal, library.preview(&import.destination, import.source.clone()))
            {
                state.set(Rc::new(again));
            }
        })
    });
    let Some(done) = applied else { return };
    app::ask_to_persist();
    intake::clear();
    let home = match &import.destination {
        Destination::Table(id) => Route::Table(id.to_string(), Tab::Party),
        Destination::Library => Route::Start,
    };
    if app().route.get() == home {
        dialog::close()
    } else {
        home.go()
    }
    if done.falls_short() {
        message::fail(&done.to_string())
    } else {
        message::say(&done.to_string())
    }
}
