//! Connections through relays: choosing those, driving their sockets, and the live tables' own.

mod driver;
mod relay_choice;
mod state;
mod tables;

pub use driver::Driver;
pub use relay_choice::RelayChoice;
pub use state::Connections;
pub use tables::keep_connected;
