//! Ready-made ways to build an Atomic character. They are our suggestions.

use super::{Archetype, Sheet, Skill, Style, Trait};
use crate::rules::{
    allocation::{Allocation, allocate},
    look::{Colour, ConceptCard, Emblem},
    names::Named,
};
use Skill::*;

pub struct Concept {
    pub card: ConceptCard,
    style: Style,
    /// The shares of Body, Mind and Spirit.
    traits: [i32; 3],
    /// Primary, Secondary, and two more that get points.
    pub skills: [Skill; 4],
}

const fn concept(card: ConceptCard, style: Style, traits: [i32; 3], skills: [Skill; 4]) -> Concept {
    Concept { card, style, traits, skills }
}

#[rustfmt::skip]
pub const CONCEPTS: &[Concept] = &[
    concept(ConceptCard::new("Burglar", Emblem::Key, Colour::Violet, "Locks, shadows and rooftops"),
        Style::Neutral, [4, 2, 6], [Subterfuge, Athletics, Perception, Social]),
    concept(ConceptCard::new("Envoy", Emblem::Masks, Colour::Rose, "Talks the way in, and out"),
        Style::Neutral, [3, 3, 6], [Social, Perception, Subterfuge, Scholar]),
    concept(ConceptCard::new("Sage", Emblem::Book, Colour::Blue, "Has read about this"),
        Style::Aggressor, [3, 6, 3], [Scholar, Religion, Perception, Crafting]),
    concept(ConceptCard::new("Warden", Emblem::Leaf, Colour::Green, "At home far from roads"),
        Style::Protector, [4, 2, 6], [Nature, Perception, Athletics, Crafting]),
    concept(ConceptCard::new("Bruiser", Emblem::Axe, Colour::Orange, "Goes through the wall"),
        Style::Aggressor, [6, 3, 3], [Athletics, Nature, Social, Perception]),
    concept(ConceptCard::new("Tinker", Emblem::Flask, Colour::Gold, "Can build it, or mend it"),
        Style::Neutral, [3, 6, 3], [Crafting, Scholar, Subterfuge, Perception]),
    concept(ConceptCard::new("Pilgrim", Emblem::Flame, Colour::Teal, "Keeps the faith for all"),
        Style::Protector, [3, 6, 3], [Religion, Social, Scholar, Nature]),
    concept(ConceptCard::new("Sleuth", Emblem::Eye, Colour::Slate, "Misses nothing"),
        Style::Neutral, [2, 4, 6], [Perception, Scholar, Social, Subterfuge]),
];

impl Sheet {
    pub fn has_points_to_spend(&self) -> bool {
        self.trait_points_left() > 0 || self.skill_points_left() > 0
    }

    /// Makes every choice that is still open, following `concept` or else the choices so far.
    /// Nothing that was chosen is taken back.
    pub fn spend_the_rest(&mut self, concept: Option<&Concept>) {
        let nearest = || CONCEPTS.iter().find(|each| Some(each.skills[0]) == self.primary);
        let template = concept.or_else(nearest).unwrap_or(&CONCEPTS[0]);
        let other_than =
            |taken: Option<Skill>| template.skills.into_iter().find(|skill| Some(*skill) != taken);
        self.style = self.style.or(Some(template.style));
        self.primary = self.primary.or(other_than(self.secondary));
        self.secondary = self.secondary.or(other_than(self.primary));
        self.spend_trait_points(template);
        self.archetype = self.archetype.or(Some(Archetype::ALL[self.highest_trait().index()]));
        self.spend_skill_points(template, concept);
    }

    fn spend_trait_points(&mut self, template: &Concept) {
        for &source in Trait::ALL {
            if self.traits[source] < 1 && self.trait_points_left() > 0 {
                self.traits[source] = 1;
            }
        }
        let allocation = |&source: &Trait| Allocation {
            score: self.traits[source],
            weight: template.traits[source.index()],
            cap: self.trait_cap(),
            cost: 1,
        };
        let mut allocations: Vec<_> = Trait::ALL.iter().map(allocation).collect();
        allocate(self.trait_points_left(), &mut allocations);
        for (&source, allocation) in Trait::ALL.iter().zip(allocations) {
            self.traits[source] = allocation.score;
        }
    }

    /// Unless the player has `chosen` a concept, the skills that already have points come before
    /// the rest of those of `template`.
    fn spend_skill_points(&mut self, template: &Concept, chosen: Option<&Concept>) {
        let weight = |skill| {
            if self.primary == Some(skill) {
                4
            } else if self.secondary == Some(skill) {
                3
            } else if chosen.is_none() && self.points[skill] > 0 {
                2
            } else if template.skills.contains(&skill) {
                1
            } else {
                0
            }
        };
        let allocation = |&skill: &Skill| Allocation {
            score: self.points[skill],
            weight: weight(skill),
            cap: self.level,
            cost: 1,
        };
        let mut allocations: Vec<_> = Skill::ALL.iter().map(allocation).collect();
        allocate(self.skill_points_left(), &mut allocations);
        for (&skill, allocation) in Skill::ALL.iter().zip(allocations) {
            self.points[skill] = allocation.score;
        }
    }
}
