//! A challenge under way: its two tracks, its odds, its steps and how it ends.

use crate::{
    play::{Challenge, Ending, Mark, Step},
    rules::id::ChallengeId,
    ui::{prelude::*, table::open::OpenTable},
};

#[component]
pub fn Running(
    challenge: Memo<Arc<Challenge>>,
    editing: RwSignal<Option<ChallengeId>>,
) -> impl IntoView {
    let store = expect_context::<Store>();
    let messages = expect_context::<Messages>();
    let play = expect_context::<PlayContext>();
    let open = expect_context::<OpenTable>();
    let id = StoredValue::new(challenge.get_untracked().id.clone());
    let progress = Memo::new(move |_| challenge.read().progress());
    let odds = Memo::new(move |_| {
        challenge
            .read()
            .odds(&open.cast.read())
            .map(|odds| format!("{odds} from here"))
            .unwrap_or_default()
    });
    let next =
        Memo::new(move |_| challenge.read().step_after(&play.calling.read().check.id).cloned());
    let go_on =
        move || next.get().into_iter().for_each(|step| play.call(|calling| calling.take_up(&step)));
    let tally = move || {
        view! {
            <p class="tally" role="status">
                {move || progress.get().to_string()}
            </p>
        }
    };
    let is_over = Memo::new(move |_| {
        let is_through = challenge.with(|challenge| {
            !challenge.results.is_empty() && challenge.remaining().next().is_none()
        });
        progress.get().ending.is_some() || is_through
    });
    let again = move || {
        let (table, before) = (open.id(), challenge.get());
        open.request(|library, table| library.run_challenge(table, &before.id, true));
        messages.offer("Its results are cleared.", "Undo", move || {
            store.request(|library| {
                library.edit_table(&table, |table| {
                    table.change_challenge(&before.id, |own| own.clone_from(&before))
                })
            });
        });
    };
    view! {
        <div class="row">
            <h2 class="titled" dir="auto">
                {move || challenge.read().title().to_owned()}
            </h2>
            <IconButton
                icon=lucide::LuPencil
                label="Edit the challenge"
                on_press=move || editing.set(Some(id.get_value()))
            />
        </div>
        <Show when=move || challenge.read().to_win.is_some() fallback=tally>
            <Track
                tone="pass"
                marks=move || progress.get().passed
                goal=move || challenge.read().to_win
                noun="successes"
            />
            <Track
                tone="fail"
                marks=move || progress.get().failed
                goal=move || challenge.read().to_lose
                noun="failures"
            />
            <p
                class="ending"
                role="status"
                data-tone=move || {
                    progress
                        .get()
                        .ending
                        .map(|ending| if ending == Ending::Won { "pass" } else { "fail" })
                }
            >
                {move || {
                    progress
                        .get()
                        .ending
                        .map_or_else(|| odds.get(), |ending| ending.name().to_owned())
                }}
            </p>
        </Show>
        <ol class="step-list" aria-label="Steps">
            <For each=move || challenge.read().steps.clone() key=|step| step.id.clone() let:first>
                <StepButton challenge first editing />
            </For>
        </ol>
        <div class="row ends">
            <Stepper
                label="Round"
                range=limits::ROUND
                value=move || challenge.read().round
                on_change=move |round| {
                    open.edit(|table| {
                        table.change_challenge(&id.get_value(), |own| own.round = round)
                    })
                }
            />
            <Button
                class="button primary grows"
                idle=move || next.read().is_none() || progress.get().ending.is_some()
                on_press=go_on
            >
                "Next"
            </Button>
        </div>
        <div class="row">
            <Button class="button grows" on_press=move || open.edit(|table| table.running = None)>
                {move || if is_over.get() { "Finish" } else { "Set aside" }}
            </Button>
            <Button
                class="button grows"
                idle=move || challenge.read().results.is_empty()
                on_press=again
            >
                "Play again"
            </Button>
        </div>
    }
}

/// Successes are round and failures square, so that colour is not all that tells them apart.
#[component]
fn Track(
    tone: &'static str,
    noun: &'static str,
    #[prop(into)] marks: Signal<i32>,
    #[prop(into)] goal: Signal<Option<i32>>,
) -> impl IntoView {
    let words = move || match goal.get() {
        Some(goal) => format!("{} of {goal} {noun}", marks.get()),
        None => format!("{noun}: {}", marks.get()),
    };
    view! {
        <p class="pips" data-tone=tone>
            <For each=move || 0..goal.get().unwrap_or(marks.get()) key=|index| *index let:index>
                <i class:filled=move || marks.get().gt(&index)></i>
            </For>
            <span class="detail">{words}</span>
        </p>
    }
}

#[component]
fn StepButton(
    challenge: Memo<Arc<Challenge>>,
    first: Step,
    editing: RwSignal<Option<ChallengeId>>,
) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let id = StoredValue::new(first.id.clone());
    let step = last_known(first, move || challenge.read().step(&id.get_value()).cloned());
    let is_current = Memo::new(move |_| play.calling.read().check.id == id.get_value());
    let verdict = Memo::new(move |_| challenge.read().verdict_on(&id.get_value()));
    let icon = move || match verdict.get() {
        _ if !step.read().is_read() => lucide::LuTriangleAlert,
        Some(true) => lucide::LuCheck,
        Some(false) => lucide::LuX,
        None if is_current.get() => lucide::LuPlay,
        None => lucide::LuCircleDashed,
    };
    let detail = Memo::new(move |_| {
        let times = |mark: Mark| match challenge.read().times(&id.get_value(), mark) {
            0 => String::new(),
            times => format!("{times} {}", mark.name().to_lowercase()),
        };
        match step.get() {
            unread if !unread.is_read() => "Not read, so it is skipped".to_owned(),
            step => joined(
                &[
                    &if step.name.is_empty() { String::new() } else { step.summary() },
                    &times(Mark::Passed),
                    &times(Mark::Failed),
                ],
                " · ",
            ),
        }
    });
    let press = move || match step.get() {
        step if step.is_read() => play.call(|calling| calling.take_up(&step)),
        _ => editing.set(Some(challenge.get().id.clone())),
    };
    view! {
        <li data-tone=move || verdict.get().map(|passed| if passed { "pass" } else { "fail" })>
            <Button class="pick" pressed=is_current on_press=press>
                {move || view! { <Icon icon=icon() /> }}
                <Titled title=move || step.read().title() detail />
            </Button>
        </li>
    }
}
