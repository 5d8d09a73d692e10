//! Connections through relays: choosing those, driving their sockets, and the live tables' own.

mod driver;
mod relay_choice;
mod tables;

pub use driver::Driver;
pub use relay_choice::RelayChoice;
pub use tables::Connections;
