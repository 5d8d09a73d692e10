//! Whether the other device is still there.
//!
//! Silence proves nothing, since a hidden tab may run its timers only once a minute. Such a tab still
//! answers at once, so a device counts as away only when it has left a question unanswered.

use super::{HEARTBEAT, RESEND_AFTER, Uptime};

/// A little over a heartbeat, so that a device whose timers run never has to be asked.
const ASK_AFTER: Uptime = HEARTBEAT + 500;
const ANSWER_WITHIN: Uptime = 10_000;
/// The same, once a relay has said that the device has gone. Another relay may still reach it.
const DOUBTED_ANSWER_WITHIN: Uptime = 2_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Liveness {
    Heard(Uptime),
    /// A relay has lost it, and it has yet to be asked.
    Doubted,
    Asked {
        last: Uptime,
        deadline: Uptime,
    },
    Away {
        last_asked: Uptime,
    },
}

impl Liveness {
    pub fn is_here(self) -> bool {
        !matches!(self, Self::Away { .. })
    }

    pub fn should_ask(self, now: Uptime) -> bool {
        match self {
            Self::Heard(then) | Self::Away { last_asked: then } => now - then >= ASK_AFTER,
            Self::Doubted => true,
            Self::Asked { last, .. } => now - last >= RESEND_AFTER,
        }
    }

    pub fn note_asked(&mut self, now: Uptime) {
        *self = match *self {
            Self::Heard(_) => Self::Asked { last: now, deadline: now + ANSWER_WITHIN },
            Self::Doubted => Self::Asked { last: now, deadline: now + DOUBTED_ANSWER_WITHIN },
            Self::Asked { deadline, .. } => Self::Asked { last: now, deadline },
            Self::Away { .. } => Self::Away { last_asked: now },
        };
    }

    pub fn doubt(&mut self, now: Uptime) {
        match self {
            Self::Heard(_) => *self = Self::Doubted,
            Self::Asked { deadline, .. } => {
                *deadline = (now + DOUBTED_ANSWER_WITHIN).min(*deadline)
            }
            Self::Doubted | Self::Away { .. } => {}
        }
    }

    pub fn tick(&mut self, now: Uptime) {
        if let Self::Asked { last, deadline } = *self
            && now >= deadline
        {
            *self = Self::Away { last_asked: last };
        }
    }
}
