//! The start page, below the part that index.html shows while the app loads.

use super::{DeadEnd, backup::BackupReminder, demo::DemoTables};
use crate::{
    browser::page,
    format::{Kind, examples},
    library::Destination,
    model::Document,
    ui::{
        prelude::*,
        records::{RecordButton, RecordList, create},
        transfer::ImportForm,
    },
};

#[component]
pub fn StartScreen() -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let has = move |kind| store.watch_lists(|library| library.count(kind)) != 0;
    document().set_title("Skillwright");
    page::find(".hero h1").iter().for_each(page::focus);
    // Someone who has characters came for them, so the welcome makes room.
    Effect::new(move || {
        page::mark("data-library", if has(Kind::Character) { "used" } else { "empty" })
    });
    let example = move |record: Document| {
        let model = record.clone();
        let take = move || {
            create(store, model.clone()).into_iter().for_each(|place| router.go(Route::of(place)))
        };
        view! { <RecordButton record on_press=take /> }
    };
    view! {
        <div class="stack">
            <h2>"My characters"</h2>
            <RecordList
                kind=Kind::Character
                otherwise="No characters yet. Start a new one above, or take an example."
            />
            <Show when=move || has(Kind::Table)>
                <h2>"My tables"</h2>
                <RecordList kind=Kind::Table />
            </Show>
            <BackupReminder />
            <h2>"Ready-made examples"</h2>
            <ul class="tiles">{examples::all().into_iter().map(example).collect_view()}</ul>
            <div class="actions">
                {Game::ALL.iter().map(|&game| view! { <HowToPlay game /> }).collect_view()}
            </div>
            <DemoTables />
            <Card title="Bring something in">
                <ImportForm destination=Destination::Library />
            </Card>
        </div>
    }
}

/// Takes the first example, and moves on to it.
#[component]
pub fn FirstExample() -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let library_error = RwSignal::new(None);
    Effect::new(move || {
        untrack(|| {
            store.ask_to_persist();
            match examples::all()
                .into_iter()
                .next()
                .map(|example| store.change(|library| library.create(example, "")))
            {
                Some(Ok(place)) => router.replace(Route::of(place)),
                other => library_error.set(other.and_then(Result::err)),
            }
        });
    });
    move || {
        library_error.get().map(|library_error| view! { <DeadEnd title="The example was not added" cause=library_error.to_string() /> })
    }
}
