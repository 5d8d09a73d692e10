//! The log of rolls, in which a mistaken one can be struck out and stays visible.

use super::odds::tone;
use crate::{
    browser::device,
    library::log_length,
    play::{Action, Roll},
    ui::prelude::*,
};

#[component]
pub fn RollLog() -> impl IntoView {
    let here = expect_context::<Here>();
    let shown = RwSignal::new(5);
    let total = Memo::new(move |_| here.evening.read().rolls.len());
    let latest =
        move || here.evening.read().rolls.iter().take(shown.get()).cloned().collect::<Vec<_>>();
    let entry = move |first: Arc<Roll>| {
        let id = first.id.clone();
        view! { <LogEntry roll=last_known(first, move || here.evening.read().roll(&id).cloned()) /> }
    };
    let footnote = move || match total.get() {
        0 => "Nothing rolled yet.".to_owned(),
        _ => format!("The last {} rolls are kept.", log_length(&here.place())),
    };
    view! {
        <ol class="log" aria-label="Rolls">
            <For each=latest key=|roll| roll.id.clone() children=entry />
        </ol>
        <ShowMore shown total text="Show older rolls" />
        <p class="hint">{footnote}</p>
    }
}

#[component]
fn LogEntry(roll: Memo<Arc<Roll>>) -> impl IntoView {
    let here = expect_context::<Here>();
    let struck = move || roll.read().struck;
    let strike =
        move || _ = here.act(&Action::Struck { roll: roll.get().id.clone(), struck: !struck() });
    view! {
        <li class:struck=struck data-tone=move || tone(roll.read().outcome)>
            <strong class="total">{move || plain(roll.read().total())}</strong>
            " "
            <div>
                <p>
                    <span class="verdict">{move || roll.read().verdict()}</span>
                    " "
                    {move || roll.read().context()}
                </p>
                <p class="detail notes">{move || roll.read().arithmetic().join("\n")}</p>
                <p class="detail">
                    {move || {
                        device::date(roll.read().at) + if struck() { " · struck out" } else { "" }
                    }}
                </p>
            </div>
            <Button
                class="button quiet square"
                icon=lucide::LuBan
                label=move || format!("Strike out {}", roll.read().matchup())
                pressed=struck
                on_press=strike
            />
        </li>
    }
}
