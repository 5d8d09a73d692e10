//! The log of rolls, in which a mistaken one can be struck out and stays visible.

use super::odds::tone;
use crate::{
    browser::device,
    library::log_length,
    play::{Action, Roll},
    ui::prelude::*,
};

pub const FIRST_PAGE: usize = 5;
const NEXT_PAGE: usize = 25;

pub fn view(editor: Editor, length: State<usize>) -> View {
    let shown = length.get();
    let rolls = editor.evening().rolls;
    el("section", "log")
        .child(tag("h3", "Roll log"))
        .maybe(rolls.is_empty().then(|| p("hint", "Nothing rolled yet. Tap a die to start.")))
        .child(
            el("ol", "")
                .label("Rolls")
                .children(rolls.iter().take(shown).map(|roll| entry(editor, roll))),
        )
        .maybe(
            (rolls.len() > shown)
                .then(|| button("", "Show older rolls", move || length.set(shown + NEXT_PAGE))),
        )
        .child(p("hint", &format!("The last {} rolls are kept.", log_length(&editor.place()))))
}

fn entry(editor: Editor, roll: &Roll) -> View {
    let (id, struck) = (roll.id.clone(), roll.struck);
    let strike = move || _ = editor.act(&Action::Struck { roll: id.clone(), struck: !struck });
    let state = if struck { " · struck out" } else { "" };
    el("li", if struck { "struck" } else { "" })
        .child(
            div("")
                .child(
                    el("p", "")
                        .child(span(&["verdict ", tone(roll.outcome)].concat(), &roll.verdict()))
                        .text(" ")
                        .text(&roll.context()),
                )
                .children(roll.arithmetic().iter().map(|line| p("arithmetic", line)))
                .child(p("detail", &(device::date(roll.at) + state))),
        )
        .child(
            icon_button(icon::STRIKE, &format!("Strike out {}", roll.matchup()), strike)
                .pressed(struck),
        )
}
