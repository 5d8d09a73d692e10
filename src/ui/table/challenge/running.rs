//! A challenge under way: its two tracks, its odds, its steps and how it ends.

use crate::{
    play::{Challenge, Ending, Progress, Step, challenge::odds::chance_of_winning},
    rules::id::ChallengeId,
    ui::{prelude::*, table::open::OpenTable},
    wording,
};

/// Clears the results of `challenge` and starts it, with an Undo.
pub fn play_again(play: PlayContext, messages: Messages, challenge: Arc<Challenge>) {
    play.try_edit(|state, sources| {
        state.play_again(&challenge.id, &sources.new_id());
        Ok(())
    });
    let undo = play.undo_action(move |state, _| {
        state.undo_play_again(&challenge);
        Ok(())
    });
    messages.offer("Its results are cleared.", "Undo", undo);
}

#[component]
pub fn Running(
    challenge: Memo<Arc<Challenge>>,
    editing: RwSignal<Option<ChallengeId>>,
) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let play = expect_context::<PlayContext>();
    let open = expect_context::<OpenTable>();
    let id = StoredValue::new(challenge.get_untracked().id.clone());
    let progress = Memo::new(move |_| challenge.read().progress());
    let next_step = Memo::new(move |_| {
        let next = challenge.read().step_after(&play.call.read().check.id).cloned();
        next.filter(|_| progress.get().ending.is_none())
    });
    let call_next_step = move || {
        if let Some(step) = next_step.get() {
            play.edit_call(|call| call.call_step(&step));
        }
    };
    let tally = move || {
        view! {
            <p class="tally" role="status">
                {move || wording::challenge::progress(progress.get())}
            </p>
        }
    };
    let is_over = Memo::new(move |_| {
        let challenge = challenge.get();
        let has_no_step_left =
            !challenge.results.is_empty() && challenge.remaining().next().is_none();
        progress.get().ending.is_some() || has_no_step_left
    });
    let set_round = move |round| {
        open.edit(|table| table.change_challenge(&id.get_value(), |own| own.round = round));
    };
    view! {
        <div class="row">
            <h2 class="titled" dir="auto">
                {move || challenge.read().title().to_owned()}
            </h2>
            <Button
                class="button quiet"
                label="Edit the challenge"
                on_press=move || editing.set(Some(id.get_value()))
            >
                "Edit"
            </Button>
        </div>
        <Show when=move || challenge.read().to_win.is_some() fallback=tally>
            <Goal challenge progress />
        </Show>
        <ol class="step-list" aria-label="Steps">
            <Each items=move || challenge.read().steps.clone() key=|step| step.id.clone() let:step>
                <StepButton challenge step editing />
            </Each>
        </ol>
        <Button
            class="button primary"
            idle=move || next_step.read().is_none()
            on_press=call_next_step
        >
            "Next step"
        </Button>
        <Stepper
            label="Round"
            range=limits::ROUND
            value=move || challenge.read().round
            on_change=set_round
        />
        <div class="row">
            <Button
                class="button grows"
                on_press=move || play.edit(|state| state.log.running = None)
            >
                {move || if is_over.get() { "Finish" } else { "Set aside" }}
            </Button>
            <Button
                class="button grows"
                idle=move || challenge.read().results.is_empty()
                on_press=move || play_again(play, messages, challenge.get())
            >
                "Play again"
            </Button>
        </div>
    }
}

/// The successes and the failures so far, and the odds from here or else the ending.
#[component]
fn Goal(challenge: Memo<Arc<Challenge>>, progress: Memo<Progress>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let cast = expect_context::<OpenTable>().cast;
    let outlook = Memo::new(move |_| {
        if let Some(ending) = progress.get().ending {
            return ending.name().to_owned();
        }
        match chance_of_winning(
            &challenge.read(),
            &play.log.read(),
            &cast.read(),
            Some(&play.call.read().check),
        ) {
            Ok(chance) => format!("{} from here", wording::challenge::odds(chance)),
            Err(reason) => reason.to_string(),
        }
    });
    let tone = move || {
        progress.get().ending.map(|ending| if ending == Ending::Won { "pass" } else { "fail" })
    };
    view! {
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
        <p class="ending" role="status" data-tone=tone>
            {outlook}
        </p>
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
    let text = move || match goal.get() {
        Some(goal) => format!("{} of {goal} {noun}", marks.get()),
        None => format!("{noun}: {}", marks.get()),
    };
    view! {
        <p class="pips" data-tone=tone>
            <For each=move || 0..goal.get().unwrap_or(marks.get()) key=|index| *index let:index>
                <i class:filled=move || { index < marks.get() }></i>
            </For>
            <span class="detail">{text}</span>
        </p>
    }
}

#[component]
fn StepButton(
    challenge: Memo<Arc<Challenge>>,
    step: Memo<Step>,
    editing: RwSignal<Option<ChallengeId>>,
) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let id = StoredValue::new(step.get_untracked().id);
    let is_current = Memo::new(move |_| play.call.read().check.id == *id.read_value());
    let has_passed = Memo::new(move |_| challenge.read().has_passed(&id.read_value()));
    let icon = Memo::new(move |_| match has_passed.get() {
        _ if !step.read().is_read() => lucide::LuTriangleAlert,
        Some(true) => lucide::LuCheck,
        Some(false) => lucide::LuX,
        None if is_current.get() => lucide::LuPlay,
        None => lucide::LuCircleDashed,
    });
    let detail =
        Memo::new(move |_| wording::challenge::step_detail(&challenge.read(), &step.read()));
    let press = move || {
        let step = step.get();
        if step.is_read() {
            play.edit_call(|call| call.call_step(&step));
        } else {
            editing.set(Some(challenge.get().id.clone()));
        }
    };
    view! {
        <li data-tone=move || has_passed.get().map(|passed| if passed { "pass" } else { "fail" })>
            <Button class="pick" pressed=is_current on_press=press>
                {move || view! { <Icon icon=icon.get() /> }}
                <Titled title=move || step.read().title() detail />
            </Button>
        </li>
    }
}
