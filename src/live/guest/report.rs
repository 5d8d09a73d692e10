//! What a player's device tells the table.

use crate::{
    library::Library,
    live::Report,
    model::{
        Character,
        digest::{compact, digest},
        limits,
        live::OutboxEntry,
    },
    play::Place,
    rules::id::CharacterId,
};
use std::sync::Arc;

/// The share of a message that the sheet may take, and that the outbox may.
const PART_BYTES: usize = limits::MESSAGE_BYTES / 4;

/// `seen` is the number of the last view from the GM's present connection.
pub fn full(library: &Library, id: &CharacterId, seen: i32) -> Option<Report> {
    let live = library.live(&Place::Sheet(id.clone())).filter(|live| live.on)?;
    let guest = live.guest()?;
    let sheet = for_the_table(&*library.character(id)?);
    let mut report = Report { applied: guest.applied, digest: digest(&sheet), ..Report::default() };
    if let Some(view) = &guest.view {
        report.seen = seen;
        report.revision = view.revision;
        report.outbox = oldest_that_fit(&guest.outbox);
        if view.sheet_digest == report.digest && view.changes.is_empty() {
            return Some(report);
        }
    }
    report.sheet = Some(Arc::new(sheet));
    Some(report)
}

/// Without notes, and if it is still long without descriptions.
fn for_the_table(character: &Character) -> Character {
    let whole = character.without_notes();
    if compact(&whole).len() > PART_BYTES { character.abridged() } else { whole }
}

fn oldest_that_fit(outbox: &[OutboxEntry]) -> Vec<OutboxEntry> {
    let mut entries = Vec::new();
    let mut bytes = 0;
    for entry in outbox.iter().take(limits::SHORT_LIST) {
        if bytes > PART_BYTES {
            break;
        }
        bytes += compact(entry).len();
        entries.push(entry.clone());
    }
    entries
}
