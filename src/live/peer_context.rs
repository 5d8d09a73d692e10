//! What a host or a guest works with while it handles messages.

use super::{Cipher, LiveEvent, Uptime};
use crate::library::Library;

pub(super) struct PeerContext<'a> {
    pub library: &'a mut Library,
    pub cipher: &'a mut Cipher,
    pub events: &'a mut Vec<LiveEvent>,
    pub now: Uptime,
}
