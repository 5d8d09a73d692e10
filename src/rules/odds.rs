//! Exact chances, found by counting faces.

use super::dice::D20;
use std::fmt;

/// A chance in 400ths, which is exact for one d20 and for two.
///
/// ```
/// # use skillwright::rules::odds::Chance;
/// assert_eq!(Chance::of_one_die(&|face| face >= 8).to_string(), "65%");
/// assert_eq!(Chance::of_two_dice(|one, other| one == other).to_string(), "5%");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(i32);

impl Chance {
    pub const NEVER: Self = Self(0);

    pub fn of_one_die(happens: &dyn Fn(i32) -> bool) -> Self {
        Self(D20.map(|die| 20 * i32::from(happens(die))).sum())
    }

    pub fn of_two_dice(happens: impl Fn(i32, i32) -> bool) -> Self {
        let mut ways = 0;
        for first in D20 {
            for second in D20 {
                if happens(first, second) {
                    ways += 1;
                }
            }
        }
        Self(ways)
    }

    pub fn in_400(self) -> i32 {
        self.0
    }

    pub fn reaches_percent(self, percent: i32) -> bool {
        self.0 >= percent * 4
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let quarters = ["", ".25", ".5", ".75"][self.0.unsigned_abs() as usize % 4];
        write!(f, "{}{quarters}%", self.0 / 4)
    }
}
