//! What a host or a guest works with while it handles messages.

use super::{Cipher, LiveEvent, Numbering, Uptime};
use crate::library::Library;

pub(super) struct PeerContext<'a> {
    pub library: &'a mut Library,
    pub cipher: &'a mut Cipher,
    pub numbering: &'a mut Numbering,
    pub events: &'a mut Vec<LiveEvent>,
    pub now: Uptime,
}
