//! The Run tab: a challenge, the called check, everyone's odds, and the latest results.

mod aid;
mod answers;
mod call;
mod card;
mod enter;
mod send;
mod step;
mod tab;

pub use tab::RunTab;
