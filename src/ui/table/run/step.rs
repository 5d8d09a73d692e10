//! Who rolls the step that is being called, how it stands, and closing or reopening it.

use crate::{
    play::{CallState, Challenge, Rollers, Step},
    ui::prelude::*,
    wording,
};

/// For a challenge that has a goal. It stays during a check on the side, so that nothing moves.
#[component]
pub fn StepControls(challenge: Memo<Arc<Challenge>>, step: Memo<Option<Step>>) -> impl IntoView {
    let status = Memo::new(move |_| match &*step.read() {
        Some(step) => wording::challenge::step_status(&challenge.read(), step),
        None => "This check is not part of the challenge.".to_owned(),
    });
    view! {
        <div class="step-controls">
            <p class="detail" role="status">
                {status}
            </p>
            <div class="row">
                <IfSome value=move || step.get() let:step>
                    <StepButtons challenge step />
                </IfSome>
            </div>
        </div>
    }
}

#[component]
fn StepButtons(challenge: Memo<Arc<Challenge>>, step: Memo<Step>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let messages = expect_context::<Messages>();
    let is_closed = Memo::new(move |_| play.call.read().state == CallState::Closed);
    let has_results = Memo::new(move |_| !challenge.read().results_on(&step.read().id).is_empty());
    let set_rollers = move |is_everyone: bool| {
        let rollers = if is_everyone { Rollers::Everyone } else { Rollers::One };
        play.edit(|state| state.set_rollers(rollers));
    };
    let reopen = move || {
        let (before, step) = (challenge.get(), step.get());
        play.try_edit(|state, sources| {
            state.reopen_step(sources.new_id());
            Ok(())
        });
        let undo = play.undo_action(move |state, _| {
            state.undo_reopen_step(&before, &step.id);
            Ok(())
        });
        messages.offer("The step's results are cleared.", "Undo", undo);
    };
    let while_open = move || {
        view! {
            <Checkbox
                text="Everyone rolls"
                checked=move || step.read().rollers == Rollers::Everyone
                on_change=set_rollers
            />
            <Button
                idle=move || !has_results.get()
                on_press=move || _ = play.try_edit(|state, _| state.close_step())
            >
                "Close the step"
            </Button>
        }
    };
    view! {
        <Show when=is_closed fallback=while_open>
            <Button icon=lucide::LuRotateCcw idle=move || !has_results.get() on_press=reopen>
                "Reopen the step"
            </Button>
        </Show>
    }
}
