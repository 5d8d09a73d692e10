//! Where a bonus comes from, which decides what it stacks with.

use crate::rules::names::named;

named! {
    BonusKind {
        Specialty,
        Item,
        Power,
        Environment,
        Gm = "GM",
    }
}

impl BonusKind {
    /// Whether it stays with a character from level to level, unlike the weather or a GM's whim.
    pub fn lasts(self) -> bool {
        matches!(self, Self::Specialty | Self::Item)
    }
}
