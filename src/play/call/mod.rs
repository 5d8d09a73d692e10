//! Checks that are called for: the call, its answers, aid for them, and failed attempts.

pub mod aid;
mod attempt;
mod called;
mod current;
mod failed_task;
mod opposition;
mod player_call;
pub mod requests;
mod sent;

pub use aid::{AidEffect, AidOffer};
pub use attempt::Attempt;
pub use called::CalledCheck;
pub use current::{CallState, CurrentCall};
pub use failed_task::{FailedTask, FailedTaskState};
pub use opposition::Opposition;
pub use player_call::{Friend, PlayerCall};
pub use sent::{Recipients, SentCall};
