//! A character's concept, emblem and colour.

use crate::{
    model::{Character, Look, StoryPrompt, digest::digest},
    rules::{
        atomic::BasicAttacks,
        concept::Concept,
        game::{Settings, Sheet},
        look::{Colour, Emblem},
        names::Named,
        outfit::Outfit,
        shelf::Shelf,
    },
};

/// The emblem or colour of a character who has chosen none. It depends only on their id.
fn default_from_id<T: Copy>(character: &Character, all: &[T]) -> T {
    let hash = usize::from_str_radix(&digest(&(&character.id, all.len())), 16).unwrap_or(0);
    all[hash % all.len()]
}

impl Character {
    /// A finished character that follows `concept`.
    pub fn from_concept(concept: Concept, settings: &Settings, level: i32) -> Self {
        let card = concept.card();
        let look = Look {
            emblem: Some(card.emblem),
            colour: Some(card.colour),
            concept: card.flavour.to_owned(),
            follows: card.name.to_lowercase(),
            player: String::new(),
        };
        let sheet = Sheet::at_level(settings, level);
        let mut character = Self { name: card.name.to_owned(), look, sheet, ..Self::new(settings) };
        character.sheet.spend_the_rest(Some(concept));
        character.outfit_as(concept);
        character.choose_specialties();
        character
    }

    fn outfit_as(&mut self, concept: Concept) {
        let Outfit { powers, mut feats, gear, goal } = *concept.outfit();
        if let (Sheet::Atomic(sheet), Some(concept)) = (&mut self.sheet, concept.atomic()) {
            let [combatant, mystic] = concept.basic_attacks.map(str::to_owned);
            sheet.basic_attacks = BasicAttacks { combatant, mystic };
            concept.crafting_type.clone_into(&mut sheet.crafting_type);
            feats = &feats[..feats.len().min(sheet.level as usize)];
        }
        for (shelf, names) in [(Shelf::Powers, powers), (Shelf::Feats, feats), (Shelf::Gear, gear)]
        {
            for name in names {
                if let Some(suggestion) = shelf.named(self.sheet.game(), name) {
                    self.add_suggestion(suggestion);
                }
            }
        }
        self.answer_prompt(StoryPrompt::Goal, goal);
    }

    pub fn concept(&self) -> Option<Concept> {
        Concept::named(self.sheet.game(), &self.look.follows)
    }

    pub fn spend_the_rest(&mut self) {
        let concept = self.concept();
        self.sheet.spend_the_rest(concept);
        self.choose_specialties();
    }

    /// Fills every free Specialty: with the concept's own, and then with those that fit best.
    fn choose_specialties(&mut self) {
        let own = self.concept().map_or(&[][..], |concept| concept.outfit().feats);
        let own = own.iter().filter_map(|name| Shelf::Feats.named(self.sheet.game(), name));
        let own: Vec<_> = own.collect();
        for suggestion in own.into_iter().chain(Shelf::Feats.by_fit(&self.sheet)) {
            let Sheet::Atomic(sheet) = &self.sheet else { return };
            if sheet.specialties_left() > 0 && !suggestion.is_outdone_by_a_specialty(sheet) {
                self.add_suggestion(suggestion);
            }
        }
    }

    pub fn emblem(&self) -> Emblem {
        self.look.emblem.unwrap_or_else(|| default_from_id(self, Emblem::defaults()))
    }

    pub fn colour(&self) -> Colour {
        self.look.colour.unwrap_or_else(|| default_from_id(self, Colour::ALL))
    }
}
