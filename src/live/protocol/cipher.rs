//! Encrypting and decrypting messages, with XChaCha20-Poly1305. The relay sees only topics and sizes.

use crate::{
    live::{Body, Message, MessageError, Sequence},
    model::{digest::digest, limits, live::Key},
    rules::{
        dice::Source,
        id::{ConnectionId, DeviceId},
    },
};
use chacha20poly1305::{
    KeyInit, XChaCha20Poly1305,
    aead::{Aead, Payload},
};

const NONCE: usize = 24;

/// An encrypted message, and the topic that it is published under.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Envelope {
    pub topic: String,
    /// The nonce, and then the ciphertext. The topic is authenticated with it.
    pub bytes: Vec<u8>,
}

pub struct Cipher {
    cipher: XChaCha20Poly1305,
    /// What the table's topics start with.
    topic_prefix: String,
    /// Each nonce is this and a message's sequence, so none is used twice.
    seed: [u8; 16],
    sequence: Sequence,
    device: Option<DeviceId>,
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Cipher {
    /// `device` is that of a player.
    pub fn new(key: &Key, device: Option<DeviceId>, source: &mut dyn Source) -> Self {
        let cipher = XChaCha20Poly1305::new(&key.0.into());
        // Only holders of the key can work out the prefix, and it gives nothing of the key away.
        let topic_prefix = cipher.encrypt(&[0; NONCE].into(), &[][..]).unwrap_or_default();
        let seed = std::array::from_fn(|_| source.word().to_le_bytes()[0]);
        Self {
            cipher,
            topic_prefix: format!("skillwright/{}", hex(&topic_prefix)),
            seed,
            sequence: Sequence::default(),
            device,
        }
    }

    /// Starts the connection that is this device's `run`th.
    pub fn begin(&mut self, run: i32) {
        self.sequence = Sequence { run: run.max(self.sequence.run.saturating_add(1)), number: 0 };
    }

    /// The present connection. No other has had its id.
    pub fn connection(&self) -> ConnectionId {
        format!("{}{}", hex(&self.seed[..6]), self.sequence.run).as_str().into()
    }

    /// The number of the last message.
    pub fn number(&self) -> i32 {
        self.sequence.number
    }

    /// Where a player's device listens, or with `None` all of them.
    pub fn players_topic(&self, device: Option<&DeviceId>) -> String {
        format!(
            "{}/{}",
            self.topic_prefix,
            device.map_or("all".to_owned(), |device| format!("seat-{}", digest(device)))
        )
    }

    pub fn hosts_topic(&self) -> String {
        format!("{}/table", self.topic_prefix)
    }

    pub fn encrypt(&mut self, topic: String, to: Option<&ConnectionId>, body: Body) -> Envelope {
        self.sequence.number += 1;
        self.envelope(topic, to, self.sequence, body)
    }

    /// For the relay to publish when the connection ends. It comes after all else of this run.
    pub fn last_will(&self, topic: String) -> Envelope {
        self.envelope(
            topic,
            None,
            Sequence { number: i32::MAX, ..self.sequence },
            Body::Online(false),
        )
    }

    fn envelope(
        &self,
        topic: String,
        to: Option<&ConnectionId>,
        sequence: Sequence,
        body: Body,
    ) -> Envelope {
        let message = Message {
            version: limits::LIVE_VERSION,
            from: self.connection(),
            to: to.cloned(),
            sequence,
            device: self.device.clone(),
            body,
        };
        let mut nonce = [0; NONCE];
        nonce.copy_from_slice(
            &[&self.seed[..], &sequence.run.to_be_bytes(), &sequence.number.to_be_bytes()].concat(),
        );
        let text = message.write();
        // Encryption fails only past 256 GB.
        let ciphertext = self
            .cipher
            .encrypt(&nonce.into(), Payload { msg: text.as_bytes(), aad: topic.as_bytes() })
            .unwrap_or_default();
        Envelope { bytes: [&nonce[..], &ciphertext].concat(), topic }
    }

    /// `None` for what no holder of the key has encrypted for this topic.
    pub fn decrypt(
        &self,
        Envelope { topic, bytes }: &Envelope,
    ) -> Option<Result<Message, MessageError>> {
        let (nonce, msg) =
            bytes.split_first_chunk::<NONCE>().filter(|_| bytes.len() <= limits::MESSAGE_BYTES)?;
        Some(Message::read(
            &self.cipher.decrypt(&(*nonce).into(), Payload { msg, aad: topic.as_bytes() }).ok()?,
        ))
    }
}
