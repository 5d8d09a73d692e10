//! A sheet's Specialties.

use super::{Bonus, BonusKind, Sheet};
use crate::rules::names::letters;

impl Sheet {
    pub fn specialties(&self) -> impl Iterator<Item = &Bonus> {
        self.bonuses.iter().filter(|bonus| bonus.kind == BonusKind::Specialty)
    }

    /// A character gets one for each level. Below 0 if they have too many.
    pub fn specialties_left(&self) -> i32 {
        self.level - self.specialties().count() as i32
    }

    /// The Specialty that is named after the Crafting type. Making such an item needs one.
    pub fn crafting_specialty(&self) -> Option<&Bonus> {
        let kind: String = letters(self.crafting_type.trim_end_matches('s')).collect();
        self.specialties().find(|bonus| {
            !kind.is_empty() && letters(&bonus.name).collect::<String>().contains(&kind)
        })
    }

    /// Whether the character can make what they craft. Empty until they name a type.
    pub fn crafting_note(&self) -> String {
        match (self.crafting_type.trim(), self.crafting_specialty()) {
            ("", _) => String::new(),
            (kind, Some(bonus)) => format!("“{}” lets you make {kind}.", bonus.name),
            (kind, None) => format!("Making {kind} needs a Specialty with that word in its name."),
        }
    }
}
