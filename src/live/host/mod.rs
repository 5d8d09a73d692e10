//! The GM's device: it takes in what players report, and sends each of them their view.

mod guest_connection;
pub mod hosting;
mod player_rolls;
mod reports;
mod views;

use super::{
    Body, Cipher, Envelope, JoinRequest, LiveEvent, Message, Presence, Report, Sequence,
    TableUpdate,
    peer_context::PeerContext,
    protocol::{AWAY_AFTER, rate_limit::RateLimit},
};
use crate::{
    library::Library,
    model::live::{SeatStatus, View},
    play::Place,
    rules::id::{ConnectionId, DeviceId, TableId},
};
use guest_connection::GuestConnection;
use std::{collections::BTreeMap, sync::Arc};

/// In ten seconds, from one device. A person at a table comes nowhere near either.
const MOST_MESSAGES: u32 = 300;
const MOST_ROLLS: u32 = 60;
/// In ten seconds, to devices that have not shown yet that their messages are fresh.
const MOST_GREETINGS: u32 = 300;
const MOST_JOIN_REQUESTS: usize = 20;

pub struct Host {
    table: TableId,
    guests: BTreeMap<DeviceId, GuestConnection>,
    greetings: RateLimit,
    /// Every player's device is to hear that the GM's is online.
    pub must_greet: bool,
    /// The views may have changed since they were last made.
    pub may_have_news: bool,
}

impl Host {
    pub fn new(table: TableId) -> Self {
        Self {
            table,
            guests: BTreeMap::new(),
            greetings: RateLimit::default(),
            must_greet: true,
            may_have_news: false,
        }
    }

    pub(super) fn exchange(
        &mut self,
        context: &mut PeerContext,
        messages: Vec<Message>,
    ) -> Vec<Envelope> {
        let mut out = Vec::new();
        if std::mem::take(&mut self.must_greet)
            && self.greetings.allows(MOST_GREETINGS, context.now)
        {
            let topic = context.cipher.players_topic(None);
            out.push(context.cipher.encrypt(topic, None, Body::Online(true)));
        }
        let before = self.presence();
        for message in messages {
            out.extend(self.read(context, message));
        }
        for guest in self.guests.values_mut() {
            guest.last_heard.take_if(|heard| context.now - *heard > AWAY_AFTER);
        }
        if std::mem::take(&mut self.may_have_news) || self.presence() != before {
            self.update_seats(context.library);
            self.update_views(context.library);
        }
        for (device, guest) in &mut self.guests {
            if let Some(body) = guest.next_message(context.cipher.number() + 1) {
                let topic = context.cipher.players_topic(Some(device));
                out.push(context.cipher.encrypt(topic, Some(&guest.id), body));
            }
        }
        out
    }

    /// Gives a greeting for a device that doesn't know this connection yet.
    fn read(&mut self, context: &mut PeerContext, message: Message) -> Option<Envelope> {
        let Message { device: Some(device), from, to, sequence, body, .. } = message else {
            return None;
        };
        match body {
            Body::Report(_) if to != Some(context.cipher.connection()) => {
                let topic = context.cipher.players_topic(Some(&device));
                let may_greet = self.greetings.allows(MOST_GREETINGS, context.now);
                return may_greet
                    .then(|| context.cipher.encrypt(topic, Some(&from), Body::Online(true)));
            }
            Body::Report(report) => self.take_report(context, device, from, sequence, *report),
            Body::Online(false) => {
                if let Some(guest) = self.guests.get_mut(&device).filter(|guest| guest.id == from) {
                    guest.last_heard = None;
                    guest.sequence = sequence;
                }
            }
            Body::Online(true) | Body::SeatStatus(_) | Body::View(_) => {}
        }
        None
    }

