//! Taking something from a shelf.

use super::Character;
use crate::{
    model::GiftContent,
    rules::{
        game::Sheet,
        names::same,
        shelf::{Shelf, Suggestion},
    },
};

impl Character {
    /// Whether they have something of that shelf that is called `name`.
    pub fn has_from_shelf(&self, shelf: Shelf, name: &str) -> bool {
        match (shelf, &self.sheet) {
            (Shelf::Gear, _) => self.gear().iter().any(|gear| same(&gear.name, name)),
            (Shelf::Powers, Sheet::Atomic(sheet)) => {
                sheet.powers.iter().any(|it| same(&it.name, name))
            }
            (Shelf::Powers, Sheet::Arcade(_)) => false,
            (Shelf::Feats, Sheet::Atomic(sheet)) => {
                sheet.specialties().any(|it| same(&it.name, name))
            }
            (Shelf::Feats, Sheet::Arcade(sheet)) => {
                sheet.feats.iter().any(|it| same(&it.name, name))
            }
        }
    }

    pub fn has_suggestion(&self, suggestion: Suggestion) -> bool {
        self.has_from_shelf(suggestion.shelf(), suggestion.name())
    }

    pub fn add_suggestion(&mut self, suggestion: Suggestion) {
        self.add_from_shelf(GiftContent::suggested(suggestion, &self.sheet));
    }

    /// Does nothing if the character has something of that name already.
    pub fn add_from_shelf(&mut self, thing: GiftContent) {
        let name = thing.name().to_owned();
        let Some(shelf) = thing.shelf().filter(|shelf| !self.has_from_shelf(*shelf, &name)) else {
            return;
        };
        self.receive(thing);
        if shelf == Shelf::Gear {
            self.count_in_kit(&name);
        }
    }
}
