//! Sending characters and tables elsewhere: as files, links and QR codes.

mod export;
mod share;

pub use export::{CopyByHand, Exporter};
pub use share::{QrAddress, ShareCharacter, SharedLink, address};
