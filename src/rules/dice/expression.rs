//! A sum of dice and a number, perhaps with labels.

use super::{
    Group,
    limits::{MOST_DICE, MOST_SIDES},
};
use crate::rules::{
    breakdown::{plain, signed},
    names::joined,
};
use serde::{Serialize, Serializer};
use std::{collections::BTreeMap, fmt};

/// ```
/// # use skillwright::rules::dice::Dice;
/// let dice: Dice = "2 + 1D8 + (d6 – 1) fire".parse().unwrap();
/// assert_eq!(dice.to_string(), "1d8+1d6+1 fire");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dice {
    pub(super) groups: Vec<Group>,
    pub(super) flat: i32,
    /// By how many groups come before each. A label is for all those since the label before.
    pub(super) labels: BTreeMap<usize, String>,
}

impl Dice {
    /// `count` dice of one size, as far as the limits allow.
    pub fn of(count: i32, sides: i32) -> Self {
        let group = Group::of(count.clamp(1, MOST_DICE), sides.clamp(2, MOST_SIDES));
        Self { groups: vec![group], ..Self::default() }
    }

    pub fn plus(&self, flat: i32) -> Self {
        Self { flat: self.flat.saturating_add(flat), ..self.clone() }
    }

    /// How many dice are thrown, of all sizes.
    pub fn count(&self) -> i32 {
        self.groups.iter().map(|group| group.count).sum()
    }

    /// With `more` dice of the first size that is added, as far as the limit allows.
    pub fn with_more(&self, more: i32) -> Self {
        let mut dice = self.clone();
        if let Some(group) = dice.groups.iter_mut().find(|group| group.times > 0) {
            let more = more.min(MOST_DICE - self.count()).max(0);
            group.count += more;
            if let Some(keep) = &mut group.keep {
                keep.count += more;
            }
        }
        dice
    }

    /// With `to` dice for every `from`, and at least one of each size, as far as the limit allows.
    pub fn scaled(&self, from: i32, to: i32) -> Self {
        let mut dice = self.clone();
        let mut room = MOST_DICE - self.count();
        for group in dice.groups.iter_mut().filter(|group| group.keep.is_none()) {
            let count =
                ((group.count * to + from / 2) / from.max(1)).clamp(1, group.count + room.max(0));
            room -= count - group.count;
            group.count = count;
        }
        dice
    }

    /// The least and the most that they can come to.
    pub fn range(&self) -> (i32, i32) {
        let ranges = self.groups.iter().map(|group| group.range());
        ranges.fold((self.flat, self.flat), |sum, range| (sum.0 + range.0, sum.1 + range.1))
    }

    pub fn average(&self) -> f64 {
        self.groups.iter().map(|group| group.average()).sum::<f64>() + f64::from(self.flat)
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub fn flat(&self) -> i32 {
        self.flat
    }

    /// All its labels, such as "slashing, fire". Empty for none.
    pub fn label(&self) -> String {
        joined(&self.labels.values().map(String::as_str).collect::<Vec<_>>(), ", ")
    }

    /// The label of the group at `index`, unless all the groups have the same one.
    pub fn own_label(&self, index: usize) -> &str {
        let is_for_all = self.labels.keys().eq([&self.groups.len()]);
        let own = self.labels.range(index + 1..).next().filter(|_| !is_for_all);
        own.map_or("", |(_, label)| label)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, group) in self.groups.iter().enumerate() {
            if let Some(label) = self.labels.get(&index) {
                write!(f, " {label} ")?;
            }
            match (group.times < 0, index) {
                (true, _) => write!(f, "−{group}")?,
                (false, 0) => write!(f, "{group}")?,
                (false, _) => write!(f, "+{group}")?,
            }
        }
        match (self.groups.is_empty(), self.flat) {
            (true, flat) => f.write_str(&plain(flat))?,
            (false, 0) => {}
            (false, flat) => f.write_str(&signed(flat))?,
        }
        self.labels.get(&self.groups.len()).map_or(Ok(()), |label| write!(f, " {label}"))
    }
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}
