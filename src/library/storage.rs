//! What the library needs from the world, so that tests can supply their own.

use crate::{document::Time, rules::dice::Source};

/// A write did not fit.
#[derive(Debug)]
pub struct Full;

/// Text under keys, shared with other tabs and with other apps, and with no locking.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), Full>;
    fn remove(&self, key: &str);
}

pub struct Surroundings {
    pub clock: Box<dyn Fn() -> Time>,
    /// For dice and for ids.
    pub random: Box<dyn Source>,
}
