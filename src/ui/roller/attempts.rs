//! The failed checks that may not be tried again.

use crate::{
    play::{Action, Actor, Occasion, OccasionState},
    rules::{atomic::either, id::RollId},
    ui::prelude::*,
};

pub fn view(editor: Editor, actors: &[Actor]) -> Option<View> {
    let row = |occasion: Occasion| {
        let who = if editor.is_table() { format!("{} · ", occasion.who) } else { String::new() };
        let (state, verb) = match occasion.state {
            OccasionState::Closed => ("failed", "Situation changed"),
            OccasionState::Trained => ("reopened by training", "Forget"),
            OccasionState::Unjudged(_) => ("waits for a verdict", "Forget"),
        };
        let (label, again, changed) =
            (format!("{who}{}", occasion.name), occasion.clone(), occasion.clone());
        let reopen = move || {
            let (place, attempts) = (editor.place(), changed.attempts.clone());
            let set = move |changed| {
                _ = app::write(|library| {
                    library.act(&place, &Action::Reopened { attempts: attempts.clone(), changed })
                })
            };
            set(true);
            message::say_with_undo(
                &format!("“{}” can be tried again.", changed.name),
                move || set(false),
            );
        };
        el("li", "row")
            .child(titled(&occasion.name, &format!("{who}{} · {state}", either(&occasion.skills))))
            .child(match &occasion.state {
                OccasionState::Unjudged(roll) => marks(editor, roll),
                _ => button("", "Try again", move || editor.call(&|calling| calling.retry(&again)))
                    .label(&format!("Try again: {label}")),
            })
            .child(button("", verb, reopen).label(&format!("{verb}: {label}")))
    };
    let rows: Vec<_> = editor.evening().occasions(actors).into_iter().map(row).collect();
    (!rows.is_empty()).then(|| card("One chance only").child(el("ul", "rows").children(rows)))
}

/// Says how a roll with no target went.
pub fn marks(editor: Editor, roll: &RollId) -> View {
    div("chips").children([("Passed", true), ("Failed", false)].map(|(verb, passed)| {
        let action = Action::Marked { roll: roll.clone(), passed };
        button("", verb, move || _ = editor.act(&action))
    }))
}

/// Says which failed checks training has reopened, if any.
pub fn reopened(names: &[String]) -> Option<View> {
    (!names.is_empty())
        .then(|| note("good", &format!("Training has reopened: {}.", names.join("; "))))
}
