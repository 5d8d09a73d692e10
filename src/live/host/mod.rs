//! The GM's device: it logs what players send, and tells each of them their view.

mod views;

use super::{
    AWAY_AFTER, Cipher, Envelope, JoinRequest, LiveEvent, Presence, Uptime, context::PeerContext,
    protocol::rate_limit::RateLimit,
};
use crate::{
    library::Library,
    model::live::{Admitted, Body, Message, SeatStatus, Sequence, View},
    play::Place,
    rules::id::{CharacterId, ConnectionId, DeviceId, TableId},
};
use std::{collections::BTreeMap, sync::Arc};

/// In ten seconds, from one device. A person at a table comes nowhere near either.
const MOST_MESSAGES: u32 = 300;
const MOST_ROLLS: u32 = 60;
/// In ten seconds, to devices that have not shown yet that their letters are fresh.
const MOST_GREETINGS: u32 = 300;
const MOST_JOIN_REQUESTS: usize = 20;

/// A player's device that has written to this connection.
struct GuestConnection {
    id: ConnectionId,
    sequence: Sequence,
    /// `None` once it is away.
    heard: Option<Uptime>,
    messages: RateLimit,
    rolls: RateLimit,
    seat: Option<CharacterId>,
    join_request: Option<JoinRequest>,
    turned_away: bool,
    /// The last view that it was sent, and that letter's number.
    told: Option<(Arc<View>, i32)>,
    /// It has written since it was last answered, and had then seen the view with this number.
    waits: Option<i32>,
}

pub struct Host {
    pub table: TableId,
    guests: BTreeMap<DeviceId, GuestConnection>,
    greetings: RateLimit,
    has_greeted: bool,
}

impl GuestConnection {
    fn new(id: ConnectionId) -> Self {
        let (sequence, heard, messages, rolls, seat, join_request, turned_away, told, waits) =
            Default::default();
        Self { id, sequence, heard, messages, rolls, seat, join_request, turned_away, told, waits }
    }
}

impl Host {
    pub fn new(table: TableId) -> Self {
        Self { table, guests: BTreeMap::new(), greetings: RateLimit::default(), has_greeted: false }
    }

    pub(super) fn turn(
        &mut self,
        context: &mut PeerContext,
        messages: Vec<Message>,
        mut changed: bool,
    ) -> Vec<Envelope> {
        let mut out = Vec::new();
        if !std::mem::replace(&mut self.has_greeted, true) {
            out.push(context.cipher.seal(
                context.cipher.players_topic(None),
                None,
                Body::Online(true),
            ));
        }
        let before = self.presence();
        for message in messages {
            changed |= self.read(context, message, &mut out).is_some();
        }
        for line in self.guests.values_mut() {
            line.heard.take_if(|heard| context.now - *heard > AWAY_AFTER);
        }
        self.answer(context, changed || self.presence() != before, &mut out);
        out
    }

    /// The seat of `device`, while its character is at the table.
    fn seat(&self, library: &Library, device: &DeviceId) -> Option<Admitted> {
        let seat =
            library.live(&Place::Table(self.table.clone()))?.hosting()?.seat(device)?.clone();
        library.table(&self.table)?.member(&seat.character).map(|_| seat)
    }

