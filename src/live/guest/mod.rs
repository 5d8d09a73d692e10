//! A player's device: it reports its sheet and its outbox, and follows the table's view.

pub mod joining;
mod report;
mod views;

use super::{
    Body, Envelope, LiveEvent, Message, Report, Sequence, Uptime,
    peer_context::PeerContext,
    protocol::{AWAY_AFTER, HEARTBEAT, rate_limit::RateLimit},
};
use crate::{
    library::Library,
    model::live::SeatStatus,
    play::Place,
    rules::id::{CharacterId, ConnectionId},
};

/// How soon something that was not acknowledged is sent again.
const RESEND_AFTER: Uptime = 1_500;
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
            Some(_) => report::full(library, &self.character, self.seen),
            // Nothing of the player's is sent until a GM's device has answered.
            None => Some(Report::default()),
        };
        let Some((last, sent_at)) = &self.last_report else { return report() };
        let awaits_acknowledgement = last.sheet.is_some() || !last.outbox.is_empty();
        let interval =
            if awaits_acknowledgement && self.hears_host { RESEND_AFTER } else { HEARTBEAT };
        if now - sent_at >= interval {
            return report();
        }
        if !may_have_news {
            return None;
        }
        report().filter(|new| {
            new.sheet != last.sheet || new.outbox != last.outbox || new.revision != last.revision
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
            self.last_report = None;
        }
        let live = context.library.live(&self.place());
        let Some(before) = live.as_ref().and_then(|live| live.guest()) else { return };
        match message.body {
            Body::View(view) => {
                self.seen = message.sequence.number;
                self.may_have_news = true;
                if before.view.is_none() {
                    self.last_report = None;
                }
                context.events.extend(views::take_view(
                    context.library,
                    &self.character,
                    before,
                    &view,
                ));
            }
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

    fn set_status(&self, context: &mut PeerContext, status: SeatStatus) {
        if context.library.edit_live(&self.place(), |live| live.set_seat_status(status)).is_ok() {
            context.events.push(LiveEvent::SeatStatus(status));
        }
    }
}
