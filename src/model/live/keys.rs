//! The keys of live tables and of paired devices.

use crate::rules::dice::Source;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Serialize, Serializer};

/// 32 secret bytes: a room's shared key, or the secret half of a device's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key(pub [u8; 32]);

/// The public half of a device's key, which is also how other devices know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PublicKey(pub [u8; 32]);

fn decode(text: &str) -> Option<[u8; 32]> {
    URL_SAFE_NO_PAD.decode(text).ok()?.try_into().ok()
}

impl Key {
    pub fn random(source: &mut dyn Source) -> Self {
        Self(std::array::from_fn(|_| source.word().to_le_bytes()[0]))
    }

    pub fn parse(text: &str) -> Option<Self> {
        decode(text).map(Self)
    }

    pub fn public(&self) -> PublicKey {
        PublicKey(crypto_box::SecretKey::from(self.0).public_key().to_bytes())
    }
}

impl PublicKey {
    pub fn parse(text: &str) -> Option<Self> {
        decode(text).map(Self)
    }
}

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&URL_SAFE_NO_PAD.encode(self.0))
    }
}

impl Serialize for PublicKey {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&URL_SAFE_NO_PAD.encode(self.0))
    }
}
