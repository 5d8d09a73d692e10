//! What a GM's device knows of one player's device while both are connected.

use crate::{
    live::{Body, JoinRequest, Sequence, Uptime, protocol::rate_limit::RateLimit},
    model::live::{SeatStatus, View},
    rules::id::{CharacterId, ConnectionId},
};
use std::sync::Arc;

pub struct GuestConnection {
    pub id: ConnectionId,
    /// That of its latest message.
    pub sequence: Sequence,
    /// `None` once it is away.
    pub last_heard: Option<Uptime>,
    pub messages: RateLimit,
    pub rolls: RateLimit,
    pub seat: Option<CharacterId>,
    pub join_request: Option<JoinRequest>,
    pub is_turned_away: bool,
    pub view: Option<Arc<View>>,
    /// The number of the message that took `view` to it. `None` until one has.
    view_sent_as: Option<i32>,
    /// It has reported since it was last answered, and had then seen the view with this number.
    unanswered: Option<i32>,
}

impl GuestConnection {
    pub fn new(id: ConnectionId) -> Self {
        Self {
            id,
            sequence: Sequence::default(),
            last_heard: None,
            messages: RateLimit::default(),
            rolls: RateLimit::default(),
            seat: None,
            join_request: None,
            is_turned_away: false,
            view: None,
            view_sent_as: None,
            unanswered: None,
        }
    }

    pub fn is_here(&self) -> bool {
        self.last_heard.is_some()
    }

    /// Notes a report from the connection `id`, which had `seen` the view with that number.
    pub fn hear(&mut self, id: ConnectionId, sequence: Sequence, seen: i32, now: Uptime) {
        if self.id != id {
            self.id = id;
            self.view = None;
            self.is_turned_away = false;
        }
        self.sequence = sequence;
        self.last_heard = Some(now);
        self.unanswered = Some(seen);
    }

    pub fn set_view(&mut self, character: CharacterId, view: Arc<View>) {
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
        self.is_turned_away |= self.seat.take().is_some();
    }

    /// What it is due to be sent, as the message with `number`.
    pub fn next_message(&mut self, number: i32) -> Option<Body> {
        self.last_heard?;
        let unanswered = self.unanswered.take();
        let Some(view) = &self.view else {
            if self.is_turned_away {
                return Some(Body::SeatStatus(SeatStatus::Removed));
            }
            return unanswered.map(|_| Body::SeatStatus(SeatStatus::Waiting));
        };
        match (self.view_sent_as, unanswered) {
            (Some(_), None) => None,
            (Some(sent_as), Some(seen)) if seen >= sent_as => Some(Body::Online(true)),
            _ => {
                self.view_sent_as = Some(number);
                Some(Body::View(view.clone()))
            }
        }
    }
}
