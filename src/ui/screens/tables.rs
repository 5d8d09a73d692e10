//! The GM's list of tables.

use super::demo::DemoTables;
use crate::{
    format::Kind,
    library::Destination,
    model::Table,
    rules::game::Settings,
    ui::{
        import::ImportForm,
        prelude::*,
        records::{RecordList, create},
    },
};

#[component]
pub fn TablesScreen() -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let new_button = move |&game: &Game| {
        let start = move || {
            if let Some(place) = create(store, Table::new(Settings::new(game)).into()) {
                router.go(Route::editing(place));
            }
        };
        view! {
            <Button class="button primary" icon=lucide::LuPlus on_press=start>
                {format!("New {} table", game.name())}
            </Button>
        }
    };
    view! {
        <div class="stack">
            <ScreenTitle text="Tables" />
            <p class="lead">
                "For the GM: invite players with one link, see who should roll, and know the odds before they do."
            </p>
            <div class="actions">{Game::ALL.iter().map(new_button).collect_view()}</div>
            <RecordList
                kind=Kind::Table
                empty_text="No tables yet. Make one, then send its link to your players."
            />
            <DemoTables />
            <Card title="Import a table">
                <ImportForm destination=Destination::Library />
            </Card>
        </div>
    }
}
