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

    /// The same roll-off with `by` added to the first side's bonus.
    pub fn with_bonus_changed_by(&self, by: i32) -> Self {
        Self { bonuses: [self.bonuses[0] + by, self.bonuses[1]], fumbles: self.fumbles }
    }

    /// The outcome for the first side.
    pub fn resolve(&self, dice: [i32; 2]) -> Outcome {
        // A fumble loses to any other die. Otherwise the totals decide.
        let score = |side: usize| {
            let is_fumble = self.fumbles && dice[side] == 1;
            (!is_fumble, dice[side] + self.bonuses[side])
        };
        match score(0).cmp(&score(1)) {
            Ordering::Greater => Outcome::Win,
            Ordering::Equal => Outcome::Tie,
            Ordering::Less => Outcome::Loss,
        }
    }

    pub fn chance(&self, outcome: Outcome) -> Chance {
        Chance::of_two_dice(|first, second| self.resolve([first, second]) == outcome)
    }
}
