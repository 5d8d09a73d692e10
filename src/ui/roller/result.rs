//! What a roll came to.

use super::odds::tone;
use crate::{
    document::{Roll, Time},
    library::Place,
    rules::names::joined,
    ui::prelude::*,
};

/// The roll's sums, a line each.
pub fn arithmetic(roll: &Roll) -> Vec<String> {
    let mut lines =
        vec![roll.throw.arithmetic() + if roll.throw.entered { " (real die)" } else { "" }];
    lines.extend(roll.against.iter().map(|other| format!("{}: {}", other.who, other.arithmetic())));
    if let Some(damage) = &roll.damage {
        let condition = if roll.outcome.passes() { "" } else { " if it hits" };
        lines.push(format!("{} damage{condition}: {}", damage.total(), damage.arithmetic()));
    }
    lines
}

/// Who rolled what, as far as the place does not make it plain.
pub fn context(roll: &Roll) -> String {
    let who = if roll.table.is_empty() { "" } else { &roll.throw.who };
    joined(&[who, &roll.name, &roll.matchup()], " · ")
}

pub fn announce(roll: &Roll) {
    message::clear();
    message::announce(format!(
        "{}. {}. {}.",
        context(roll),
        roll.verdict(),
        arithmetic(roll).join(". ")
    ));
}

pub fn die(roll: &Roll) -> View {
    let face = tag("text", &roll.throw.die.to_string()).attr("x", "24").attr("y", "30");
    el("svg", &["die ", tone(roll.outcome)].concat())
        .attr("viewBox", "0 0 48 48")
        .attr("aria-hidden", "true")
        .child(el("path", "").attr("d", "M24 2l19 11v22L24 46 5 35V13z"))
        .child(el("path", "facets").attr(
            "d",
            "M24 8l15 26H9zM24 2v6M5 13l19-5 19 5M5 13l4 21-4 1M43 13l-4 21 4 1M9 34l15 12 15-12",
        ))
        .child(face)
}

/// The last roll made at `place`, unless it came before `since`.
pub fn latest(place: Place, since: Time) -> View {
    let Some(roll) =
        app::read(|library| library.rolls(place, 1)).pop().filter(|roll| roll.at >= since)
    else {
        return nothing();
    };
    let verdict = el("p", &["verdict ", tone(roll.outcome)].concat())
        .text(&roll.verdict())
        .maybe(roll.struck.then(|| span("detail", "struck out")));
    div(if roll.struck { "result struck" } else { "result" }).key(&roll.id).child(die(&roll)).child(
        div("")
            .child(p("detail", &context(&roll)))
            .child(verdict)
            .children(arithmetic(&roll).iter().map(|line| p("arithmetic", line))),
    )
}