    fn take_report(
        &mut self,
        context: &mut PeerContext,
        device: DeviceId,
        from: ConnectionId,
        sequence: Sequence,
        report: Report,
    ) {
        let seat = reports::seat_of(context.library, &self.table, &device);
        if seat.is_none() && !self.guests.contains_key(&device) && !self.make_room() {
            return;
        }
        let guest =
            self.guests.entry(device.clone()).or_insert_with(|| GuestConnection::new(from.clone()));
        if sequence <= guest.sequence || !guest.messages.allows(MOST_MESSAGES, context.now) {
            return;
        }
        let had_seen_view = guest.has_seen_view();
        guest.hear(from, sequence, report.seen, context.now);
        let offers_gifts = guest.view.as_ref().is_some_and(|it| !it.view.gifts.is_empty());
        self.may_have_news |= offers_gifts && !had_seen_view;
        let Report { copy, question, outbox, .. } = report;
        self.may_have_news |=
            guest.view.is_none() || !outbox.is_empty() || guest.question != question;
        self.may_have_news |= guest.sheets.hear(&copy) || copy.sheet.is_some();
        guest.question = question;

        let Some(seat) = seat else {
            let sheet = copy.sheet.filter(|_| !guest.is_turned_away);
            if let Some(sheet) = &sheet
                && guest.join_request.is_none()
            {
                context.events.push(LiveEvent::JoinRequested(sheet.title().to_owned()));
            }
            guest.join_request = sheet.map(|sheet| JoinRequest { device, sheet });
            return;
        };

        // The sheet comes first, so that the table's copy shows what a roll has cost before that can
        // be struck out. One that is refused is not acknowledged, so its device sends it again.
        if let Some(sheet) = &copy.sheet
            && let Some(merged) = reports::take_sheet(context.library, &self.table, &seat, sheet)
        {
            guest.sheets.note_merged(&merged);
        }
        guest.received = guest.received.take().max(seat.cursor);
        for entry in outbox {
            if guest.received.as_ref() >= Some(&entry.id) {
                continue;
            }
            if reports::is_too_late(context.library, &self.table, &entry)
                || !guest.rolls.allows(MOST_ROLLS, context.now)
            {
                break;
            }
            let roll = reports::take_entry(context.library, &self.table, &seat.character, &entry);
            context.events.extend(roll.map(|roll| LiveEvent::Rolled(Box::new(roll))));
            guest.received = Some(entry.id);
        }
    }

    /// Saves how far each connected device has got. Its entries are acknowledged once all that they
    /// did is in storage, and no sooner.
    fn update_seats(&self, library: &mut Library) {
        let Some(table) = library.table(&self.table) else { return };
        let is_saved = library.is_saved(&Place::Table(self.table.clone()));
        // This fails only if the record has gone, and then the connection is about to end.
        _ = library.edit_host(&self.table, |host| {
            for seat in &mut host.seats {
                let Some(guest) = self.guests.get(&seat.device) else { continue };
                if is_saved {
                    seat.cursor = seat.cursor.take().max(guest.received.clone());
                }
                seat.question = guest.question;
                let Some(member) = table.member(&seat.character) else { continue };
                let digest = member.character.shared_digest();
                if guest.sheets.has_delivered(&digest) {
                    seat.delivered = Some(digest);
                }
                seat.gifts.retain(|gift| {
                    member.character.gifts.iter().all(|accepted| accepted.id != *gift)
                });
                if let Some(update) = guest.view.as_ref().filter(|_| guest.has_seen_view()) {
                    seat.offered = update.view.gifts.iter().map(|gift| gift.id.clone()).collect();
                }
            }
        });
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

    fn update_views(&mut self, library: &Library) {
        let here = self.guests.iter().filter(|(_, guest)| guest.is_here());
        let here: Vec<_> = here.map(|(device, _)| device.clone()).collect();
        let mut views = views::views(library, &self.table, &here);
        for (device, guest) in self.guests.iter_mut().filter(|(_, guest)| guest.is_here()) {
            let Some((character, view)) = views.remove(device) else {
                guest.clear_seat();
                continue;
            };
            let received =
                guest.received.clone().filter(|received| Some(received) > view.cursor.as_ref());
            let update = TableUpdate {
                view: Arc::new(View { received, ..view }),
                copy: guest.sheets.news(&character),
            };
            guest.set_view(character.id.clone(), update);
        }
    }

    pub fn tell_all(&self, cipher: &mut Cipher, status: SeatStatus) -> Vec<Envelope> {
        let mut out = Vec::new();
        for (device, guest) in &self.guests {
            let topic = cipher.players_topic(Some(device));
            out.push(cipher.encrypt(topic, Some(&guest.id), Body::SeatStatus(status)));
        }
        out
    }

    pub fn turn_away(&mut self, device: &DeviceId) {
        if let Some(guest) = self.guests.get_mut(device) {
            guest.is_turned_away = true;
            guest.join_request = None;
        }
    }

    pub fn presence(&self) -> Presence {
        let here = || self.guests.values().filter(|guest| guest.is_here());
        Presence {
            seats: here().filter_map(|guest| guest.seat.clone()).collect(),
            join_requests: here().filter_map(|guest| guest.join_request.clone()).collect(),
            ..Presence::default()
        }
    }
}
