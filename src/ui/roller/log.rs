//! The log of rolls, in which a mistaken one can be struck out and stays visible.

use super::{odds::tone, result::Apply};
use crate::{
    browser::device,
    library::log_length,
    play::{Action, Roll},
    ui::prelude::*,
};

#[component]
pub fn RollLog(#[prop(default = 5)] first: usize) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let rolls = Memo::new(move |_| play.play_log.read().rolls.clone());
    let footnote = move || match rolls.read().is_empty() {
        true => "Nothing rolled yet.".to_owned(),
        false => format!("The last {} rolls are kept.", log_length(&play.place())),
    };
    view! {
        <RollList rolls first />
        <p class="hint">{footnote}</p>
    }
}

/// It shows the `first` few unasked.
#[component]
pub fn RollList(#[prop(into)] rolls: Signal<Vec<Arc<Roll>>>, first: usize) -> impl IntoView {
    let shown = RwSignal::new(first);
    let latest = move || rolls.read().iter().take(shown.get()).cloned().collect::<Vec<_>>();
    let entry = move |first: Arc<Roll>| {
        let id = first.id.clone();
        view! {
            <LogEntry roll=last_known(
                first,
                move || rolls.read().iter().find(|roll| roll.id == id).cloned(),
            ) />
        }
    };
    view! {
        <ol class="log" aria-label="Rolls">
            <For each=latest key=|roll| roll.id.clone() children=entry />
        </ol>
        <ShowMore shown total=move || rolls.read().len() text="Show older rolls" />
    }
}

#[component]
fn LogEntry(roll: Memo<Arc<Roll>>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let store = expect_context::<Store>();
    let swap = move || {
        let late = roll.get();
        store.request(|library| library.swap_in_roll(&play.place(), &late));
    };
    let struck = move || roll.read().struck;
    let strike =
        move || _ = play.act(&Action::Struck { roll: roll.get().id.clone(), struck: !struck() });
    view! {
        <li class:struck=struck data-tone=move || tone(roll.read().outcome)>
            <strong class="total">{move || roll.read().figure()}</strong>
            " "
            <div>
                {move || account(&roll.read())} <Apply roll named=true />
                <Show when=move || roll.read().can_be_swapped_in()>
                    <Button
                        label=move || format!("Swap in: {}", roll.read().context())
                        on_press=swap
                    >
                        "Swap in"
                    </Button>
                </Show>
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

fn account(roll: &Roll) -> impl IntoView + use<> {
    let flag = roll.secret.then_some("Secret").or(roll.late.then_some("Late"));
    view! {
        <p>
            <span class="verdict">{roll.verdict()}</span>
            " "
            {roll.context()}
            " "
            {flag.map(|text| view! { <Badge text /> })}
        </p>
        <p class="detail notes">{roll.arithmetic().join("\n")}</p>
        <p class="detail when">{device::date(roll.at)} {roll.struck.then_some(" · struck out")}</p>
    }
}
