//! The GM's device: it takes in what players report, and sends each of them their view.

mod guest_connection;
pub mod hosting;
mod player_rolls;
mod reports;
mod sending;
mod takeover;
mod views;

use super::{
    Applicant, Body, Frame, JoinRequest, LiveEvent, Message, Notice, Presence, Report, Sequence,
    Uptime, peer_context::PeerContext, protocol::rate_limit::RateLimit,
};
use crate::{
    model::live::{PlayerSeat, PublicKey, SeatStatus},
    play::Place,
    rules::id::{ConnectionId, TableId},
};
use guest_connection::GuestConnection;
use std::collections::BTreeMap;

/// In ten seconds, from one device. A person at a table comes nowhere near either.
const MOST_MESSAGES: u32 = 300;
const MOST_ROLLS: u32 = 60;
/// In ten seconds, from all the devices that have no seat.
const MOST_MESSAGES_OF_STRANGERS: u32 = 200;
const MOST_JOIN_REQUESTS: usize = 20;

/// An answer for a device of which nothing else is kept.
struct Reply {
    to: ConnectionId,
    body: Body,
}

pub struct Host {
    table: TableId,
    guests: BTreeMap<PublicKey, GuestConnection>,
    replies: BTreeMap<PublicKey, Reply>,
    strangers: RateLimit,
    /// Every device in the room is to hear that the GM's is online.
    pub must_announce: bool,
    announced_at: Option<Uptime>,
    /// The views may have changed since they were last made.
    pub may_have_news: bool,
}

impl Host {
    pub fn new(table: TableId) -> Self {
        Self {
            table,
            guests: BTreeMap::new(),
            replies: BTreeMap::new(),
            strangers: RateLimit::default(),
            must_announce: true,
            announced_at: None,
            may_have_news: false,
        }
    }

    pub(super) fn take_notice(&mut self, context: &mut PeerContext, notice: &Notice) {
        match notice {
            Notice::WhoHosts {} => self.must_announce = true,
            Notice::Gone(device) => {
                if let Some(guest) = self.guests.get_mut(device) {
                    guest.liveness.doubt(context.now);
                }
            }
            Notice::HostOnline { started, .. } => self.hear_other_host(context, started),
        }
    }

    pub(super) fn receive(&mut self, context: &mut PeerContext, payload: &[u8]) {
        let Some(Frame { device, sealed }) = Frame::read_all(payload).next() else { return };
        let has_seat = reports::seat_of(context.library, &self.table, device).is_some();
        if !has_seat && !self.strangers.allows(MOST_MESSAGES_OF_STRANGERS, context.now) {
            return;
        }
        let Some(Ok(Message { from, to, sequence, body: Body::Report(report), .. })) =
            context.cipher.open(device, sealed).map(|text| Message::read(&text))
        else {
            return;
        };
        if to == Some(context.numbering.connection()) {
            self.take_report(context, device, from, sequence, *report);
        } else {
            // It may be a replay. A device that is really there learns this connection's id.
            self.replies.insert(device, Reply { to: from, body: Body::Pong {} });
        }
    }

    fn take_report(
        &mut self,
        context: &mut PeerContext,
        device: PublicKey,
        from: ConnectionId,
        sequence: Sequence,
        report: Report,
    ) {
        if let Some(former) = &report.knock.former_device {
            hosting::give_seat_its_key(context.library, &self.table, former, device);
        }
        let seat = reports::seat_of(context.library, &self.table, device);
        let had_seat = self.guests.get(&device).is_some_and(|guest| guest.seat.is_some());
        if seat.is_none() && !had_seat && !self.is_invitation_current(context, &report) {
            self.guests.remove(&device);
            let body = Body::SeatStatus(SeatStatus::Rekeyed);
            self.replies.insert(device, Reply { to: from, body });
            return;
        }
        if seat.is_none() && !self.guests.contains_key(&device) && !self.make_room() {
            return;
        }
        let now = context.now;
        let guest = self.guests.entry(device).or_insert_with(|| GuestConnection::new(&from, now));
        if sequence <= guest.sequence || !guest.messages.allows(MOST_MESSAGES, now) {
            return;
        }
        let (had_seen_view, was_here) = (guest.has_seen_view(), guest.is_here());
        guest.hear(from, sequence, report.seen, now);
        let offers_gifts = guest.view.as_ref().is_some_and(|it| !it.view.gifts.is_empty());
        self.may_have_news |= !was_here || (offers_gifts && !had_seen_view);
        self.may_have_news |= guest.view.is_none() || !report.outbox.is_empty();
        self.may_have_news |= guest.question != report.question;
        self.may_have_news |= guest.sheets.hear(&report.copy) || report.copy.sheet.is_some();
        self.may_have_news |= guest.handouts != report.handouts;
        guest.question = report.question;
        guest.handouts = report.handouts;
        match seat {
            Some(seat) => take_seated_report(context, &self.table, guest, seat, report),
            None => take_join_request(context, device, guest, report),
        }
    }

