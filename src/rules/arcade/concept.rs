//! A ready-made way to build an Arcade character. All of it is our suggestion.

use crate::rules::{look::ConceptCard, outfit::Outfit};

pub struct Concept {
    pub card: ConceptCard,
    /// The six suggested attributes, the best first.
    pub(super) attributes: [&'static str; 6],
    /// The most important first.
    pub skills: [&'static str; 5],
    pub(super) health: i32,
    pub(super) mana: Option<i32>,
    /// The score of the first defence.
    pub(super) defence: i32,
    /// The score of any other.
    pub(super) will: i32,
    /// The usual one first.
    pub(super) attacks: &'static [StartingMove],
    pub outfit: Outfit,
}

pub(super) enum StartingMove {
    /// One of the book's.
    Weapon(&'static str),
    Spell {
        name: &'static str,
        skill: &'static str,
        dice: &'static str,
        mana: i32,
    },
    /// A spell that meets the second defence.
    MindSpell {
        name: &'static str,
        skill: &'static str,
        dice: &'static str,
        mana: i32,
    },
    Healing {
        name: &'static str,
        skill: &'static str,
        dice: &'static str,
        mana: i32,
    },
}
