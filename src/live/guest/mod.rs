//! A player's device: it reports its sheet and its outbox, and follows the table's view.

pub mod joining;
mod report;
pub mod tables_copy;
mod views;

use super::{
    Body, Envelope, LiveEvent, Message, Report, Sequence, TableUpdate, Uptime,
    peer_context::PeerContext,
    protocol::{AWAY_AFTER, HEARTBEAT, rate_limit::RateLimit},
    sheet_exchange::SheetExchange,
};
use crate::{
    library::Library,
    model::live::{GuestState, SeatStatus},
    play::Place,
    rules::id::{CharacterId, ConnectionId},
};
use tables_copy::Contact;

/// How soon something that was not acknowledged is sent again.
const RESEND_AFTER: Uptime = 1_500;
/// A connection that works answers within this long, so a longer silence counts as being apart.
const IN_STEP_FOR: Uptime = HEARTBEAT + RESEND_AFTER;
/// In ten seconds.
const MOST_MESSAGES: u32 = 1_000;

/// The GM's connection, as its latest message showed it.
struct HostConnection {
    id: ConnectionId,
    sequence: Sequence,
    last_heard: Uptime,
}

pub struct Guest {
    character: CharacterId,
    host: Option<HostConnection>,
    pub hears_host: bool,
    /// The number of the last view from that connection.
    seen: i32,
    sheets: SheetExchange,
    /// When that connection last showed that it had the sheet as it then was.
    in_step_at: Option<Uptime>,
    /// With when it was sent. `None` when a report is due at once.
    last_report: Option<(Report, Uptime)>,
    messages: RateLimit,
    /// The sheet or the outbox may have changed since the last report.
    pub may_have_news: bool,
}

impl Guest {
    pub fn new(character: CharacterId) -> Self {
        Self {
            character,
            host: None,
            hears_host: false,
            seen: 0,
            sheets: SheetExchange::default(),
            in_step_at: None,
            last_report: None,
            messages: RateLimit::default(),
            may_have_news: false,
        }
    }

    fn place(&self) -> Place {
        Place::Sheet(self.character.clone())
    }

    pub(super) fn exchange(
        &mut self,
        context: &mut PeerContext,
        messages: Vec<Message>,
    ) -> Vec<Envelope> {
        for message in messages {
            if self.messages.allows(MOST_MESSAGES, context.now) {
                self.read(context, message);
            }
        }
        self.hears_host &=
            self.host.as_ref().is_some_and(|host| context.now - host.last_heard <= AWAY_AFTER);
        let Some(report) = self.report_to_send(context.library, context.now) else {
            return Vec::new();
        };
        self.last_report = Some((report.clone(), context.now));
        let (topic, to) = (context.cipher.hosts_topic(), self.host.as_ref().map(|host| &host.id));
        vec![context.cipher.encrypt(topic, to, Body::Report(Box::new(report)))]
    }

    fn report_to_send(&mut self, library: &Library, now: Uptime) -> Option<Report> {
        let may_have_news = std::mem::take(&mut self.may_have_news);
        let report = || match self.host {
            Some(_) => report::full(library, &self.character, self.seen, &self.sheets),
            // Nothing of the player's is sent until a GM's device has answered.
            None => Some(Report::default()),
        };
        let Some((last, sent_at)) = &self.last_report else { return report() };
        let awaits_acknowledgement = last.copy.sheet.is_some() || !last.outbox.is_empty();
        let interval =
            if awaits_acknowledgement && self.hears_host { RESEND_AFTER } else { HEARTBEAT };
        if now - sent_at >= interval {
            return report();
        }
        if !may_have_news {
            return None;
        }
        report().filter(|new| {
            new.copy != last.copy || new.outbox != last.outbox || new.question != last.question
        })
    }

    fn read(&mut self, context: &mut PeerContext, message: Message) {
        let is_stale = self.host.as_ref().is_some_and(|host| message.sequence <= host.sequence);
        if message.device.is_some() || is_stale {
            return;
        }
        let is_known = self.host.as_ref().is_some_and(|host| host.id == message.from);
        let sender = HostConnection {
            id: message.from,
            sequence: message.sequence,
            last_heard: context.now,
        };
        if message.to != Some(context.cipher.connection()) {
            match message.body {
                Body::Online(false) if is_known => {
                    self.hears_host = false;
                    self.in_step_at = None;
                    self.host = Some(sender);
                }
                // This greeting to all could be a replay. The answer to a report will show.
                Body::Online(true) => self.last_report = None,
                _ => {}
            }
            return;
        }
        self.host = Some(sender);
        self.hears_host = true;
        if !is_known {
            self.seen = 0;
            self.sheets = SheetExchange::default();
            self.in_step_at = None;
            self.last_report = None;
        }
        let live = context.library.live(&self.place());
        let Some(before) = live.as_ref().and_then(|live| live.guest()) else { return };
        match message.body {
            Body::View(update) => {
                self.seen = message.sequence.number;
                self.may_have_news = true;
                if before.view.is_none() {
                    self.last_report = None;
                }
                self.take_update(context, before, &update);
            }
            Body::Online(true) => self.note_if_in_step(context),
            Body::SeatStatus(SeatStatus::Waiting) if before.status == SeatStatus::Admitted => {
                self.set_status(context, SeatStatus::Removed);
            }
            Body::SeatStatus(
                status @ (SeatStatus::Ended | SeatStatus::Removed | SeatStatus::Rekeyed),
            ) => {
                self.set_status(context, status);
            }
            Body::SeatStatus(_) | Body::Online(_) | Body::Report(_) => {}
        }
    }

    fn note_if_in_step(&mut self, context: &PeerContext) {
        let own = context.library.character(&self.character);
        if own.is_some_and(|own| self.sheets.has_delivered(&own.shared_digest())) {
            self.in_step_at = Some(context.now);
        }
    }

    fn take_update(
        &mut self,
        context: &mut PeerContext,
        before: &GuestState,
        update: &TableUpdate,
    ) {
        let Some(own) = context.library.character(&self.character) else { return };
        let is_in_step = self.in_step_at.is_some_and(|then| context.now - then <= IN_STEP_FOR);
        let contact = if is_in_step { Contact::Connected } else { Contact::Apart };
        self.sheets.hear(&update.copy);
        self.note_if_in_step(context);
        let (library, id) = (&mut *context.library, &self.character);

        let mut changes = Vec::new();
        if let Some(copy) = &update.copy.sheet {
            // A copy that is refused is not acknowledged, so it comes again with the next view.
            if let Ok(taken) = tables_copy::take(library, id, copy, contact)
                && let Some(merged) = library.character(id)
            {
                self.sheets.note_merged(&merged);
                changes = taken;
            }
        } else if update.copy.digest == own.shared_digest() {
            // This fails only if the record has gone, and then nothing is kept anyway.
            _ = tables_copy::keep_while_it_differs(library, id, None);
        }
        let earlier = views::Earlier { guest: before, question: before.open_question(&own) };
        context.events.extend(views::take_view(library, id, &earlier, &update.view, changes));
    }

    fn set_status(&self, context: &mut PeerContext, status: SeatStatus) {
        if context.library.edit_live(&self.place(), |live| live.set_seat_status(status)).is_ok() {
            context.events.push(LiveEvent::SeatStatus(status));
        }
    }
}
