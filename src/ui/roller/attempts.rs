//! The failed checks that may not be tried again.

use crate::{document::Attempt, library::Place, ui::prelude::*};

/// `characters` are those whose failures at `place` are listed.
pub fn view(place: Place, characters: &[Rc<Character>]) -> Option<View> {
    let row = |attempt: &Rc<Attempt>| {
        let character = characters.iter().find(|character| character.id == attempt.character)?;
        let trained = attempt.failure.trained_by(character.sheet.atomic()?);
        let who = if attempt.table.is_empty() {
            String::new()
        } else {
            format!("{} · ", character.title())
        };
        let state = if trained { "reopened by training" } else { "failed" };
        let (id, name, verb) = (
            attempt.id.clone(),
            attempt.failure.name.clone(),
            if trained { "Forget" } else { "Situation changed" },
        );
        let label = format!("{verb}: {who}{name}");
        let reopen = move || {
            let id = id.clone();
            app::write(|library| library.mark_changed(&id, true));
            message::say_with_undo(&format!("“{name}” can be tried again."), move || {
                _ = app::write(|library| library.mark_changed(&id, false))
            });
        };
        Some(
            el("li", "row")
                .child(titled(
                    &attempt.failure.name,
                    &format!("{who}{} · {state}", attempt.failure.offered()),
                ))
                .child(button("", verb, reopen).label(&label)),
        )
    };
    let rows: Vec<_> =
        app::read(|library| library.attempts(place)).iter().filter_map(row).collect();
    (!rows.is_empty()).then(|| card("One chance only").child(el("ul", "rows").children(rows)))
}

/// Says which failed checks training has reopened, if any.
pub fn reopened(names: &[String]) -> Option<View> {
    (!names.is_empty())
        .then(|| note("good", &format!("Training has reopened: {}.", names.join("; "))))
}
