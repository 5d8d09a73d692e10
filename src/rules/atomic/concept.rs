//! A ready-made way to build an Atomic character. All of it is our suggestion.

use super::{Skill, Style};
use crate::rules::{look::ConceptCard, outfit::Outfit};

pub struct Concept {
    pub card: ConceptCard,
    pub(super) style: Style,
    /// The shares of Body, Mind and Spirit.
    pub(super) traits: [i32; 3],
    /// Primary, Secondary, and two more that get points.
    pub skills: [Skill; 4],
    /// The names of the Combatant one and the Mystic one.
    pub basic_attacks: [&'static str; 2],
    /// Empty for none. Otherwise the first Specialty is the one that it needs.
    pub crafting_type: &'static str,
    pub outfit: Outfit,
}
