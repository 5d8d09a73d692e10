//! A table's whole journal as one Markdown file, for its GM.

use crate::{
    format::markdown::{escaped, made_safe},
    model::{
        Table,
        prep::{PrepItem, PrepKind},
    },
    play::Time,
    rules::names::joined,
};
use std::sync::Arc;

/// `date` puts a time into words.
pub fn markdown(table: &Table, date: &dyn Fn(Time) -> String) -> String {
    let mut blocks = vec![format!("# {}", escaped(table.title()))];
    for session in table.game_sessions() {
        blocks.push(format!("## {}", escaped(session.content.title())));
        blocks.push(match session.is_reached() {
            true => format!("Played on {}.", escaped(&date(session.played.started))),
            false => "Not played yet.".to_owned(),
        });
        blocks.push(session.content.text.clone());
        blocks.extend(table.planned_for(Some(session.id())).iter().flat_map(|it| item(table, it)));
    }
    let is_loose_note =
        |it: &&Arc<PrepItem>| it.content.is_note() && table.session_of(it).is_none();
    let loose: Vec<_> =
        table.prep.iter().filter(is_loose_note).cloned().chain(table.planned_for(None)).collect();
    if !loose.is_empty() {
        blocks.push("## In no game session".to_owned());
        blocks.extend(loose.iter().flat_map(|it| item(table, it)));
    }
    if !table.notes.is_empty() {
        blocks.extend(["## GM's notes".to_owned(), table.notes.clone()]);
    }
    let blocks: Vec<_> = blocks.iter().map(|block| block.trim_end()).collect();
    made_safe(&joined(&blocks, "\n\n")) + "\n"
}

fn item(table: &Table, item: &PrepItem) -> [String; 3] {
    let content = &item.content;
    let mut lines = match &content.kind {
        PrepKind::Encounter(encounter) => encounter.lines().lines().map(str::to_owned).collect(),
        _ => table
            .challenge_of(item)
            .iter()
            .flat_map(|it| &it.steps)
            .map(|step| step.line())
            .collect::<Vec<_>>(),
    };
    lines.extend(
        content
            .loot()
            .iter()
            .map(|it| format!("{}: {}", it.content.title(), super::prep::loot_state(it))),
    );
    let list: Vec<_> = lines.iter().map(|line| format!("- {}", escaped(line))).collect();
    let heading = format!("### {}: {}", content.kind.noun(), escaped(table.prep_title(item)));
    [heading, list.join("\n"), content.text.clone()]
}
