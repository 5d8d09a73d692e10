//! A player's sheet at a live table: the call, the feed, offers and targets.

mod call;
mod details;
mod questions;
mod seat;
mod strip;
mod targets;

pub use details::WhatTheTableSees;
pub use seat::LiveSeat;
pub use strip::LiveStrip;
pub use targets::FightTargets;
