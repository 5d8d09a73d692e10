//! A sum of dice and a number, perhaps with a label.

use super::limits::{MOST_DICE, MOST_SIDES};
use crate::rules::breakdown::{plain, signed};
use serde::{Serialize, Serializer};
use std::fmt;

/// Dice of one size. A negative count is subtracted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub count: i32,
    pub sides: i32,
}

/// ```
/// # use skillwright::rules::dice::Dice;
/// let dice: Dice = "2 + 1D8 + (d6 – 1) fire".parse().unwrap();
/// assert_eq!(dice.to_string(), "1d8+1d6+1 fire");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dice {
    pub(super) groups: Vec<Group>,
    pub(super) flat: i32,
    pub(super) label: String,
}

impl Dice {
    /// `count` dice of one size, as far as the limits allow.
    pub fn of(count: i32, sides: i32) -> Self {
        let group = Group { count: count.clamp(1, MOST_DICE), sides: sides.clamp(2, MOST_SIDES) };
        Self { groups: vec![group], ..Self::default() }
    }

    pub fn plus(&self, flat: i32) -> Self {
        Self { flat: self.flat.saturating_add(flat), ..self.clone() }
    }

    /// How many dice there are, of all sizes.
    pub fn count(&self) -> i32 {
        self.groups.iter().map(|group| group.count.abs()).sum()
    }

    /// With `more` dice of the first size that is added, as far as the limit allows.
    pub fn with_more(&self, more: i32) -> Self {
        let mut dice = self.clone();
        if let Some(group) = dice.groups.iter_mut().find(|group| group.count > 0) {
            group.count += more.min(MOST_DICE - self.count()).max(0);
        }
        dice
    }

    /// The least and the most that they can come to.
    pub fn range(&self) -> (i32, i32) {
        let (mut least, mut most) = (self.flat, self.flat);
        for &Group { count, sides } in &self.groups {
            // Subtracted dice come to the least when they show their highest faces.
            least += count.min(count * sides);
            most += count.max(count * sides);
        }
        (least, most)
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub fn flat(&self) -> i32 {
        self.flat
    }

    /// Such as "slashing". Empty for none.
    pub fn label(&self) -> &str {
        &self.label
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, Group { count, sides }) in self.groups.iter().enumerate() {
            write!(f, "{}d{sides}", if index == 0 { plain(*count) } else { signed(*count) })?;
        }
        match (self.groups.is_empty(), self.flat) {
            (true, flat) => f.write_str(&plain(flat))?,
            (false, 0) => {}
            (false, flat) => f.write_str(&signed(flat))?,
        }
        if self.label.is_empty() { Ok(()) } else { write!(f, " {}", self.label) }
    }
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}
