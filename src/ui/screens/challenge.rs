//! Another GM's challenge, to add to a table of one's own.

use crate::{
    format::{Kind, link::SharedChallenge},
    model::{Document, Table},
    play::{Place, Step},
    rules::{game::Settings, id::TableId},
    ui::{prelude::*, records::create, route::Tab},
};

#[component]
pub fn ChallengeScreen(shared: SharedChallenge) -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let game = shared.game;
    let challenge = shared.challenge.clone();
    let shared = StoredValue::new(shared);
    let add_to = move |id: TableId| {
        let added =
            store.request(|library| library.add_challenge(&id, &shared.read_value().challenge));
        if added.is_some() {
            router.go(Route::Table(id, Tab::Run));
        }
    };
    let start_table = move || {
        if let Some(Place::Table(id)) = create(store, Table::new(Settings::new(game)).into()) {
            add_to(id);
        }
    };
    let table_button = move |table: Document| {
        let text = format!("Add to {}", table.title());
        view! {
            <Button icon=lucide::LuUsers on_press=move || add_to(table.id().into())>
                {text}
            </Button>
        }
    };
    let tables = store
        .peek(|library| library.list(Kind::Table))
        .into_iter()
        .filter(|table| table.game() == game);
    let step = |step: &Step| {
        view! {
            <li>
                <Titled title=step.line() detail=step.notes.clone() />
            </li>
        }
    };
    let goal = |number: Option<i32>, end: &str| {
        number.map(|number| format!("{number} to {end}")).unwrap_or_default()
    };
    let about = joined(
        &[
            &format!("A challenge for {}", game.title()),
            &goal(challenge.to_win, "win"),
            &goal(challenge.to_lose, "lose"),
        ],
        " · ",
    );
    let steps = challenge.steps.iter().map(step).collect_view();
    view! {
        <div class="stack narrow">
            <header class="banner">
                <EmblemBadge icon=lucide::LuListChecks />
                <div class="banner-title">
                    <ScreenTitle text=challenge.title().to_owned() />
                    <p>{about}</p>
                </div>
            </header>
            <div class="menu">
                {tables.map(table_button).collect_view()}
                <Button icon=lucide::LuPlus on_press=start_table>
                    "Start a table with it"
                </Button>
            </div>
            <Card title="Steps">
                <ol class="rows">{steps}</ol>
            </Card>
        </div>
    }
}
