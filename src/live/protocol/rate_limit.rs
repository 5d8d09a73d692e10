//! A limit on how often something may happen, against floods.

use crate::live::Uptime;

const WINDOW: Uptime = 10_000;

#[derive(Default)]
pub struct RateLimit {
    since: Uptime,
    spent: u32,
}

impl RateLimit {
    /// Counts one more, unless there have been `most` within ten seconds.
    pub fn allows(&mut self, most: u32, now: Uptime) -> bool {
        if now - self.since >= WINDOW {
            *self = Self { since: now, spent: 0 };
        }
        self.spent = self.spent.saturating_add(1);
        self.spent <= most
    }
}
