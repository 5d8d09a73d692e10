//! Lines of text between two devices, whole and in order, over relays that may lose or double a message.

use crate::{
    format::read::{Fields, Read, value},
    live::{Uptime, protocol::RESEND_AFTER},
    model::limits,
};
use serde::Serialize;

/// Escaping it as JSON at most doubles it, and it then still fits a message.
const PIECE_BYTES: usize = limits::MESSAGE_BYTES * 3 / 8;

/// What one end says of both directions. Positions are in bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Segment {
    /// How much it has of the other end's text.
    received: usize,
    /// How much it has to send in all, so far.
    length: usize,
    /// Where `text` belongs in that.
    at: usize,
    text: String,
}

impl Segment {
    pub fn read(f: &mut Fields) -> Read<Self> {
        let text = |json: &_| value::text(json).map(str::to_owned);
        Ok(Self {
            received: f.count("received")? as usize,
            length: f.count("length")? as usize,
            at: f.count("at")? as usize,
            text: f.need("text", &text)?,
        })
    }
}

/// One piece is on its way at a time, and is sent again until it is acknowledged.
#[derive(Default)]
pub struct Stream {
    outgoing: String,
    acknowledged: usize,
    /// When the piece after `acknowledged` was last sent.
    piece_sent_at: Option<Uptime>,
    /// The start of a line.
    incoming: String,
    received: usize,
    their_length: usize,
    owes_acknowledgement: bool,
}

impl Stream {
    pub fn send(&mut self, line: &str) {
        self.outgoing += line;
        self.outgoing.push('\n');
    }

    pub fn is_delivered(&self) -> bool {
        self.acknowledged == self.outgoing.len()
    }

    /// How many bytes have crossed, and how many are known of, in both directions.
    pub fn progress(&self) -> (usize, usize) {
        (
            self.acknowledged + self.received,
            self.outgoing.len() + self.their_length.max(self.received),
        )
    }

    /// Gives the lines that `segment` completes.
    pub fn receive(&mut self, segment: &Segment) -> Vec<String> {
        if segment.received > self.acknowledged && self.outgoing.is_char_boundary(segment.received)
        {
            self.acknowledged = segment.received;
            self.piece_sent_at = None;
        }
        self.their_length = self.their_length.max(segment.length);
        self.owes_acknowledgement |= !segment.text.is_empty();
        if segment.at != self.received || self.received > 2 * limits::FILE_BYTES {
            return Vec::new();
        }
        self.received += segment.text.len();
        let mut lines = Vec::new();
        for part in segment.text.split_inclusive('\n') {
            self.incoming += part;
            if part.ends_with('\n') {
                lines.push(std::mem::take(&mut self.incoming));
            }
        }
        lines
    }

    fn is_piece_due(&self, now: Uptime) -> bool {
        !self.is_delivered() && self.piece_sent_at.is_none_or(|then| now - then >= RESEND_AFTER)
    }

    pub fn has_news(&self, now: Uptime) -> bool {
        self.owes_acknowledgement || self.is_piece_due(now)
    }

    pub fn next_segment(&mut self, now: Uptime) -> Segment {
        let mut end = self.acknowledged;
        if self.is_piece_due(now) {
            self.piece_sent_at = Some(now);
            end = self.outgoing.len().min(self.acknowledged + PIECE_BYTES);
            while !self.outgoing.is_char_boundary(end) {
                end -= 1;
            }
        }
        self.owes_acknowledgement = false;
        Segment {
            received: self.received,
            length: self.outgoing.len(),
            at: self.acknowledged,
            text: self.outgoing[self.acknowledged..end].to_owned(),
        }
    }
}
