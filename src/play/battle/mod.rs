//! A battle: its turn order, its attacks and its damage.

mod attack;
pub(super) mod damage;
mod order;
pub mod requests;

pub use attack::Attack;
pub use order::{Battle, Fighter, Turn};
