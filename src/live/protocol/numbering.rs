//! The id of a device's present connection, and the numbers of its messages.

use super::message::{Body, Message, Sequence};
use crate::{library::Library, model::limits, rules::id::ConnectionId};

pub struct Numbering {
    /// Random, so that no other connection has had this one's id.
    prefix: ConnectionId,
    sequence: Sequence,
}

impl Numbering {
    pub fn new(library: &mut Library) -> Self {
        Self { prefix: library.new_id(), sequence: Sequence::default() }
    }

    /// Starts the connection that is this device's `run`th.
    pub fn begin(&mut self, run: i32) {
        self.sequence = Sequence { run: run.max(self.sequence.run.saturating_add(1)), number: 0 };
    }

    pub fn connection(&self) -> ConnectionId {
        format!("{}{}", self.prefix, self.sequence.run).as_str().into()
    }

    pub fn next_number(&self) -> i32 {
        self.sequence.number + 1
    }

    pub fn message(&mut self, to: Option<&ConnectionId>, body: Body) -> Message {
        self.sequence.number += 1;
        Message {
            version: limits::LIVE_VERSION,
            from: self.connection(),
            to: to.cloned(),
            sequence: self.sequence,
            body,
        }
    }
}
