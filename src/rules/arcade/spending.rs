//! Spending the rest of an Arcade character's points for them.

use super::{
    CONCEPTS, Concept, Defence, Sheet, Skill, Weapon,
    catalogue::SAMPLES,
    concept::StartingMove,
    suggestions::{self, SPREAD},
};
use crate::rules::{
    allocation::{Allocation, allocate},
    id::{AttributeId, ById, Id, Listed},
};

impl Sheet {
    /// The points that are left of the table's budget, or else of the one that we suggest.
    pub fn points_to_spend(&self) -> i32 {
        self.settings.budget.unwrap_or(suggestions::BUDGET) - self.spent().total()
    }

    /// Gives out our suggested modifiers, in the order of `concept`. Without one, the attributes
    /// that the most skill points use come first.
    pub fn spread_attributes(&mut self, concept: Option<&Concept>) {
        let points_using = |id: &AttributeId| {
            let users =
                self.skills.iter().filter(|skill| self.usual_attributes(skill).contains(id));
            users.map(|skill| skill.bonus).sum::<i32>()
        };
        let place_in_concept = |id: &AttributeId| {
            concept?.attributes.iter().position(|name| AttributeId::of_name(name) == *id)
        };
        let mut order: Vec<_> =
            self.attributes.iter().map(|attribute| attribute.id.clone()).collect();
        order.sort_by_cached_key(|id| {
            (place_in_concept(id).unwrap_or(usize::MAX), -points_using(id))
        });
        for (rank, id) in order.iter().enumerate() {
            let modifier = SPREAD.get(rank).copied().unwrap_or(0);
            self.attributes.change(id, |attribute| attribute.modifier = modifier);
        }
    }

    /// Makes every choice that is still open, following `concept` or else the choices so far.
    /// Nothing that was chosen is taken back.
    pub fn spend_the_rest(&mut self, concept: Option<&Concept>) {
        let is_blank = self.skills.is_empty();
        let concept = concept.or(is_blank.then_some(&CONCEPTS[0]));
        let preferred = match concept {
            Some(concept) => concept.skills.map(Skill::titled).to_vec(),
            None => Vec::new(),
        };
        self.buy(&preferred, &preferred);
        // A large budget under a low cap needs more skills than any concept has.
        for sample in SAMPLES.iter().rev().filter(|sample| sample.subtypes().is_empty()) {
            self.buy(&[Skill::titled(sample.name)], &[]);
        }
        if !self.has_modifiers() {
            self.spread_attributes(concept);
        }
        if let Some(concept) = concept
            && is_blank
            && self.weapons.is_empty()
        {
            self.get_ready_to_fight(concept);
        }
    }

    /// Adds the concept's attacks, and those of its scores that the sheet lacks.
    fn get_ready_to_fight(&mut self, concept: &Concept) {
        if self.defences.is_empty() {
            self.defences = suggestions::DEFENCES.map(Defence::named).to_vec();
        }
        for attack in concept.attacks {
            let meets = usize::from(matches!(attack, StartingMove::MindSpell { .. }));
            let against = self.defences.get(meets).map(|defence| defence.id.clone());
            let weapon = match *attack {
                StartingMove::Weapon(kind) => self.new_weapon(kind),
                StartingMove::Spell { name, skill, dice, mana }
                | StartingMove::MindSpell { name, skill, dice, mana }
                | StartingMove::Healing { name, skill, dice, mana } => Weapon {
                    heals: matches!(attack, StartingMove::Healing { .. }),
                    id: Id::of_name(name),
                    name: name.to_owned(),
                    damage: dice.parse().ok(),
                    mana,
                    ..self.new_weapon(skill)
                },
            };
            self.weapons.add(Weapon { against: against.filter(|_| !weapon.heals), ..weapon });
        }
        self.health = self.health.or(Some(concept.health));
        self.mana = self.mana.or(concept.mana);

        for (index, defence) in self.defences.iter_mut().enumerate() {
            let suggested = if index == 0 { concept.defence } else { concept.will };
            defence.score = defence.score.or(Some(suggested));
        }
    }

    /// Spends on the sheet's skills and on `new` ones, which are dropped if they get nothing. The
    /// earlier a skill comes in `preferred`, the larger its share.
    fn buy(&mut self, new: &[Skill], preferred: &[Skill]) {
        let points = self.points_to_spend();
        if points <= 0 {
            return;
        }
        let first_new = self.skills.len();
        for skill in new {
            if self.skill(&skill.reference()).is_none() {
                self.skills.add(Skill { bonus: 0, ..skill.clone() });
            }
        }
        let cap = self.settings.cap.unwrap_or(suggestions::HIGHEST_BONUS);
        let mut allocations = Vec::new();
        for skill in &self.skills {
            let weight = match preferred.iter().position(|other| skill.is(&other.reference())) {
                Some(rank) => (preferred.len() - rank) as i32,
                None => skill.bonus.clamp(1, 3),
            };
            allocations.push(Allocation {
                score: skill.bonus,
                weight,
                cap,
                cost: self.cost(skill),
            });
        }
        allocate(points, &mut allocations);
        for (skill, allocation) in self.skills.iter_mut().zip(allocations) {
            skill.bonus = allocation.score;
        }
        let added = self.skills.split_off(first_new);
        self.skills.extend(added.into_iter().filter(|skill| skill.bonus != 0));
    }
}
