//! A player's device: it reports its sheet and its outbox, and follows the table's view.

pub mod joining;
pub mod recovery;
mod report;
pub mod tables_copy;
mod views;

use super::{
    Body, Cipher, Envelope, Frame, LiveEvent, Message, Notice, Report, Sequence, TableUpdate,
    Topic, Uptime,
    peer_context::PeerContext,
    protocol::{HEARTBEAT, RESEND_AFTER, liveness::Liveness, rate_limit::RateLimit},
    sheet_exchange::SheetExchange,
};
use crate::{
    library::Library,
    model::live::{GuestState, PublicKey, SeatStatus},
    play::Place,
    rules::id::{CharacterId, ConnectionId},
};
use tables_copy::Contact;

/// A connection that works answers within this long, so a longer silence counts as being apart.
const IN_STEP_FOR: Uptime = HEARTBEAT + RESEND_AFTER;
/// In ten seconds. Anyone with the invitation can send them, and each may cost a report.
const MOST_NOTICES: u32 = 50;

/// The GM's connection, as its latest message showed it.
struct HostConnection {
    id: ConnectionId,
    sequence: Sequence,
    liveness: Liveness,
}

pub struct Guest {
    character: CharacterId,
    /// `None` until an invitation of format 2 has heard of it.
    host_key: Option<PublicKey>,
    host: Option<HostConnection>,
    /// The number of the last view from that connection.
    seen: i32,
    sheets: SheetExchange,
    /// When that connection last showed that it had the sheet as it then was.
    in_step_at: Option<Uptime>,
    /// With when it was sent. `None` when a report is due at once.
    last_report: Option<(Report, Uptime)>,
    notices: RateLimit,
    /// The sheet or the outbox may have changed since the last report.
    pub may_have_news: bool,
}

/// The messages in `payload` that the GM's device has sealed for this one.
fn messages_from(host_key: PublicKey, cipher: &mut Cipher, payload: &[u8]) -> Vec<Message> {
    let own_key = cipher.public_key;
    let frames = Frame::read_all(payload).filter(|frame| frame.device == own_key);
    let texts = frames.filter_map(|frame| cipher.open(host_key, frame.sealed));
    texts.filter_map(|text| Message::read(&text).ok()).collect()
}

impl Guest {
    pub fn new(character: CharacterId, host_key: Option<PublicKey>) -> Self {
        Self {
            character,
            host: None,
            host_key,
            seen: 0,
            sheets: SheetExchange::default(),
            in_step_at: None,
            last_report: None,
            notices: RateLimit::default(),
            may_have_news: false,
        }
    }

    fn place(&self) -> Place {
        Place::Sheet(self.character.clone())
    }

    pub fn hears_host(&self) -> bool {
        self.host.as_ref().is_some_and(|host| host.liveness.is_here())
    }

    pub fn has_lost_host(&mut self, now: Uptime) -> bool {
        let Some(host) = &mut self.host else { return false };
        host.liveness.tick(now);
        !host.liveness.is_here()
    }

    pub fn report_at_once(&mut self) {
        self.last_report = None;
    }

    pub(super) fn take_notice(&mut self, context: &mut PeerContext, notice: &Notice) {
        if !self.notices.allows(MOST_NOTICES, context.now) {
            return;
        }
        match (notice, &mut self.host) {
            (Notice::HostOnline { key, .. }, _) if self.host_key.is_none() => {
                // The connection then starts again, with that key. This fails only if the record has gone.
                _ = context
                    .library
                    .edit_live(&self.place(), |live| live.access.host_key = Some(*key));
            }
            // This could be a replay or a forgery. The answer to a report will show.
            (Notice::HostOnline { .. }, _) => self.report_at_once(),
            (Notice::Gone(_), Some(host)) => {
                host.liveness.doubt(context.now);
                self.in_step_at = None;
            }
            (Notice::Gone(_), None) | (Notice::WhoHosts {}, _) => {}
        }
    }

    pub(super) fn receive(&mut self, context: &mut PeerContext, payload: &[u8]) {
        let Some(host_key) = self.host_key else { return };
        for message in messages_from(host_key, context.cipher, payload) {
            self.read(context, message);
        }
    }

    pub(super) fn next_envelope(&mut self, context: &mut PeerContext) -> Option<Envelope> {
        let report = self.report_to_send(context.library, context.now)?;
        self.last_report = Some((report.clone(), context.now));
        let Some(host_key) = self.host_key else {
            return Some(context.cipher.encrypt_notice(Topic::NoticesToHost, &Notice::WhoHosts {}));
        };
        if let Some(host) = &mut self.host {
            host.liveness.note_asked(context.now);
        }
        let to = self.host.as_ref().map(|host| &host.id);
        let message = context.numbering.message(to, Body::Report(Box::new(report)));
        Some(context.cipher.envelope_for(host_key, Topic::ToHost, &message.write()))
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
        let interval = if awaits_acknowledgement { RESEND_AFTER } else { HEARTBEAT };
        let is_unanswered = self.host.as_ref().is_some_and(|host| host.liveness.should_ask(now));
        if now - sent_at >= interval || is_unanswered {
            return report();
        }
        if !may_have_news {
            return None;
        }
        report().filter(|new| {
            new.copy != last.copy
                || new.outbox != last.outbox
                || new.question != last.question
                || new.handouts != last.handouts
        })
    }

    fn read(&mut self, context: &mut PeerContext, message: Message) {
        let is_stale = self.host.as_ref().is_some_and(|host| message.sequence <= host.sequence);
        // A report is this device's own, which someone has sent back.
        let is_own = matches!(message.body, Body::Report(_));
        if is_stale || is_own || message.to != Some(context.numbering.connection()) {
            return;
        }
        let is_known = self.host.as_ref().is_some_and(|host| host.id == message.from);
        self.host = Some(HostConnection {
            id: message.from,
            sequence: message.sequence,
            liveness: Liveness::Heard(context.now),
        });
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
            Body::Ping {} => self.report_at_once(),
            Body::Pong {} => self.note_if_in_step(context),
            Body::SeatStatus(SeatStatus::Waiting) if before.status == SeatStatus::Admitted => {
                self.set_status(context, SeatStatus::Removed);
            }
            Body::SeatStatus(
                status @ (SeatStatus::Ended | SeatStatus::Removed | SeatStatus::Rekeyed),
            ) => {
                self.set_status(context, status);
            }
            Body::SeatStatus(_) | Body::Report(_) => {}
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
        if let Some(page) = &update.handouts {
            context.events.extend(views::take_handouts(library, id, page));
        }
    }

    fn set_status(&self, context: &mut PeerContext, status: SeatStatus) {
        if context.library.edit_live(&self.place(), |live| live.set_seat_status(status)).is_ok() {
            context.events.push(LiveEvent::SeatStatus(status));
        }
    }
}
