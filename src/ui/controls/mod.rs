//! Controls that every screen and both games share.

pub mod blocks;
pub mod buttons;
pub mod changes;
pub mod choices;
pub mod dialog;
pub mod entry;
pub mod field;
pub mod icon;
pub mod message;
pub mod qr;
mod select;
pub mod terms;
