//! The odds of a check as a strip of twenty faces, told apart by shape as well as colour.

use crate::{
    play::{RequestKind, Roll, RollRequest},
    rules::{check::Outcome, dice::D20, odds::Chance},
    ui::prelude::*,
    wording,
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

/// What a foe does well is bad news.
pub fn tone_for_players(outcome: Outcome, is_by_npc: bool) -> &'static str {
    match is_by_npc {
        true if outcome.passes() => "harm",
        true => "open",
        false => tone(outcome),
    }
}

/// For the device whose log holds `roll`.
pub fn tone_of(roll: &Roll) -> &'static str {
    tone_for_players(roll.outcome(), roll.npc && !roll.targets().is_empty())
}

#[component]
pub fn Odds(#[prop(into)] request: Signal<RollRequest>) -> impl IntoView {
    view! {
        <span class="odds">{move || wording::request::odds(&request.read())}</span>
        <Strip request />
    }
}

#[component]
pub fn Strip(#[prop(into)] request: Signal<RollRequest>) -> impl IntoView {
    let tones = Memo::new(move |_| {
        let request = request.read();
        // In a roll-off the other side's die decides as much as this one.
        let is_roll_off = matches!(request.kind, RequestKind::RollOff { .. });
        let check = request.check().filter(|_| request.is_allowed() && !is_roll_off);
        D20.map(|die| check.map_or("open", |check| tone(check.resolve(die)))).collect::<Vec<_>>()
    });
    let face = move |(place, _): (usize, i32)| view! { <i data-tone=move || tones.with(|tones| tones[place])></i> };
    view! {
        <span class="strip" aria-hidden="true">
            {D20.enumerate().map(face).collect_view()}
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
