//! One device's encrypted message within a payload, so that one payload can carry many.

use crate::model::live::PublicKey;

/// On the wire: the key, the length of `sealed` in four bytes, and `sealed`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame<'a> {
    /// At a table, the player's device that it is from or for. In a sync, its sender.
    pub device: PublicKey,
    pub sealed: &'a [u8],
}

impl<'a> Frame<'a> {
    pub fn write(self) -> Vec<u8> {
        [&self.device.0[..], &(self.sealed.len() as u32).to_be_bytes(), self.sealed].concat()
    }

    /// The whole frames that `payload` starts with.
    pub fn read_all(mut payload: &'a [u8]) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let (device, rest) = payload.split_first_chunk()?;
            let (length, rest) = rest.split_first_chunk()?;
            let (sealed, rest) = rest.split_at_checked(u32::from_be_bytes(*length) as usize)?;
            payload = rest;
            Some(Self { device: PublicKey(*device), sealed })
        })
    }
}
