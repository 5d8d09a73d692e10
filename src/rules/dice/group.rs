//! Dice of one size.

use crate::rules::names::is_default;
use serde::Serialize;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub count: i32,
    pub sides: i32,
    pub keep: Option<Keep>,
    /// What their sum is multiplied by. Negative if it is subtracted.
    pub times: i32,
}

/// How many of the dice count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Keep {
    pub count: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub lowest: bool,
}

impl Keep {
    pub fn sum(self, faces: &[i32]) -> i32 {
        faces
            .iter()
            .zip(self.kept(faces))
            .filter(|(_, is_kept)| *is_kept)
            .map(|(face, _)| face)
            .sum()
    }

    /// For each of `faces`, whether it counts.
    pub fn kept(self, faces: &[i32]) -> Vec<bool> {
        let mut places: Vec<_> = (0..faces.len()).collect();
        places.sort_by_key(|&place| if self.lowest { faces[place] } else { -faces[place] });
        places.truncate(self.count as usize);
        (0..faces.len()).map(|place| places.contains(&place)).collect()
    }
}

impl Group {
    pub fn of(count: i32, sides: i32) -> Self {
        Self { count, sides, keep: None, times: 1 }
    }

    /// How many of its dice count.
    pub fn kept(self) -> i32 {
        self.keep.map_or(self.count, |keep| keep.count)
    }

    /// The least and the most that it adds.
    pub fn range(self) -> (i32, i32) {
        let all_ones = self.kept() * self.times;
        (all_ones.min(all_ones * self.sides), all_ones.max(all_ones * self.sides))
    }

    pub fn average(self) -> f64 {
        let of_all = f64::from(self.kept() * (self.sides + 1)) / 2.0;
        let unsigned = match self.keep {
            None => of_all,
            Some(Keep { lowest: false, .. }) => self.average_of_highest(),
            // Turning each die upside down makes the lowest the highest.
            Some(Keep { lowest: true, .. }) => 2.0 * of_all - self.average_of_highest(),
        };
        unsigned * f64::from(self.times)
    }

    /// A die adds 1 for each face that it reaches. So for each face, this counts how many dice reach
    /// it, up to the number that are kept.
    fn average_of_highest(self) -> f64 {
        let mut sum = 0.0;
        for face in 1..=self.sides {
            let reaches = f64::from(self.sides - face + 1) / f64::from(self.sides);
            let mut ways = 1.0;
            for dice in 0..=self.count {
                let chance = ways * reaches.powi(dice) * (1.0 - reaches).powi(self.count - dice);
                sum += chance * f64::from(dice.min(self.kept()));
                ways *= f64::from(self.count - dice) / f64::from(dice + 1);
            }
        }
        sum
    }
}

/// Without its sign: "4d6kh3×2".
impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}d{}", self.count, self.sides)?;
        if let Some(Keep { count, lowest }) = self.keep {
            write!(f, "k{}{count}", if lowest { 'l' } else { 'h' })?;
        }
        if self.times.abs() == 1 { Ok(()) } else { write!(f, "×{}", self.times.abs()) }
    }
}
