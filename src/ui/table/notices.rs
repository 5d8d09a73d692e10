//! "Who notices?", answered from passive scores with no roll.

use crate::{document::Table, play::party, ui::prelude::*};

/// Nothing for an empty table, or for Arcade, which has no passive scores.
pub fn view(editor: Editor, table: &Table) -> Option<View> {
    let (party, notice) = (table.present(), editor.setup().notice);
    party.first()?.sheet.atomic()?;
    let noticed = party::who_notices(&party, notice);
    let line = |lead: &str, scores: &[(String, i32)]| {
        let names: Vec<_> =
            scores.iter().map(|(name, score)| format!("{name} ({})", plain(*score))).collect();
        el("p", "")
            .child(tag("strong", lead))
            .text(crate::rules::names::or(&names.join(", "), "nobody"))
    };
    let fields = div("fields")
        .child(field("Passive skill").pick("", Some(notice.skill), move |skill| {
            editor.set_up(&|setup| setup.notice.skill = skill.unwrap_or(notice.skill))
        }))
        .child(field("Number to reach").stepper(notice.number, limits::TARGET, move |number| {
            editor.set_up(&|setup| setup.notice.number = number)
        }));
    Some(
        card("Who notices?").child(fields).child(
            div("")
                .attr("role", "status")
                .child(line("Notices: ", &noticed.by))
                .child(line("Misses it: ", &noticed.missed_by)),
        ),
    )
}
