//! Two rolls against each other.

use super::{HouseRule, Settings};
use crate::rules::{check::Outcome, odds::Chance};
use std::cmp::Ordering;

/// ```
/// # use skillwright::rules::atomic::roll_off::RollOff;
/// let roll_off = RollOff::new([5, 0], &Default::default());
/// assert!(roll_off.resolve([10, 14]).passes() && roll_off.resolve([10, 16]).fails());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RollOff {
    bonuses: [i32; 2],
    fumbles: bool,
}

impl RollOff {
    pub fn new(bonuses: [i32; 2], settings: &Settings) -> Self {
        Self { bonuses, fumbles: !settings.uses(HouseRule::TotalDecides) }
    }

    /// The outcome for the first side.
    pub fn resolve(&self, dice: [i32; 2]) -> Outcome {
        let standing =
            |side: usize| (!(self.fumbles && dice[side] == 1), dice[side] + self.bonuses[side]);
        match standing(0).cmp(&standing(1)) {
            Ordering::Greater => Outcome::Win,
            Ordering::Equal => Outcome::Tie,
            Ordering::Less => Outcome::Loss,
        }
    }

    pub fn chance(&self, outcome: Outcome) -> Chance {
        Chance::of_two_dice(|first, second| self.resolve([first, second]) == outcome)
    }
}
