//! A battle: its turn order, its attacks and its damage.

mod attack;
pub(super) mod damage;
pub mod odds;
mod order;
mod picks;
pub mod requests;
mod rows;
pub mod summary;
mod timers;

pub use attack::Attack;
pub use order::{Battle, Fighter, Turn};
pub use picks::Picks;
pub use rows::{Side, are_alike};
pub use timers::{Duration, MOST_TIMERS, Timer};
