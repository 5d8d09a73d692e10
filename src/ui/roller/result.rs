//! What a roll came to.

use super::odds::tone;
use crate::{play::Roll, rules::id::RollId, ui::prelude::*};

pub fn announce(roll: &Roll) {
    message::clear();
    message::announce(format!(
        "{}. {}. {}.",
        roll.context(),
        roll.verdict(),
        roll.arithmetic().join(". ")
    ));
}

pub fn die(roll: &Roll) -> View {
    let face = tag("text", &roll.throw.die.face.to_string()).attr("x", "24").attr("y", "30");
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

/// The last roll made there, unless it is `old`.
pub fn latest(editor: Editor, old: Option<&RollId>) -> View {
    let Some(roll) = editor.evening().rolls.first().filter(|roll| Some(&roll.id) != old).cloned()
    else {
        return nothing();
    };
    let verdict = el("p", &["verdict ", tone(roll.outcome)].concat())
        .text(&roll.verdict())
        .maybe(roll.struck.then(|| span("detail", "struck out")));
    div(if roll.struck { "result struck" } else { "result" })
        .key(&roll.id.to_string())
        .child(die(&roll))
        .child(
            div("")
                .child(p("detail", &roll.context()))
                .child(verdict)
                .children(roll.arithmetic().iter().map(|line| p("arithmetic", line)))
                .maybe(roll.can_be_marked().then(|| super::attempts::marks(editor, &roll.id))),
        )
}