    /// `Some` if the letter may have changed what players should be told.
    fn read(
        &mut self,
        context: &mut PeerContext,
        message: Message,
        out: &mut Vec<Envelope>,
    ) -> Option<()> {
        let device = message.device?;
        let Body::Report(report) = message.body else {
            let line = self
                .guests
                .get_mut(&device)
                .filter(|line| line.id == message.from && message.body == Body::Online(false))?;
            (line.heard, line.sequence) = (None, message.sequence);
            return None;
        };
        if message.to != Some(context.cipher.line()) {
            let options = || {
                context.cipher.seal(
                    context.cipher.players_topic(Some(&device)),
                    Some(&message.from),
                    Body::Online(true),
                )
            };
            out.extend(self.greetings.allows(MOST_GREETINGS, context.now).then(options));
            return None;
        }
        let seat = self.seat(context.library, &device);
        if seat.is_none() && !self.guests.contains_key(&device) && !self.make_room() {
            return None;
        }
        let line = self
            .guests
            .entry(device.clone())
            .or_insert_with(|| GuestConnection::new(message.from.clone()));
        if message.sequence <= line.sequence || !line.messages.allows(MOST_MESSAGES, context.now) {
            return None;
        }
        let is_new = line.id != message.from || line.told.is_none();
        if line.id != message.from {
            (line.id, line.told, line.turned_away) = (message.from, None, false);
        }
        (line.sequence, line.heard, line.waits) =
            (message.sequence, Some(context.now), Some(report.seen));
        let Some(seat) = seat else {
            let join_request = report
                .sheet
                .map(|sheet| JoinRequest { device, sheet, applied: report.applied })
                .filter(|_| !line.turned_away);
            context.news.extend(join_request.iter().filter(|_| line.join_request.is_none()).map(
                |join_request| LiveEvent::JoinRequested(join_request.sheet.title().to_owned()),
            ));
            line.join_request = join_request;
            return Some(());
        };
        if report.revision == seat.revision {
            // A sheet that is refused is not acknowledged, so its device says it again.
            _ = context.library.mirror(&self.table, &seat, &report);
        }
        let mut cursor = seat.cursor.as_ref();
        for roll in &report.rolls {
            if Some(&roll.id) > cursor {
                if !line.rolls.allows(MOST_ROLLS, context.now) {
                    break;
                }
                context.news.extend(
                    context.library.log_relayed(&self.table, &seat, roll).map(LiveEvent::Rolled),
                );
                cursor = Some(&roll.id);
            }
        }
        (is_new || report.sheet.is_some() || !report.rolls.is_empty()).then_some(())
    }

    /// Whether there is room for one more device with no seat, once those that went away are gone.
    fn make_room(&mut self) -> bool {
        let strangers = |guests: &BTreeMap<DeviceId, GuestConnection>| {
            guests.values().filter(|line| line.seat.is_none()).count()
        };
        if strangers(&self.guests) >= MOST_JOIN_REQUESTS {
            self.guests.retain(|_, line| line.seat.is_some() || line.heard.is_some());
        }
        strangers(&self.guests) < MOST_JOIN_REQUESTS
    }

    fn answer(&mut self, context: &mut PeerContext, changed: bool, out: &mut Vec<Envelope>) {
        let mut views = BTreeMap::new();
        if changed {
            let here: Vec<_> = self
                .guests
                .iter()
                .filter(|(_, line)| line.heard.is_some())
                .map(|(device, _)| device.clone())
                .collect();
            views = views::views(context.library, &self.table, &here).unwrap_or_default();
        }
        for (device, line) in self.guests.iter_mut().filter(|(_, line)| line.heard.is_some()) {
            let (waits, told) = (line.waits.take(), line.told.take());
            let view = match changed {
                true => views.remove(device).map(|(character, view)| {
                    (line.seat, line.join_request) = (Some(character), None);
                    view
                }),
                false => told.as_ref().map(|(view, _)| view.clone()),
            };
            let body = match (view, told) {
                (Some(view), Some((old, number)))
                    if view == old && waits.is_none_or(|seen| seen >= number) =>
                {
                    line.told = Some((old, number));
                    waits.map(|_| Body::Online(true))
                }
                (Some(view), _) => {
                    line.told = Some((view.clone(), context.cipher.number() + 1));
                    Some(Body::View(view))
                }
                (None, _) => {
                    line.turned_away |= line.seat.take().is_some();
                    let welcome =
                        if line.turned_away { SeatStatus::Removed } else { SeatStatus::Waiting };
                    (waits.is_some() || line.turned_away).then_some(Body::SeatStatus(welcome))
                }
            };
            out.extend(body.map(|body| {
                context.cipher.seal(
                    context.cipher.players_topic(Some(device)),
                    Some(&line.id),
                    body,
                )
            }));
        }
    }

    pub fn tell_all(&self, cipher: &mut Cipher, welcome: SeatStatus) -> Vec<Envelope> {
        let tell = |(device, line): (&DeviceId, &GuestConnection)| {
            cipher.seal(
                cipher.players_topic(Some(device)),
                Some(&line.id),
                Body::SeatStatus(welcome),
            )
        };
        self.guests.iter().map(tell).collect()
    }

    pub fn turn_away(&mut self, device: &DeviceId) {
        self.guests
            .get_mut(device)
            .into_iter()
            .for_each(|line| (line.turned_away, line.join_request) = (true, None));
    }

    pub fn presence(&self) -> Presence {
        let here = || self.guests.values().filter(|line| line.heard.is_some());
        Presence {
            seats: here().filter_map(|line| line.seat.clone()).collect(),
            join_requests: here().filter_map(|line| line.join_request.clone()).collect(),
            ..Presence::default()
        }
    }
}
