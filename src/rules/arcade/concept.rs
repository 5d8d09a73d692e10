//! Ready-made ways to build an Arcade character. They are our suggestions.

use super::{
    Sheet, Skill,
    catalogue::{ATTRIBUTES, SAMPLES},
    suggestions::{self, SPREAD},
};
use crate::rules::{
    id::{AttributeId, ById, Id, Listed},
    look::{Colour, ConceptCard, Emblem},
    share_out::{Want, share_out},
};

pub struct Concept {
    pub card: ConceptCard,
    /// Indexes of the six suggested attributes, the best first.
    attributes: [usize; 6],
    /// The most important first.
    pub skills: [&'static str; 5],
    weapon: &'static str,
}

const fn concept(
    card: ConceptCard,
    attributes: [usize; 6],
    skills: [&'static str; 5],
    weapon: &'static str,
) -> Concept {
    Concept { card, attributes, skills, weapon }
}

#[rustfmt::skip]
pub const CONCEPTS: &[Concept] = &[
    concept(ConceptCard::new("Knight", Emblem::Shield, Colour::Blue, "First through the door"),
        [0, 2, 5, 4, 1, 3], ["Blades", "Athletics", "Brawn", "Animal Handling", "Culture (noble)"], "longsword"),
    concept(ConceptCard::new("Thief", Emblem::Key, Colour::Violet, "Was never here"),
        [1, 3, 5, 4, 2, 0], ["Stealth", "Infiltration", "Thrown Weapons", "Sleight of Hand", "Acrobatics"], "dagger"),
    concept(ConceptCard::new("Ranger", Emblem::Bow, Colour::Green, "One arrow, one trail"),
        [1, 4, 2, 0, 3, 5], ["Bows", "Survival", "Stealth", "Navigation", "Nature"], "longbow"),
    concept(ConceptCard::new("Wizard", Emblem::Wand, Colour::Teal, "Has a spell for that"),
        [3, 4, 1, 2, 5, 0], ["Evocation", "Arcana", "Abjuration", "Investigation", "History"], "Evocation"),
    concept(ConceptCard::new("Healer", Emblem::Heart, Colour::Gold, "Brings everyone home"),
        [4, 5, 0, 2, 3, 1], ["Medicine", "Invocation", "Blunt Weapons", "Religion", "Professional (herbalist)"], "mace"),
    concept(ConceptCard::new("Bard", Emblem::Music, Colour::Rose, "Knows a song about you"),
        [5, 1, 3, 2, 4, 0], ["Instrument (vocal)", "Enchantment", "Crossbows", "History", "Culture (urban)"], "hand crossbow"),
    concept(ConceptCard::new("Berserker", Emblem::Axe, Colour::Orange, "Subtle as an avalanche"),
        [0, 2, 1, 4, 5, 3], ["Axes", "Brawn", "Athletics", "Survival", "Unarmed"], "greataxe"),
    concept(ConceptCard::new("Gravecaller", Emblem::Skull, Colour::Slate, "Has friends in low places"),
        [3, 4, 2, 1, 0, 5], ["Necromancy", "Divination", "Medicine", "Religion", "Arcana"], "Necromancy"),
];

impl Sheet {
    /// The points that are left of the table's budget, or else of the one that we suggest.
    pub fn points_to_spend(&self) -> i32 {
        self.settings.budget.unwrap_or(suggestions::BUDGET) - self.spent().total()
    }

    /// Gives out our suggested modifiers: after `concept`, or else first to what the skills use.
    pub fn spread_attributes(&mut self, concept: Option<&Concept>) {
        let use_of = |id: &AttributeId| {
            let users =
                self.skills.iter().filter(|skill| self.usual_attributes(skill).contains(id));
            users.map(|skill| skill.bonus).sum::<i32>()
        };
        let place = |id: &AttributeId| {
            let liked = concept.iter().flat_map(|concept| concept.attributes);
            liked
                .map(|index| AttributeId::of_name(ATTRIBUTES[index]))
                .position(|liked| liked == *id)
        };
        let mut order: Vec<_> =
            self.attributes.iter().map(|attribute| attribute.id.clone()).collect();
        order.sort_by_cached_key(|id| (place(id).unwrap_or(usize::MAX), -use_of(id)));
        for (rank, id) in order.iter().enumerate() {
            self.attributes.change(id, |attribute| {
                attribute.modifier = SPREAD.get(rank).copied().unwrap_or(0)
            });
        }
    }

    /// Makes every choice that is still open, after `concept` or else after the choices so far.
    /// Nothing that was chosen is taken back.
    pub fn spend_the_rest(&mut self, concept: Option<&Concept>) {
        let is_blank = self.skills.is_empty();
        let model = concept.or(is_blank.then_some(&CONCEPTS[0]));
        let liked: Vec<_> =
            model.iter().flat_map(|model| model.skills).map(Skill::titled).collect();
        self.buy(&liked, true);
        // A great budget under a low cap needs more skills than any concept has.
        for sample in SAMPLES.iter().rev().filter(|sample| sample.subtypes().is_empty()) {
            self.buy(&[Skill::titled(sample.name)], false);
        }
        if self.attributes.iter().all(|attribute| attribute.modifier == 0) {
            self.spread_attributes(model);
        }
        if let Some(model) = model.filter(|_| is_blank && self.weapons.is_empty()) {
            let id = self.add_weapon(model.weapon);
            self.weapons.change(&id, |weapon| {
                weapon.damage = weapon.damage.take().or(suggestions::spell_dice())
            });
        }
    }

    /// Spends on the skills that are held and on `new` ones, which are dropped if they get nothing.
    fn buy(&mut self, new: &[Skill], ranked: bool) {
        let (points, held) = (self.points_to_spend(), self.skills.len());
        if points <= 0 {
            return;
        }
        for skill in new {
            if self.skill(&skill.reference()).is_none() {
                self.skills.add(Skill { bonus: 0, ..skill.clone() });
            }
        }
        let most = self.settings.cap.unwrap_or(suggestions::HIGHEST_BONUS);
        let want = |skill: &Skill| {
            let rank = new.iter().position(|liked| skill.is(&liked.reference())).filter(|_| ranked);
            let weight = rank.map_or(skill.bonus.clamp(1, 3), |rank| (new.len() - rank) as i32);
            Want { held: skill.bonus, weight, most, cost: self.cost(skill) }
        };
        let mut wants: Vec<_> = self.skills.iter().map(want).collect();
        share_out(points, &mut wants);
        self.skills.iter_mut().zip(wants).for_each(|(skill, want)| skill.bonus = want.held);
        self.skills.extract_if(held.., |skill| skill.bonus == 0).for_each(drop);
    }
}
