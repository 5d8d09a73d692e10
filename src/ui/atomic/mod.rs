//! The screens that are Atomic's own.

mod bonuses;
pub mod build;
pub mod call;
mod level_up;
mod planner;
pub mod play;
pub mod settings;
pub mod sheet;
