//! The demo tables, which a new GM can run at once.

use crate::ui::{prelude::*, route::Tab};

#[component]
pub fn DemoTables() -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let button = move |&game: &Game| {
        let run = move || {
            store.ask_to_persist();
            if let Some(id) = store.request(|library| library.create_demo(game)) {
                router.go(Route::Table(id, Tab::Run));
            }
        };
        view! {
            <Button icon=lucide::LuPlay on_press=run>
                {format!("{} demo table", game.name())}
            </Button>
        }
    };
    view! {
        <Card title="For the GM">
            <p class="hint">
                "Each comes with four pre-made heroes, NPCs to fight, and a challenge that is ready to roll."
            </p>
            <div class="actions">{Game::ALL.iter().map(button).collect_view()}</div>
        </Card>
    }
}
