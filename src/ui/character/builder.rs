//! The parts of Build mode that both games share.

use super::problems::Problems;
use crate::{
    browser::page,
    library::{Library, Refusal},
    rules::id::CharacterId,
    ui::{controls::blocks::stat, prelude::*},
};

/// Two columns of steps on a wide screen, above the bar that is always in view.
pub fn layout(editor: Editor, columns: [View; 2], budgets: View, problems: &Problems) -> View {
    let state = match problems.open() {
        0 => el("span", "saved").child(icon(icon::CHECK)).text("Ready to play"),
        open => button("quiet", &format!("{open} to settle"), || {
            if let Some(first) = page::find(".problem:not(.excepted)") {
                page::focus(&first);
                first.scroll_into_view_with_bool(false);
            }
        }),
    };
    div("build")
        .child(div("columns").children(columns.map(|column| div("stack").child(column))))
        .child(
            div("budget-bar")
                .child(div("budgets").child(budgets))
                .child(state)
                .child(history(editor)),
        )
}

/// What is left of a budget, or by how much it is overspent.
pub fn left(unit: &str, left: i32) -> View {
    let label = format!("{unit} {}", if left < 0 { "over" } else { "left" });
    div(if left < 0 { "over" } else { "" }).child(stat(&label, &plain(left.abs())))
}

fn history(editor: Editor) -> View {
    let [undo, redo] = app::read(|library| library.undo_and_redo(&editor.id()));
    let step = |path,
                verb: &'static str,
                what: Option<String>,
                travel: fn(&mut Library, &CharacterId) -> Result<(), Refusal>| {
        let (idle, what) = (what.is_none(), what.unwrap_or_default());
        let label = if idle { verb.to_owned() } else { format!("{verb} {what}") };
        let said = label.clone();
        let go = move || {
            app().drafts.set(Default::default());
            if app::write(|library| travel(library, &editor.id())).is_some() {
                message::announce(format!("Done: {said}"));
            }
        };
        tool("", path, &label, go).attr("title", &label).idle_if(idle)
    };
    div("history").child(step(icon::UNDO, "Undo", undo, Library::undo)).child(step(
        icon::REDO,
        "Redo",
        redo,
        Library::redo,
    ))
}

pub fn name(editor: Editor, character: &Character) -> View {
    field("Name").text(&character.name, move |name| {
        editor.character("Name", &|character| character.name = name.into())
    })
}

pub fn notes(editor: Editor, character: &Character) -> View {
    card("Notes").child(field("Notes").caption("").notes(&character.notes, move |notes| {
        editor.character("Notes", &|character| character.notes = notes.into())
    }))
}

/// Says whose settings the sheet carries, with a way out.
pub fn table(editor: Editor, character: &Character) -> Option<View> {
    let leave = move || {
        editor.character("leaving the table", &Character::leave_table);
    };
    let table = character.table.as_ref()?;
    Some(note("", &format!("These settings came from the table “{}”.", table.name)).child(button(
        "",
        "Leave the table",
        leave,
    )))
}

/// A button that adds a row, and moves to the new row's field of that `label`.
pub fn add(text: &str, label: String, action: impl Fn() + 'static) -> View {
    tool("", icon::PLUS, text, move || {
        action();
        crate::ui::controls::field::focus(&label);
    })
}
