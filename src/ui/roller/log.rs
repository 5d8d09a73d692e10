//! The log of rolls, in which a mistaken one can be struck out and stays visible.

use super::{odds::tone_of, result::Apply};
use crate::{
    browser::device,
    library::log_length,
    play::{Roll, RollStatus},
    ui::prelude::*,
    wording,
};

#[component]
pub fn RollLog(
    #[prop(default = 5)] first: usize,
    /// Says who hit whom in a line, without the sums.
    #[prop(optional)]
    brief: bool,
) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let shown = RwSignal::new(first);
    let latest =
        move || play.log.read().rolls.iter().take(shown.get()).cloned().collect::<Vec<_>>();
    let total = Memo::new(move |_| play.log.read().rolls.len());
    let footnote = move || {
        if total.get() == 0 {
            "Nothing rolled yet.".to_owned()
        } else {
            format!("The last {} rolls are kept.", log_length(&play.place()))
        }
    };
    view! {
        <LogEntries latest shown total brief />
        <p class="hint">{footnote}</p>
    }
}

/// It shows the `first` few unasked.
#[component]
pub fn RollList(#[prop(into)] rolls: Signal<Vec<Arc<Roll>>>, first: usize) -> impl IntoView {
    let shown = RwSignal::new(first);
    let latest = move || rolls.read().iter().take(shown.get()).cloned().collect::<Vec<_>>();
    view! { <LogEntries latest shown total=move || rolls.read().len() /> }
}

#[component]
fn LogEntries(
    #[prop(into)] latest: Signal<Vec<Arc<Roll>>>,
    shown: RwSignal<usize>,
    #[prop(into)] total: Signal<usize>,
    #[prop(optional)] brief: bool,
) -> impl IntoView {
    view! {
        <ol class="log" aria-label="Rolls">
            <Each items=move || latest.get() key=|roll| roll.id.clone() let:roll>
                <LogEntry roll brief />
            </Each>
        </ol>
        <ShowMore shown total text="Show older rolls" />
    }
}

#[component]
fn LogEntry(roll: Memo<Arc<Roll>>, brief: bool) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let is_struck = move || !roll.read().stands();
    let toggle = move || {
        let roll = roll.get();
        play.try_edit(|state, _| state.toggle_strike(&roll));
    };
    let text = move || match wording::battle::in_brief(&roll.read()).filter(|_| brief) {
        Some((title, detail)) => view! {
            <p>
                <Titled title detail />
            </p>
        }
        .into_any(),
        None => description(&roll.read()).into_any(),
    };
    let waiting_action = move || {
        let now = roll.get();
        if now.is_pending() {
            return Some(view! { <Apply roll named=true /> }.into_any());
        }
        now.can_be_swapped_in().then(|| {
            let label = format!("Swap in: {}", wording::roll::context(&now));
            view! {
                <Button label on_press=toggle>
                    "Swap in"
                </Button>
            }
            .into_any()
        })
    };
    view! {
        <li class:struck=is_struck data-tone=move || tone_of(&roll.read())>
            <strong class="total">{move || wording::roll::total_text(&roll.read())}</strong>
            " "
            <div>{text} {waiting_action}</div>
            <Button
                class="button quiet square"
                icon=lucide::LuBan
                label=move || format!("Strike out {}", wording::roll::matchup(&roll.read()))
                pressed=is_struck
                on_press=toggle
            />
        </li>
    }
}

fn description(roll: &Roll) -> impl IntoView + use<> {
    let badge = match roll.status {
        RollStatus::Late => Some("Late"),
        _ if roll.visibility.is_secret() => Some("Secret"),
        RollStatus::Standing | RollStatus::Struck => None,
    };
    let status = match roll.status {
        RollStatus::Standing => "",
        RollStatus::Struck => "struck out",
        RollStatus::Late => "came too late to count",
    };
    view! {
        <p>
            <span class="verdict">{wording::roll::verdict(roll)}</span>
            " "
            {wording::roll::context(roll)}
            " "
            {badge.map(|text| view! { <Badge text /> })}
        </p>
        <p class="detail notes">{wording::roll::arithmetic(roll).join("\n")}</p>
        <p class="detail when">{joined(&[&device::date(roll.at), status], " · ")}</p>
    }
}
