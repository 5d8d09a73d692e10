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
    /// Whether it stays with a character from level to level, and so counts in a plan.
    pub fn lasts(self) -> bool {
        matches!(self, Self::Specialty | Self::Item)
    }
}
