//! A character without their free text, for a QR code, and getting that text back.

use crate::{
    model::{Character, Document, Versions},
    rules::{game::Sheet, id::ById},
};
use std::{collections::HashMap, sync::Arc};

/// Each description on `sheet`, under a key that is the same in every version.
fn descriptions(sheet: &mut Sheet) -> HashMap<String, &mut String> {
    let mut all = HashMap::new();
    match sheet {
        Sheet::Atomic(sheet) => {
            for power in &mut sheet.powers {
                all.insert(format!("power:{}", power.id), &mut power.text);
            }
            for bonus in &mut sheet.bonuses {
                all.insert(format!("bonus:{}", bonus.id), &mut bonus.text);
            }
        }
        Sheet::Arcade(sheet) => {
            for feat in &mut sheet.feats {
                all.insert(format!("feat:{}", feat.id), &mut feat.text);
            }
        }
    }
    all
}

impl Character {
    /// All that changes a number, without the notes, the descriptions and the inventory.
    pub fn abridged(&self) -> Self {
        let mut short = self.without_notes();
        let mut lost_text = !std::mem::take(&mut short.kit.inventory).is_empty();
        for text in descriptions(&mut short.sheet).into_values() {
            lost_text |= !std::mem::take(text).is_empty();
        }
        if lost_text {
            // A history can't be derived from the shortened content, so it carries the full one's.
            let build = Document::from(self.clone()).known_versions().build;
            short.versions = Versions { build, ..Versions::default() };
            short.is_abridged = true;
        }
        short
    }

    /// Takes from `other` the descriptions and the inventory items that this version lacks.
    fn fill_from(&mut self, other: &Self) {
        let mut their_sheet = other.sheet.clone();
        let theirs = descriptions(&mut their_sheet);
        for (key, text) in descriptions(&mut self.sheet) {
            if text.is_empty()
                && let Some(their_text) = theirs.get(&key)
            {
                text.push_str(their_text);
            }
        }
        let own = std::mem::replace(&mut self.kit.inventory, other.kit.inventory.clone());
        for item in own {
            if self.kit.inventory.by_id(&item.id).is_some() {
                self.kit.inventory.replace(item);
            } else {
                self.kit.inventory.push(item);
            }
        }
    }
}

impl Document {
    pub fn is_abridged(&self) -> bool {
        self.character().is_some_and(|character| character.is_abridged)
    }

    /// If this version is abridged, with whatever of its missing text `other` has.
    pub(crate) fn filled_from(mut self, other: &Self) -> Self {
        if let (Self::Character(own), Self::Character(other)) = (&mut self, other)
            && own.is_abridged
        {
            Arc::make_mut(own).fill_from(other);
        }
        self
    }

    /// Marks it as no longer abridged, once it has been filled from a full copy.
    pub(crate) fn marked_unabridged(mut self) -> Self {
        if let Self::Character(character) = &mut self {
            Arc::make_mut(character).is_abridged = false;
        }
        self
    }
}
