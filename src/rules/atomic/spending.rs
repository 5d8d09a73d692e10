//! Spending the rest of an Atomic character's points for them.

use super::{Archetype, CONCEPTS, Concept, Sheet, Skill, Trait};
use crate::rules::{
    allocation::{Allocation, allocate},
    names::Named,
};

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
