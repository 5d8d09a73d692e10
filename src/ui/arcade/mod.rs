//! The screens that are Arcade's own.

mod attributes;
pub mod build;
pub mod call;
mod picker;
pub mod play;
pub mod settings;

pub mod sheet;
mod skills;
mod weapons;
