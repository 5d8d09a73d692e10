//! Sealing and opening letters, with XChaCha20-Poly1305. The relay sees only topics and sizes.

use crate::{
    format::Fault,
    model::{
        digest::digest,
        limits,
        live::{Body, Key, Letter, Postmark},
    },
    rules::{
        dice::Source,
        id::{DeviceId, LineId},
    },
};
use chacha20poly1305::{
    KeyInit, XChaCha20Poly1305,
    aead::{Aead, Payload},
};

const NONCE: usize = 24;

/// A sealed letter, and the topic that it is published under.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parcel {
    pub topic: String,
    /// The nonce, and then the ciphertext. The topic is authenticated with it.
    pub bytes: Vec<u8>,
}

pub struct Post {
    cipher: XChaCha20Poly1305,
    /// What the table's topics start with.
    room: String,
    /// Each nonce is this and a postmark, so none is used twice.
    seed: [u8; 16],
    mark: Postmark,
    device: Option<DeviceId>,
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Post {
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
            mark: Postmark::default(),
            device,
        }
    }

    /// Starts the connection that is this device's `run`th.
    pub fn begin(&mut self, run: i32) {
        self.mark = Postmark { run: run.max(self.mark.run.saturating_add(1)), number: 0 };
    }

    /// The present connection. No other has had its id.
    pub fn line(&self) -> LineId {
        format!("{}{}", hex(&self.seed[..6]), self.mark.run).as_str().into()
    }

    /// The number of the last letter.
    pub fn number(&self) -> i32 {
        self.mark.number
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

    pub fn seal(&mut self, topic: String, to: Option<&LineId>, body: Body) -> Parcel {
        self.mark.number += 1;
        self.sealed(topic, to, self.mark, body)
    }

    /// For the relay to publish when the connection ends. It comes after all else of this run.
    pub fn last_will(&self, topic: String) -> Parcel {
        self.sealed(topic, None, Postmark { number: i32::MAX, ..self.mark }, Body::Here(false))
    }

    fn sealed(&self, topic: String, to: Option<&LineId>, mark: Postmark, body: Body) -> Parcel {
        let letter = Letter {
            version: limits::LIVE_VERSION,
            from: self.line(),
            to: to.cloned(),
            mark,
            device: self.device.clone(),
            body,
        };
        let mut nonce = [0; NONCE];
        nonce.copy_from_slice(
            &[&self.seed[..], &mark.run.to_be_bytes(), &mark.number.to_be_bytes()].concat(),
        );
        let text = letter.write();
        // Encryption fails only past 256 GB.
        let sealed = self
            .cipher
            .encrypt(&nonce.into(), Payload { msg: text.as_bytes(), aad: topic.as_bytes() })
            .unwrap_or_default();
        Parcel { bytes: [&nonce[..], &sealed].concat(), topic }
    }

    /// `None` for what no holder of the key has sealed for this topic.
    pub fn open(&self, Parcel { topic, bytes }: &Parcel) -> Option<Result<Letter, Fault>> {
        let (nonce, msg) =
            bytes.split_first_chunk::<NONCE>().filter(|_| bytes.len() <= limits::LETTER_BYTES)?;
        Some(Letter::read(
            &self.cipher.decrypt(&(*nonce).into(), Payload { msg, aad: topic.as_bytes() }).ok()?,
        ))
    }
}
