//! What the library needs from the browser, so that tests can supply their own.

use crate::{
    model::limits::LAST_TIME,
    play::Time,
    rules::{dice, dice::Source, id::WriterId},
};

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

pub struct Environment {
    pub clock: Box<dyn Fn() -> Time>,
    /// For dice and for ids.
    pub random: Box<dyn Source>,
}

impl Environment {
    pub(super) fn now(&self) -> Time {
        (self.clock)().clamp(0, LAST_TIME)
    }

    pub(super) fn new_writer(&mut self) -> WriterId {
        self.random_text(6).as_str().into()
    }

    /// Random letters and digits.
    pub(super) fn random_text(&mut self, length: usize) -> String {
        const ALPHABET: &[u8] = b"0123456789abcdefghijklmnopqrstuvwxyz";
        let mut text = String::new();
        for _ in 0..length {
            let face = dice::roll(self.random.as_mut(), ALPHABET.len() as i32);
            text.push(char::from(ALPHABET[face as usize - 1]));
        }
        text
    }
}
