//! Turn Time challenges: those that are prepared, and the one that is running.

mod draft;
mod editor;
mod running;
mod steps;

use super::open::OpenTable;
use crate::{play::Challenge, rules::id::ChallengeId, ui::prelude::*};
use editor::ChallengeEditor;
use running::Running;

#[component]
pub fn ChallengePanel() -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let challenges = Memo::new(move |_| open.table.read().challenges.clone());
    let editing = RwSignal::new(None::<ChallengeId>);
    let edited = Memo::new(move |_| {
        challenges.get().into_iter().find(|each| Some(&each.id) == editing.read().as_ref())
    });
    // One that was left blank by a reload serves again.
    let new = move || {
        let blank =
            challenges.get().into_iter().find(|each| each.is_blank()).map(|blank| blank.id.clone());
        editing.set(blank.or_else(|| {
            open.request(|library, id| library.add_challenge(id, &Challenge::new("new".into())))
        }));
    };
    let prepared = move |first: Arc<Challenge>| {
        let id = first.id.clone();
        let challenge =
            last_known(first, move || challenges.get().into_iter().find(|each| each.id == id));
        view! { <Prepared challenge editing /> }
    };
    view! {
        <section class="challenge" aria-label="Challenge">
            <For each=move || open.running.get() key=|challenge| challenge.id.clone() let:first>
                <Running challenge=last_known(first, move || open.running.get()) editing />
            </For>
            <Show when=move || open.running.read().is_none()>
                <h2>"Challenges"</h2>
                <p class="hint">
                    "A series of checks with stakes. Type its steps ahead and see the odds, or just call a check."
                </p>
                <ul class="step-list">
                    <For
                        each=move || {
                            challenges.get().into_iter().rev().filter(|each| !each.is_blank())
                        }
                        key=|each| each.id.clone()
                        children=prepared
                    />
                </ul>
            </Show>
            <Button icon=lucide::LuPlus on_press=new>
                "New challenge"
            </Button>
            <For each=move || edited.get() key=|challenge| challenge.id.clone() let:first>
                <ChallengeEditor
                    challenge=last_known(first, move || edited.get())
                    on_close=move || editing.set(None)
                />
            </For>
        </section>
    }
}

#[component]
fn Prepared(
    challenge: Memo<Arc<Challenge>>,
    editing: RwSignal<Option<ChallengeId>>,
) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let id = move || challenge.get().id.clone();
    let title = move || challenge.read().title().to_owned();
    let is_over = move || challenge.read().progress().ending.is_some();
    let (verb, detail) = (
        move || match () {
            () if is_over() => "Replay",
            () if challenge.read().results.is_empty() => "Begin",
            () => "Resume",
        },
        move || match challenge.get() {
            fresh if fresh.results.is_empty() => count(fresh.steps.len(), "step"),
            begun => begun.progress().to_string(),
        },
    );
    let run = move || {
        let (own, again) = (id(), is_over());
        open.request(|library, table| library.run_challenge(table, &own, again));
    };
    view! {
        <li class="row">
            <Button
                class="pick"
                on_press=move || editing.set(Some(id()))
                attr:aria-haspopup="dialog"
            >
                <Titled title detail />
            </Button>
            <IconButton
                icon=lucide::LuPlay
                label=move || format!("{} {}", verb(), title())
                on_press=run
            />
        </li>
    }
}
