//! Ready-made ways to build an Atomic character. They are our suggestions.

use super::{Archetype, Sheet, Skill, Style, Trait};
use crate::rules::{
    look::{Colour, ConceptCard, Emblem},
    names::Named,
    share_out::{Want, share_out},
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

    /// Makes every choice that is still open, after `concept` or else after the choices so far.
    /// Nothing that was chosen is taken back.
    pub fn spend_the_rest(&mut self, concept: Option<&Concept>) {
        let nearest = || CONCEPTS.iter().find(|each| Some(each.skills[0]) == self.primary);
        let model = concept.or_else(nearest).unwrap_or(&CONCEPTS[0]);
        let other_than =
            |taken: Option<Skill>| model.skills.into_iter().find(|skill| Some(*skill) != taken);
        self.style = self.style.or(Some(model.style));
        self.primary = self.primary.or(other_than(self.secondary));
        self.secondary = self.secondary.or(other_than(self.primary));
        self.spend_trait_points(model);
        self.archetype = self.archetype.or(Some(Archetype::ALL[self.highest_trait().index()]));
        self.spend_skill_points(model, concept.is_some());
    }

    fn spend_trait_points(&mut self, model: &Concept) {
        for &source in Trait::ALL {
            if self.traits[source] < 1 && self.trait_points_left() > 0 {
                self.traits[source] = 1;
            }
        }
        let want = |&source: &Trait| Want {
            held: self.traits[source],
            weight: model.traits[source.index()],
            most: self.trait_cap(),
            cost: 1,
        };
        let mut wants: Vec<_> = Trait::ALL.iter().map(want).collect();
        share_out(self.trait_points_left(), &mut wants);
        Trait::ALL.iter().zip(wants).for_each(|(&source, want)| self.traits[source] = want.held);
    }

    fn spend_skill_points(&mut self, model: &Concept, follows_model: bool) {
        let weight = |skill| match () {
            () if self.primary == Some(skill) => 4,
            () if self.secondary == Some(skill) => 3,
            () if !follows_model && self.points[skill] > 0 => 2,
            () => i32::from(model.skills.contains(&skill)),
        };
        let want = |&skill: &Skill| Want {
            held: self.points[skill],
            weight: weight(skill),
            most: self.level,
            cost: 1,
        };
        let mut wants: Vec<_> = Skill::ALL.iter().map(want).collect();
        share_out(self.skill_points_left(), &mut wants);
        Skill::ALL.iter().zip(wants).for_each(|(&skill, want)| self.points[skill] = want.held);
    }
}
