//! What a side has to hand while it takes its turn.

use super::{Cipher, LiveEvent, Uptime};
use crate::library::Library;

/// What a side has to hand while it takes its turn.
pub(super) struct PeerContext<'a> {
    pub library: &'a mut Library,
    pub cipher: &'a mut Cipher,
    pub news: &'a mut Vec<LiveEvent>,
    pub now: Uptime,
}
