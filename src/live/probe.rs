//! Finding out whether a relay works, before anything comes to depend on it.

use super::{Cipher, Endpoint, Envelope, Subscription, Topic, Uptime};
use crate::{library::Library, model::live::Key};

/// It listens on a topic that nobody knows, and sends nothing.
pub struct Probe {
    topic: String,
}

impl Probe {
    pub fn new(library: &mut Library) -> Self {
        let key = Key::random(library.dice());
        Self { topic: Cipher::new(&key, &key, library.dice()).topic(Topic::ToHost) }
    }
}

impl Endpoint for Probe {
    fn subscription(&mut self) -> Subscription {
        Subscription { topics: vec![self.topic.clone()], will: None }
    }

    fn connect(&mut self, _: &mut Library) {}

    fn greet(&mut self) {}

    fn send_gap(&self) -> Uptime {
        0
    }

    fn receive(&mut self, _: &mut Library, _: &Envelope, _: Uptime) {}

    fn next_envelope(&mut self, _: &mut Library, _: Uptime) -> Option<Envelope> {
        None
    }
}
