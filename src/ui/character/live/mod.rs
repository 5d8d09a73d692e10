//! A player's sheet at a live table: the call, the feed, offers and turns.

mod call;
mod details;
mod questions;
mod seat;
mod strip;
mod turn;

pub use details::WhatTheTableSees;
pub use seat::LiveSeat;
pub use strip::LiveStrip;
