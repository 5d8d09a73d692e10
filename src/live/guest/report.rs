//! What a player's device tells the table.

use crate::{
    library::Library,
    live::{Knock, Report, sheet_exchange::SheetExchange},
    model::{digest::compact, limits, live::OutboxEntry},
    play::Place,
    rules::id::CharacterId,
};

/// The share of a message that the outbox may take.
const OUTBOX_BYTES: usize = limits::MESSAGE_BYTES / 4;

/// `seen` is the number of the last view from the GM's present connection.
pub fn full(
    library: &Library,
    id: &CharacterId,
    seen: i32,
    sheets: &SheetExchange,
) -> Option<Report> {
    let live = library.live(&Place::Sheet(id.clone())).filter(|live| live.on)?;
    let (guest, own) = (live.guest()?, library.character(id)?);
    let knock = Knock {
        invitation: live.access.invitation.clone(),
        former_device: guest.former_device.clone(),
        returning_as: None,
    };
    let Some(view) = &guest.view else {
        // The sheet is what asks for a seat.
        let copy = SheetExchange::default().news(&own);
        return Some(Report { copy, knock, handouts: guest.handouts, ..Report::default() });
    };
    // What an earlier connection had received, it may have lost.
    let received = view.received.as_ref().filter(|_| seen > 0);
    let unreceived = guest.outbox.iter().filter(|entry| Some(&entry.id) > received);
    Some(Report {
        seen,
        copy: sheets.news(&own),
        question: guest.open_question(&own),
        outbox: oldest_that_fit(unreceived),
        handouts: guest.handouts,
        knock,
    })
}

fn oldest_that_fit<'a>(outbox: impl Iterator<Item = &'a OutboxEntry>) -> Vec<OutboxEntry> {
    let mut entries = Vec::new();
    let mut bytes = 0;
    for entry in outbox.take(limits::SHORT_LIST) {
        if bytes > OUTBOX_BYTES {
            break;
        }
        bytes += compact(entry).len();
        entries.push(entry.clone());
    }
    entries
}
