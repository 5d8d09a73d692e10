//! Syncing with another of the user's own devices.

mod card;
mod dialog;
mod pairing;
mod syncing;

pub use card::SyncCard;
pub use pairing::PairingScreen;
