//! Sealing and opening letters, with XChaCha20-Poly1305. The relay sees only topics and sizes.

use crate::{
    format::ReadError,
    model::{
        digest::digest,
        limits,
        live::{Body, Key, Message, Sequence},
    },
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

/// A sealed letter, and the topic that it is published under.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Envelope {
    pub topic: String,
    /// The nonce, and then the ciphertext. The topic is authenticated with it.
    pub bytes: Vec<u8>,
}

pub struct Cipher {
    cipher: XChaCha20Poly1305,
    /// What the table's topics start with.
    room: String,
    /// Each nonce is this and a postmark, so none is used twice.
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
        // Only holders of the key can work out the room, and it gives nothing of the key away.
        let room = cipher.encrypt(&[0; NONCE].into(), &[][..]).unwrap_or_default();
        let seed = std::array::from_fn(|_| source.word().to_le_bytes()[0]);
        Self {
            cipher,
            room: format!("skillwright/{}", hex(&room)),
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
    pub fn line(&self) -> ConnectionId {
        format!("{}{}", hex(&self.seed[..6]), self.sequence.run).as_str().into()
    }

    /// The number of the last letter.
    pub fn number(&self) -> i32 {
        self.sequence.number
    }

    /// Where a player's device listens, or with `None` all of them.
    pub fn players_topic(&self, device: Option<&DeviceId>) -> String {
        format!(
            "{}/{}",
            self.room,
            device.map_or("all".to_owned(), |device| format!("seat-{}", digest(device)))
        )
    }

    pub fn hosts_topic(&self) -> String {
        format!("{}/table", self.room)
    }

    pub fn seal(&mut self, topic: String, to: Option<&ConnectionId>, body: Body) -> Envelope {
        self.sequence.number += 1;
        self.sealed(topic, to, self.sequence, body)
    }

    /// For the relay to publish when the connection ends. It comes after all else of this run.
    pub fn last_will(&self, topic: String) -> Envelope {
        self.sealed(
            topic,
            None,
            Sequence { number: i32::MAX, ..self.sequence },
            Body::Online(false),
        )
    }

    fn sealed(
        &self,
        topic: String,
        to: Option<&ConnectionId>,
        sequence: Sequence,
        body: Body,
    ) -> Envelope {
        let message = Message {
            version: limits::LIVE_VERSION,
            from: self.line(),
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
        let sealed = self
            .cipher
            .encrypt(&nonce.into(), Payload { msg: text.as_bytes(), aad: topic.as_bytes() })
            .unwrap_or_default();
        Envelope { bytes: [&nonce[..], &sealed].concat(), topic }
    }

    /// `None` for what no holder of the key has sealed for this topic.
    pub fn open(&self, Envelope { topic, bytes }: &Envelope) -> Option<Result<Message, ReadError>> {
        let (nonce, msg) =
            bytes.split_first_chunk::<NONCE>().filter(|_| bytes.len() <= limits::MESSAGE_BYTES)?;
        Some(Message::read(
            &self.cipher.decrypt(&(*nonce).into(), Payload { msg, aad: topic.as_bytes() }).ok()?,
        ))
    }
}
