//! The failed checks that may not be tried again.

use crate::{
    play::{Action, Actor, FailedTask, FailedTaskState},
    rules::{atomic::either, id::RollId},
    ui::{prelude::*, route::Tab},
};

/// The older ones are folded away.
const UNFOLDED: usize = 5;

#[component]
pub fn Attempts(#[prop(into)] actors: Signal<Vec<Actor>>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let all = Memo::new(move |_| play.play_log.read().failed_tasks(&actors.read()));
    let (shown, query) = (RwSignal::new(UNFOLDED), RwSignal::new(String::new()));
    let failed_tasks = Memo::new(move |_| {
        all.get().into_iter().filter(|each| each.matches(&query.read())).collect::<Vec<_>>()
    });
    let latest = move || failed_tasks.get().into_iter().take(shown.get());
    let row = move |first: FailedTask| {
        let attempts = first.attempts.clone();
        let task = last_known(first, move || {
            failed_tasks.read().iter().find(|each| each.attempts == attempts).cloned()
        });
        view! { <FailedTaskRow task /> }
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
                    <p class="hint" hidden=move || !failed_tasks.read().is_empty()>
                        "No failed attempt has those words."
                    </p>
                </Show>
                <ul class="rows">
                    <For each=latest key=|task| task.attempts.clone() children=row />
                </ul>
                <ShowMore
                    shown
                    total=move || failed_tasks.read().len()
                    text="Show older attempts"
                />
            </Card>
        </Show>
    }
}

#[component]
fn FailedTaskRow(task: Memo<FailedTask>) -> impl IntoView {
    let store = expect_context::<Store>();
    let play = expect_context::<PlayContext>();
    let messages = expect_context::<Messages>();
    let router = expect_context::<Router>();
    let words = move || match task.read().state {
        FailedTaskState::Closed => ("failed", "Situation changed"),
        FailedTaskState::Trained => ("reopened by training", "Forget"),
        FailedTaskState::Unjudged(_) => ("waits for a verdict", "Forget"),
    };
    let who = move || if play.is_table() { task.get().who } else { String::new() };
    let label = move |verb| format!("{verb}: {}", joined(&[&who(), &task.read().name], " · "));
    let reopen = move || {
        let (FailedTask { name, attempts, .. }, place) = (task.get(), play.place());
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
        let task = task.get();
        play.call(|calling| calling.retry(&task));
        play.place()
            .table()
            .into_iter()
            .for_each(|table| router.go(Route::Table(table.clone(), Tab::Run)));
    };
    let next_step = move || match task.get().state {
        FailedTaskState::Unjudged(roll) => view! { <Marks roll /> }.into_any(),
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
                title=move || task.get().name
                detail=move || joined(&[&who(), &either(&task.read().skills), words().0], " · ")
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
    let play = expect_context::<PlayContext>();
    [("Passed", true), ("Failed", false)].map(|(verb, passed)| {
        let action = Action::Marked { roll: roll.clone(), passed };
        view! { <Button on_press=move || _ = play.act(&action)>{verb}</Button> }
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
