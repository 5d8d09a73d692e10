//! A character's concept, emblem and colour.

use crate::{
    model::{Character, Look, digest::digest},
    rules::{
        concept::Concept,
        game::{Settings, Sheet},
        look::{Colour, Emblem},
        names::Named,
    },
};

/// The emblem or colour of a character who has chosen none. It depends only on their id.
fn default_from_id<T: Named>(character: &Character) -> T {
    let hash = usize::from_str_radix(&digest(&(&character.id, T::ALL.len())), 16).unwrap_or(0);
    T::ALL[hash % T::ALL.len()]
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
        character.spend_the_rest();
        character
    }

    pub fn concept(&self) -> Option<Concept> {
        Concept::named(self.sheet.game(), &self.look.follows)
    }

    pub fn spend_the_rest(&mut self) {
        let concept = self.concept();
        self.sheet.spend_the_rest(concept);
    }

    pub fn emblem(&self) -> Emblem {
        self.look.emblem.unwrap_or_else(|| default_from_id(self))
    }

    pub fn colour(&self) -> Colour {
        self.look.colour.unwrap_or_else(|| default_from_id(self))
    }
}
