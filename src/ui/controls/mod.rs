//! Controls that every screen and both games share.

mod blocks;
mod buttons;
mod choices;
mod dialog;
mod entry;
mod explain;
mod fields;
mod flow;
mod icons;
mod notes;
mod overlays;
mod pad;
mod prompts;
mod qr;
mod rows;
mod split;
mod stepper;
mod taps;

pub use blocks::*;
pub use buttons::*;
pub use choices::*;
pub use dialog::*;
pub use entry::FieldFrame;
pub use explain::*;
pub use fields::*;
pub use flow::{Each, For, IfSome, Show, as_signal, last_known};
pub use icons::*;
pub use notes::*;
pub use overlays::*;
pub use pad::*;
pub use prompts::*;
pub use qr::*;
pub use rows::*;
pub use split::*;
pub use stepper::*;
pub use taps::*;
