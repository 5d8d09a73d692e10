//! Characters and tables on their way in and out.

pub mod export;
pub mod intake;
pub mod preview;
pub mod share;
