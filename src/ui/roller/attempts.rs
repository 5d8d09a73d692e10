//! The failed checks that may not be tried again.

use crate::{
    library::Sources,
    model::PlaceState,
    play::{Actor, FailedTask, FailedTaskState, Place},
    rules::{atomic::either, id::RollId},
    ui::{prelude::*, route::Tab},
};

/// The older ones are folded away.
const UNFOLDED: usize = 5;

#[component]
pub fn Attempts(#[prop(into)] actors: Signal<Vec<Actor>>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let all = Memo::new(move |_| FailedTask::all(&play.log.read(), &actors.read()));
    let (shown, query) = (RwSignal::new(UNFOLDED), RwSignal::new(String::new()));
    let failed_tasks = Memo::new(move |_| {
        all.get().into_iter().filter(|each| each.matches(&query.read())).collect::<Vec<_>>()
    });
    let latest = move || failed_tasks.get().into_iter().take(shown.get());
    view! {
        <Show when=move || !all.read().is_empty()>
            <Card title="One chance only">
                <Show when=move || { all.read().len() > UNFOLDED || !query.read().is_empty() }>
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
                    <Each items=latest key=|task| task.attempts.clone() let:task>
                        <FailedTaskRow task />
                    </Each>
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
    let play = expect_context::<PlayContext>();
    let messages = expect_context::<Messages>();
    let router = expect_context::<Router>();
    let state_text = move || match task.read().state {
        FailedTaskState::Closed => "failed",
        FailedTaskState::Trained => "can be tried again with the new points",
        FailedTaskState::Unjudged(_) => "passed or failed?",
    };
    let reopen_verb = move || match task.read().state {
        FailedTaskState::Closed => "Situation changed",
        FailedTaskState::Trained | FailedTaskState::Unjudged(_) => "Forget",
    };
    let who = move || if play.is_table() { task.get().who } else { String::new() };
    let label = move |verb| format!("{verb}: {}", joined(&[&who(), &task.read().name], " · "));
    let reopen = move || {
        let task = task.get();
        let text = format!("“{}” can be tried again.", task.name);
        let change = |state: &mut PlaceState, sources: &mut Sources| {
            state.set_situation_changed(&task, true, sources.roll_id())
        };
        if play.try_edit(change).is_none() {
            return;
        }
        let undo = play.undo_action(move |state, sources| {
            state.set_situation_changed(&task, false, sources.roll_id())
        });
        messages.offer(text, "Undo", undo);
    };
    let retry = move || {
        let task = task.get();
        play.edit(|state| state.setup.call.retry(&task, state.log.challenge()));
        if let Place::Table(table) = play.place() {
            router.go(Route::Table(table, Tab::Run));
        }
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
                detail=move || joined(&[&who(), &either(&task.read().skills), state_text()], " · ")
            />
            <div class="chips">
                {next_step} <Button label=move || label(reopen_verb()) on_press=reopen>
                    {move || reopen_verb()}
                </Button>
            </div>
        </li>
    }
}

/// Says how a roll with no target went.
#[component]
pub fn Marks(#[prop(into)] roll: Signal<RollId>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let mark = move |passed| {
        let roll = roll.get();
        play.try_edit(|state, sources| state.mark(&roll, passed, sources.roll_id()));
    };
    view! {
        <Button on_press=move || mark(true)>"Passed"</Button>
        <Button on_press=move || mark(false)>"Failed"</Button>
    }
}

/// Says which failed checks training has reopened, if any.
#[component]
pub fn Reopened(#[prop(into)] names: Signal<Vec<String>>) -> impl IntoView {
    view! {
        <Show when=move || !names.read().is_empty()>
            <Note
                tone="good"
                text=move || {
                    format!("New Skill Points allow another try at: {}.", names.read().join("; "))
                }
            />
        </Show>
    }
}
