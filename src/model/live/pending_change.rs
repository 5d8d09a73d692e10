//! A toll on its way to a player's sheet.

use crate::play::Toll;
use serde::Serialize;

/// A change that the GM made to a player's state of play. Its number keeps it from applying twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Order {
    pub number: i32,
    #[serde(flatten)]
    pub toll: Toll,
}

impl Order {
    /// An order for each of `tolls`, counting on from `last`.
    pub fn numbered(tolls: Vec<Toll>, last: &mut i32) -> Vec<Self> {
        let next = |toll| {
            *last = last.saturating_add(1);
            Self { number: *last, toll }
        };
        tolls.into_iter().map(next).collect()
    }
}
