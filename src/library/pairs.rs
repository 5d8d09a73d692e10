//! The other devices that this one syncs with.

use super::Library;
use crate::{
    format::{
        json::Json,
        read::{self, object},
    },
    model::{
        digest::compact,
        live::{Key, PublicKey},
        pair::Pair,
    },
};

const PAIRS: &str = "skillwright:pairs";

const DEVICE_KEY: &str = "skillwright:device-key";

impl Library {
    /// The secret half of what this device's pairs know it by. It stays the same, so that pairing two
    /// devices again replaces their pair.
    pub fn device_key(&mut self) -> Key {
        self.stored_device_key().unwrap_or_else(|| {
            let key = Key::random(self.dice());
            self.store.set_note(DEVICE_KEY, compact(&key));
            key
        })
    }

    /// `None` until it has first been needed.
    pub fn stored_device_key(&self) -> Option<Key> {
        Key::parse(self.store.note(DEVICE_KEY)?.trim_matches('"'))
    }

    /// Any that can't be read are left out, and can be paired again.
    pub fn pairs(&self) -> Vec<Pair> {
        let Some(Ok(Json::List(pairs))) = self.store.note(PAIRS).map(|text| Json::parse(&text))
        else {
            return Vec::new();
        };
        pairs.iter().filter_map(|json| object(json, read::pair::pair).ok()).collect()
    }

    pub fn pair(&self, other: PublicKey) -> Option<Pair> {
        self.pairs().into_iter().find(|pair| pair.other.device == other)
    }

    pub fn remember_pair(&mut self, pair: Pair) {
        let mut pairs = self.pairs();
        match pairs.iter_mut().find(|held| held.other.device == pair.other.device) {
            Some(held) => *held = pair,
            None => pairs.push(pair),
        }
        self.store.set_note(PAIRS, compact(&pairs));
    }

    pub fn forget_pair(&mut self, other: PublicKey) {
        let mut pairs = self.pairs();
        pairs.retain(|pair| pair.other.device != other);
        self.store.set_note(PAIRS, compact(&pairs));
    }
}
