//! What a GM's device knows of one player's device while both are connected.

use crate::{
    live::{
        Body, JoinRequest, Sequence, TableUpdate, Uptime,
        protocol::{liveness::Liveness, rate_limit::RateLimit},
        sheet_exchange::SheetExchange,
    },
    model::{
        live::{OpenQuestion, SeatStatus},
        prep::HandoutCursor,
    },
    rules::id::{CharacterId, ConnectionId, RollId},
};

pub struct GuestConnection {
    pub id: ConnectionId,
    /// That of its latest message.
    pub sequence: Sequence,
    pub liveness: Liveness,
    pub messages: RateLimit,
    pub rolls: RateLimit,
    pub seat: Option<CharacterId>,
    pub join_request: Option<JoinRequest>,
    pub is_turned_away: bool,
    pub sheets: SheetExchange,
    /// What its player has yet to answer, by its last report.
    pub question: Option<OpenQuestion>,
    pub handouts: HandoutCursor,
    /// The last entry of its outbox that has been carried out, whether or not that is saved yet.
    pub received: Option<RollId>,
    pub view: Option<TableUpdate>,
    /// The number of the message that took `view` to it. `None` until one has.
    view_sent_as: Option<i32>,
    /// The number of the last view that it has seen.
    seen: i32,
    /// It has reported, or been turned away, since it was last written to.
    is_unanswered: bool,
}

impl GuestConnection {
    pub fn new(id: &ConnectionId, now: Uptime) -> Self {
        Self {
            id: id.clone(),
            sequence: Sequence::default(),
            liveness: Liveness::Heard(now),
            messages: RateLimit::default(),
            rolls: RateLimit::default(),
            seat: None,
            join_request: None,
            is_turned_away: false,
            sheets: SheetExchange::default(),
            question: None,
            handouts: HandoutCursor::default(),
            received: None,
            view: None,
            view_sent_as: None,
            seen: 0,
            is_unanswered: false,
        }
    }

    pub fn is_here(&self) -> bool {
        self.liveness.is_here()
    }

    /// Notes a report from the connection `id`, which had `seen` the view with that number.
    pub fn hear(&mut self, id: ConnectionId, sequence: Sequence, seen: i32, now: Uptime) {
        if self.id != id {
            self.id = id;
            self.view = None;
            self.sheets = SheetExchange::default();
            self.is_turned_away = false;
        }
        self.sequence = sequence;
        self.liveness = Liveness::Heard(now);
        self.seen = seen;
        self.is_unanswered = true;
    }

    pub fn has_seen_view(&self) -> bool {
        self.view_sent_as.is_some_and(|sent_as| self.seen >= sent_as)
    }

    pub fn set_view(&mut self, character: CharacterId, view: TableUpdate) {
        self.seat = Some(character);
        self.join_request = None;
        if self.view.as_ref() != Some(&view) {
            self.view = Some(view);
            self.view_sent_as = None;
        }
    }

    /// A device that loses its seat is turned away, so that it doesn't ask again by itself.
    pub fn clear_seat(&mut self) {
        self.view = None;
        if self.seat.take().is_some() {
            self.turn_away();
        }
    }

    pub fn turn_away(&mut self) {
        self.is_turned_away = true;
        self.is_unanswered = true;
        self.join_request = None;
    }

    /// What it is due to be sent, as the message with `number`.
    pub fn next_message(&mut self, number: i32, now: Uptime) -> Option<Body> {
        if self.is_here()
            && let Some(news) = self.news(number)
        {
            return Some(news);
        }
        if self.liveness.should_ask(now) && (self.is_here() || self.seat.is_some()) {
            self.liveness.note_asked(now);
            return Some(Body::Ping {});
        }
        None
    }

    fn news(&mut self, number: i32) -> Option<Body> {
        let is_unanswered = std::mem::take(&mut self.is_unanswered);
        let Some(view) = &self.view else {
            let status =
                if self.is_turned_away { SeatStatus::Removed } else { SeatStatus::Waiting };
            return is_unanswered.then_some(Body::SeatStatus(status));
        };
        match self.view_sent_as {
            Some(_) if !is_unanswered => None,
            Some(_) if self.has_seen_view() => Some(Body::Pong {}),
            _ => {
                self.view_sent_as = Some(number);
                Some(Body::View(view.clone()))
            }
        }
    }
}
