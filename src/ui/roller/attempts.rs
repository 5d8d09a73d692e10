//! The failed checks that may not be tried again.

use crate::{
    play::{Action, Actor, Occasion, OccasionState},
    rules::{atomic::either, id::RollId},
    ui::{prelude::*, route::Tab},
};

/// The older ones are folded away.
const UNFOLDED: usize = 5;

#[component]
pub fn Attempts(#[prop(into)] actors: Signal<Vec<Actor>>) -> impl IntoView {
    let here = expect_context::<Here>();
    let all = Memo::new(move |_| here.evening.read().occasions(&actors.read()));
    let (shown, query) = (RwSignal::new(UNFOLDED), RwSignal::new(String::new()));
    let occasions = Memo::new(move |_| {
        all.get().into_iter().filter(|each| each.matches(&query.read())).collect::<Vec<_>>()
    });
    let latest = move || occasions.get().into_iter().take(shown.get());
    let row = move |first: Occasion| {
        let attempts = first.attempts.clone();
        let occasion = last_known(first, move || {
            occasions.read().iter().find(|each| each.attempts == attempts).cloned()
        });
        view! { <OccasionRow occasion /> }
    };
    view! {
        <Show when=move || !all.read().is_empty()>
            <Card title="One chance only">
                <Show when=move || all.read().len().gt(&UNFOLDED) || !query.read().is_empty()>
                    <TextField
                        label="Search failed attempts"
                        kind="search"
                        value=query
                        on_change=move |typed| query.set(typed)
                    />
                    <p class="hint" hidden=move || !occasions.read().is_empty()>
                        "No failed attempt has those words."
                    </p>
                </Show>
                <ul class="rows">
                    <For each=latest key=|occasion| occasion.attempts.clone() children=row />
                </ul>
                <ShowMore shown total=move || occasions.read().len() text="Show older attempts" />
            </Card>
        </Show>
    }
}

#[component]
fn OccasionRow(occasion: Memo<Occasion>) -> impl IntoView {
    let store = expect_context::<Store>();
    let here = expect_context::<Here>();
    let messages = expect_context::<Messages>();
    let router = expect_context::<Router>();
    let words = move || match occasion.read().state {
        OccasionState::Closed => ("failed", "Situation changed"),
        OccasionState::Trained => ("reopened by training", "Forget"),
        OccasionState::Unjudged(_) => ("waits for a verdict", "Forget"),
    };
    let who = move || if here.is_table() { occasion.get().who } else { String::new() };
    let label = move |verb| format!("{verb}: {}", joined(&[&who(), &occasion.read().name], " · "));
    let reopen = move || {
        let (Occasion { name, attempts, .. }, place) = (occasion.get(), here.place());
        let set = move |changed| {
            store.request(|library| {
                library.act(&place, &Action::Reopened { attempts: attempts.clone(), changed })
            })
        };
        if set(true).is_some() {
            messages
                .offer(format!("“{name}” can be tried again."), "Undo", move || _ = set(false));
        }
    };
    let retry = move || {
        let occasion = occasion.get();
        here.call(|calling| calling.retry(&occasion));
        here.place()
            .table()
            .into_iter()
            .for_each(|table| router.go(Route::Table(table.clone(), Tab::Run)));
    };
    let next_step = move || match occasion.get().state {
        OccasionState::Unjudged(roll) => view! { <Marks roll /> }.into_any(),
        _ => view! {
            <Button label=move || label("Try again") on_press=retry>
                "Try again"
            </Button>
        }
        .into_any(),
    };
    view! {
        <li class="row">
            <Titled
                title=move || occasion.get().name
                detail=move || joined(
                    &[&who(), &either(&occasion.read().skills), words().0],
                    " · ",
                )
            />
            <div class="chips">
                {next_step} <Button label=move || label(words().1) on_press=reopen>
                    {move || words().1}
                </Button>
            </div>
        </li>
    }
}

/// Says how a roll with no target went.
#[component]
pub fn Marks(roll: RollId) -> impl IntoView {
    let here = expect_context::<Here>();
    [("Passed", true), ("Failed", false)].map(|(verb, passed)| {
        let action = Action::Marked { roll: roll.clone(), passed };
        view! { <Button on_press=move || _ = here.act(&action)>{verb}</Button> }
    })
}

/// Says which failed checks training has reopened, if any.
#[component]
pub fn Reopened(#[prop(into)] names: Signal<Vec<String>>) -> impl IntoView {
    view! {
        <Show when=move || !names.read().is_empty()>
            <Note
                tone="good"
                text=move || format!("Training has reopened: {}.", names.read().join("; "))
            />
        </Show>
    }
}
