//! What the attacks that a group made in one go came to.

use crate::{play::Roll, rules::id::RollId, ui::prelude::*, wording};

/// `rolls` are in the order in which they were made.
#[component]
pub fn GroupResult(rolls: Memo<Vec<Arc<Roll>>>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let any = move |test: fn(&Roll) -> bool| rolls.read().iter().any(|roll| test(roll));
    let ids = move || rolls.read().iter().map(|roll| roll.id.clone()).collect::<Vec<RollId>>();
    let is_halved = move || !any(|roll| roll.can_be_halved() && !roll.is_halved());
    let apply = move || _ = play.try_edit(|state, _| state.apply_all(&ids()));
    let halve = move || _ = play.try_edit(|state, _| state.set_all_halved(&ids(), !is_halved()));
    let undo = move || {
        play.try_edit(|state, _| match any(Roll::stands) {
            true => state.strike_all(&ids()),
            false => state.restore_all(&ids()),
        });
    };
    let result = Memo::new(move |_| wording::group::result(&rolls.read()));
    let lines = move || {
        let line = |roll: &Arc<Roll>| view! { <p>{wording::roll::line(roll)}</p> };
        rolls.read().iter().map(line).collect_view()
    };
    view! {
        <div class="aftermath">
            <p>{move || result.get().targets}</p>
            <Show when=move || any(Roll::is_pending)>
                <Button class="button primary" on_press=apply>
                    "Apply all"
                </Button>
            </Show>
            <Show when=move || any(Roll::can_be_halved)>
                <Chip text="Half" pressed=is_halved on_press=halve />
            </Show>
            <Button on_press=undo>{move || if any(Roll::stands) { "Undo" } else { "Redo" }}</Button>
        </div>
        <div class="result rolled" class:struck=move || !any(Roll::stands)>
            <DialogButton
                class="outcome"
                title=move || result.get().context
                content=move || view! { <div class="stack">{lines}</div> }
            >
                <span class="verdict">{move || result.get().verdict}</span>
                " "
                <strong class="upshot">{move || result.get().damage}</strong>
                " "
                <span class="detail">{move || result.get().context} " · " <u>"how"</u></span>
            </DialogButton>
        </div>
    }
}
