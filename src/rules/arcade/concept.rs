//! Ready-made ways to build an Arcade character. They are our suggestions.

use super::{
    Sheet, Skill,
    catalogue::{CHA, CON, DEX, INT, SAMPLES, STR, WIS},
    suggestions::{self, SPREAD},
};
use crate::rules::{
    allocation::{Allocation, allocate},
    id::{AttributeId, ById, Id, Listed},
    look::{Colour, ConceptCard, Emblem},
};

pub struct Concept {
    pub card: ConceptCard,
    /// The six suggested attributes, the best first.
    attributes: [&'static str; 6],
    /// The most important first.
    pub skills: [&'static str; 5],
    weapon: &'static str,
}

const fn concept(
    card: ConceptCard,
    attributes: [&'static str; 6],
    skills: [&'static str; 5],
    weapon: &'static str,
) -> Concept {
    Concept { card, attributes, skills, weapon }
}

#[rustfmt::skip]
pub const CONCEPTS: &[Concept] = &[
    concept(ConceptCard::new("Knight", Emblem::Shield, Colour::Blue, "First through the door"),
        [STR, CON, CHA, WIS, DEX, INT],
        ["Blades", "Athletics", "Brawn", "Animal Handling", "Culture (noble)"], "longsword"),
    concept(ConceptCard::new("Thief", Emblem::Key, Colour::Violet, "Was never here"),
        [DEX, INT, CHA, WIS, CON, STR],
        ["Stealth", "Infiltration", "Thrown Weapons", "Sleight of Hand", "Acrobatics"], "dagger"),
    concept(ConceptCard::new("Ranger", Emblem::Bow, Colour::Green, "One arrow, one trail"),
        [DEX, WIS, CON, STR, INT, CHA],
        ["Bows", "Survival", "Stealth", "Navigation", "Nature"], "longbow"),
    concept(ConceptCard::new("Wizard", Emblem::Wand, Colour::Teal, "Has a spell for that"),
        [INT, WIS, DEX, CON, CHA, STR],
        ["Evocation", "Arcana", "Abjuration", "Investigation", "History"], "Evocation"),
    concept(ConceptCard::new("Healer", Emblem::Heart, Colour::Gold, "Brings everyone home"),
        [WIS, CHA, STR, CON, INT, DEX],
        ["Medicine", "Invocation", "Blunt Weapons", "Religion", "Professional (herbalist)"], "mace"),
    concept(ConceptCard::new("Bard", Emblem::Music, Colour::Rose, "Knows a song about you"),
        [CHA, DEX, INT, CON, WIS, STR],
        ["Instrument (vocal)", "Enchantment", "Crossbows", "History", "Culture (urban)"], "hand crossbow"),
    concept(ConceptCard::new("Berserker", Emblem::Axe, Colour::Orange, "Subtle as an avalanche"),
        [STR, CON, DEX, WIS, CHA, INT],
        ["Axes", "Brawn", "Athletics", "Survival", "Unarmed"], "greataxe"),
    concept(ConceptCard::new("Gravecaller", Emblem::Skull, Colour::Slate, "Has friends in low places"),
        [INT, WIS, CON, DEX, STR, CHA],
        ["Necromancy", "Divination", "Medicine", "Religion", "Arcana"], "Necromancy"),
];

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
            let id = self.add_weapon(concept.weapon);
            self.weapons.change(&id, |weapon| {
                if weapon.damage.is_none() {
                    weapon.damage = suggestions::spell_dice();
                }
            });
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
