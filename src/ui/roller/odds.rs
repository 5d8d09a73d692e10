//! The odds of a check as a strip of twenty faces, told apart by shape as well as colour.

use crate::{
    play::Prospect,
    rules::{check::Outcome, dice::D20, odds::Chance},
    ui::prelude::*,
};

/// The same five looks serve both games.
pub fn tone(outcome: Outcome) -> &'static str {
    match outcome {
        _ if outcome.is_critical() => "critical",
        _ if outcome.is_fumble() => "fumble",
        _ if outcome.passes() => "pass",
        _ if outcome.fails() => "fail",
        _ => "open",
    }
}

#[component]
pub fn Odds(#[prop(into)] prospect: Signal<Prospect>) -> impl IntoView {
    let face = move |die| {
        let look = move || match &*prospect.read() {
            // The other side's die decides as much as this one.
            Prospect::RollOff(_) => "open",
            other => other.check().map_or("open", |check| tone(check.resolve(die))),
        };
        view! { <i data-tone=look></i> }
    };
    view! {
        <span class="odds">{move || prospect.read().odds()}</span>
        <span class="strip" aria-hidden="true">
            {D20.map(face).collect_view()}
        </span>
    }
}

/// A chance as a thin bar. Its figure stands beside it.
#[component]
pub fn ChanceBar(#[prop(into)] chance: Signal<Option<Chance>>) -> impl IntoView {
    view! {
        <span
            class="chance-bar"
            style:width=move || chance.get().unwrap_or(Chance::NEVER).to_string()
        ></span>
    }
}
