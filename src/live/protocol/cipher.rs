//! Topics and encryption. The relay sees only topics, public keys and sizes.
//!
//! A notice is encrypted under the room's key. Everything else is in a `crypto_box` between two
//! devices, which nobody else can read or forge.

use super::{frame::Frame, message::MessageError, notice::Notice};
use crate::{
    model::{
        digest::digest,
        limits,
        live::{Key, PublicKey},
    },
    rules::dice::Source,
};
use chacha20poly1305::{
    KeyInit, XChaCha20Poly1305,
    aead::{Aead, Payload},
};
use crypto_box::{ChaChaBox, SecretKey, aead::Aead as _};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use std::collections::BTreeMap;

const NONCE: usize = 24;
/// How many devices' shared keys are kept, since working one out takes milliseconds.
const MOST_BOXES: usize = 256;
const FASTEST_DEFLATE: u8 = 1;

/// A payload, and the topic that it is published under.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Envelope {
    pub topic: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy)]
pub enum Topic {
    NoticesToPlayers,
    NoticesToHost,
    ToPlayers,
    ToHost,
    /// One of two devices that sync.
    ToDevice(PublicKey),
}

pub struct Cipher {
    room: XChaCha20Poly1305,
    /// What the room's topics start with.
    topic_prefix: String,
    secret_key: SecretKey,
    pub public_key: PublicKey,
    boxes: BTreeMap<PublicKey, ChaChaBox>,
    /// Each nonce is this and a count, so none is used twice.
    nonce_seed: [u8; 16],
    nonces_used: u64,
}

impl Cipher {
    pub fn new(room_key: &Key, own_key: &Key, source: &mut dyn Source) -> Self {
        let room = XChaCha20Poly1305::new(&room_key.0.into());
        // Only holders of the key can work out the prefix, and it gives nothing of the key away.
        let tag = room.encrypt(&[0; NONCE].into(), &[][..]).unwrap_or_default();
        let tag: String = tag.iter().map(|byte| format!("{byte:02x}")).collect();
        Self {
            room,
            topic_prefix: format!("skillwright/{tag}"),
            secret_key: SecretKey::from(own_key.0),
            public_key: own_key.public(),
            boxes: BTreeMap::new(),
            nonce_seed: std::array::from_fn(|_| source.word().to_le_bytes()[0]),
            nonces_used: 0,
        }
    }

    pub fn topic(&self, topic: Topic) -> String {
        let prefix = &self.topic_prefix;
        match topic {
            // Protocol 1 uses these two, so each release hears that the other is there.
            Topic::NoticesToPlayers => format!("{prefix}/all"),
            Topic::NoticesToHost => format!("{prefix}/table"),
            Topic::ToPlayers => format!("{prefix}/players"),
            Topic::ToHost => format!("{prefix}/host"),
            Topic::ToDevice(device) => format!("{prefix}/device-{}", digest(&device)),
        }
    }

    fn next_nonce(&mut self) -> [u8; NONCE] {
        self.nonces_used += 1;
        let mut nonce = [0; NONCE];
        nonce.copy_from_slice(&[&self.nonce_seed[..], &self.nonces_used.to_be_bytes()].concat());
        nonce
    }

    pub fn encrypt_notice(&mut self, topic: Topic, notice: &Notice) -> Envelope {
        let (topic, nonce, text) = (self.topic(topic), self.next_nonce(), notice.write());
        let payload = Payload { msg: text.as_bytes(), aad: topic.as_bytes() };
        // Encryption fails only past 256 GB.
        let ciphertext = self.room.encrypt(&nonce.into(), payload).unwrap_or_default();
        Envelope { bytes: [&nonce[..], &ciphertext].concat(), topic }
    }

    /// `None` for what no holder of the room's key has encrypted for this topic.
    pub fn decrypt_notice(&self, envelope: &Envelope) -> Option<Result<Notice, MessageError>> {
        let (nonce, msg) = envelope.bytes.split_first_chunk::<NONCE>()?;
        let payload = Payload { msg, aad: envelope.topic.as_bytes() };
        Some(Notice::read(&self.room.decrypt(&(*nonce).into(), payload).ok()?))
    }

    /// Whether the key that is shared with `other` has been worked out already.
    pub fn knows(&self, other: PublicKey) -> bool {
        self.boxes.contains_key(&other)
    }

    fn box_with(&mut self, other: PublicKey) -> &ChaChaBox {
        if self.boxes.len() >= MOST_BOXES && !self.knows(other) {
            self.boxes.clear();
        }
        self.boxes.entry(other).or_insert_with(|| ChaChaBox::new(&other.0.into(), &self.secret_key))
    }

    /// A nonce, and then `text` compressed and encrypted for `other`.
    pub fn seal(&mut self, other: PublicKey, text: &str) -> Vec<u8> {
        let (nonce, packed) =
            (self.next_nonce(), compress_to_vec(text.as_bytes(), FASTEST_DEFLATE));
        let ciphertext = self.box_with(other).encrypt(&nonce.into(), &packed[..]);
        [&nonce[..], &ciphertext.unwrap_or_default()].concat()
    }

    /// `None` for what neither `other` nor this device has sealed for the two of them.
    pub fn open(&mut self, other: PublicKey, sealed: &[u8]) -> Option<Vec<u8>> {
        let (nonce, ciphertext) = sealed.split_first_chunk::<NONCE>()?;
        let packed = self.box_with(other).decrypt(&(*nonce).into(), ciphertext).ok()?;
        decompress_to_vec_with_limit(&packed, limits::MESSAGE_BYTES).ok()
    }

    /// One frame for `other`, which names this device as its sender.
    pub fn envelope_for(&mut self, other: PublicKey, topic: Topic, text: &str) -> Envelope {
        let sealed = self.seal(other, text);
        let bytes = Frame { device: self.public_key, sealed: &sealed }.write();
        Envelope { topic: self.topic(topic), bytes }
    }
}
