//! The start page, below the part that index.html shows while the app loads.

use super::{ErrorScreen, backup::BackupReminder, demo::DemoTables};
use crate::{
    browser::page,
    format::{Kind, examples},
    library::Destination,
    model::Document,
    ui::{
        import::ImportForm,
        prelude::*,
        records::{RecordButton, RecordList, create},
        tab_title::TabTitle,
    },
};

#[component]
pub fn StartScreen() -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let has_any = move |kind| store.watch_lists(|library| library.count(kind)) != 0;
    expect_context::<TabTitle>().screen.set(String::new());
    if let Some(heading) = page::find(".hero h1") {
        page::focus(&heading);
    }
    // Once there are characters to list, the stylesheet shrinks the welcome to make room for them.
    Effect::new(move || {
        page::set_root_attribute(
            "data-library",
            if store.watch_lists(|library| !library.characters().is_empty()) {
                "used"
            } else {
                "empty"
            },
        )
    });
    let example = move |record: Document| {
        let template = record.clone();
        let take = move || {
            if let Some(place) = create(store, template.clone()) {
                router.go(Route::of(place));
            }
        };
        view! { <RecordButton record on_press=take /> }
    };
    view! {
        <div class="stack">
            <h2>"My characters"</h2>
            <RecordList
                kind=Kind::Character
                empty_text="No characters yet. Start a new one above, or take an example."
            />
            <Show when=move || has_any(Kind::Table)>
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
            <Card title="Import">
                <ImportForm destination=Destination::Library />
            </Card>
        </div>
    }
}

/// Adds the first example to the library, and opens it.
#[component]
pub fn FirstExample() -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let failure = RwSignal::new(None);
    let add_and_open = move || {
        let Some(example) = examples::all().into_iter().next() else { return };
        store.ask_to_persist();
        match store.change(|library| library.create(example, "")) {
            Ok(place) => router.replace(Route::of(place)),
            Err(error) => failure.set(Some(error.to_string())),
        }
    };
    // In an effect, since the route must not change while its own screen is being built.
    Effect::new(move || untrack(add_and_open));
    move || {
        failure.get().map(|cause| view! { <ErrorScreen title="The example was not added" cause /> })
    }
}