    fn is_invitation_current(&self, context: &PeerContext, report: &Report) -> bool {
        let live = context.library.live(&Place::Table(self.table.clone()));
        live.is_some_and(|live| live.access.invitation == report.knock.invitation)
    }

    /// Whether there is room for one more device with no seat, once those that went away are gone.
    fn make_room(&mut self) -> bool {
        if self.unseated() >= MOST_JOIN_REQUESTS {
            self.guests.retain(|_, guest| guest.seat.is_some() || guest.is_here());
        }
        self.unseated() < MOST_JOIN_REQUESTS
    }

    fn unseated(&self) -> usize {
        self.guests.values().filter(|guest| guest.seat.is_none()).count()
    }

    pub fn turn_away(&mut self, device: PublicKey) {
        if let Some(guest) = self.guests.get_mut(&device) {
            guest.turn_away();
        }
    }

    pub fn presence(&self) -> Presence {
        let here = || self.guests.values().filter(|guest| guest.is_here());
        let mut join_requests: Vec<_> =
            here().filter_map(|guest| guest.join_request.clone()).collect();
        join_requests.sort_by_key(|request| request.since);
        Presence {
            seats: here().filter_map(|guest| guest.seat.clone()).collect(),
            join_requests,
            ..Presence::default()
        }
    }
}

fn take_join_request(
    context: &mut PeerContext,
    device: PublicKey,
    guest: &mut GuestConnection,
    report: Report,
) {
    let returning = report.knock.returning_as.map(Applicant::Returning);
    let applicant = report.copy.sheet.map(Applicant::WithSheet).or(returning);
    let applicant = applicant.filter(|_| !guest.is_turned_away && guest.seat.is_none());
    if let Some(applicant) = &applicant
        && guest.join_request.is_none()
    {
        context.events.push(LiveEvent::JoinRequested(applicant.name().to_owned()));
    }
    let since = guest.join_request.as_ref().map_or(context.now, |earlier| earlier.since);
    guest.join_request = applicant.map(|applicant| JoinRequest { device, applicant, since });
}

fn take_seated_report(
    context: &mut PeerContext,
    table: &TableId,
    guest: &mut GuestConnection,
    seat: PlayerSeat,
    report: Report,
) {
    // The sheet comes first, so that the table's copy shows what a roll has cost before that can
    // be struck out. One that is refused is not acknowledged, so its device sends it again.
    if let Some(sheet) = &report.copy.sheet
        && let Some(merged) = reports::take_sheet(context.library, table, &seat, sheet)
    {
        guest.sheets.note_merged(&merged);
    }
    guest.received = guest.received.take().max(seat.cursor);
    for entry in report.outbox {
        if guest.received.as_ref() >= Some(&entry.id) {
            continue;
        }
        if reports::is_too_late(context.library, table, &entry)
            || !guest.rolls.allows(MOST_ROLLS, context.now)
        {
            break;
        }
        let roll = reports::take_entry(context.library, table, &seat.character, &entry);
        context.events.extend(roll.map(|roll| LiveEvent::Rolled(Box::new(roll))));
        guest.received = Some(entry.id);
    }
}
