//! The odds of a check as a strip of twenty faces, told apart by shape as well as colour.

use crate::{
    rules::{
        check::{Check, Outcome},
        dice::D20,
        odds::Chance,
    },
    ui::prelude::*,
};

pub fn tone(outcome: Outcome) -> &'static str {
    match outcome {
        _ if outcome.is_critical() => "critical",
        _ if outcome.is_fumble() => "fumble",
        _ if outcome.passes() => "pass",
        _ if outcome.fails() => "fail",
        _ => "open",
    }
}

pub fn strip(check: &Check) -> View {
    let attack = check.is_attack();
    let critical = format!("{} critical", check.critical_chance());
    let least = check.least_face();
    let words = match (check.chance(), least) {
        (None, _) if attack => format!("No defence set · {critical}"),
        (None, _) => "No target: you get a total".to_owned(),
        (_, None) => "No roll can succeed, not even a 20".to_owned(),
        (_, Some(least)) if attack => format!("to hit, on {least} or more · {critical}"),
        (_, Some(1)) => "Cannot fail".to_owned(),
        (_, Some(least)) => format!("to succeed, on {least} or more"),
    };
    div("odds")
        .child(
            div("strip")
                .attr("aria-hidden", "true")
                .children(D20.map(|die| el("i", tone(check.resolve(die))))),
        )
        .child(
            el("p", "")
                .maybe(check.chance().map(|chance| tag("strong", &chance.to_string())))
                .text(" ")
                .text(&words),
        )
}

/// A chance as a short bar beside its figure.
pub fn bar(chance: Chance) -> View {
    el("span", "chance-bar")
        .child(
            el("progress", "")
                .attr("max", "400")
                .attr("value", &chance.in_400().to_string())
                .attr("aria-hidden", "true"),
        )
        .child(tag("strong", &chance.to_string()))
}
