//! A character without their free text, for a QR code, and getting that text back.

use crate::{
    model::{Character, Document, Versions},
    rules::{
        game::Sheet,
        id::{ById, Id},
    },
};
use std::{collections::HashMap, sync::Arc};

/// Each description on `sheet`, under a key that is the same in every version.
fn texts(sheet: &mut Sheet) -> Vec<((&'static str, String), &mut String)> {
    fn key(list: &'static str, id: &impl Id) -> (&'static str, String) {
        (list, id.as_str().to_owned())
    }
    match sheet {
        Sheet::Atomic(sheet) => {
            let powers =
                sheet.powers.iter_mut().map(|power| (key("power", &power.id), &mut power.text));
            powers
                .chain(
                    sheet
                        .bonuses
                        .iter_mut()
                        .map(|bonus| (key("bonus", &bonus.id), &mut bonus.text)),
                )
                .collect()
        }
        Sheet::Arcade(sheet) => {
            sheet.feats.iter_mut().map(|feat| (key("feat", &feat.id), &mut feat.text)).collect()
        }
    }
}

impl Character {
    /// All that changes a number, without the notes, the descriptions and the inventory.
    pub fn abridged(&self) -> Self {
        let whole = self.without_notes();
        let mut short = whole.clone();
        texts(&mut short.sheet).into_iter().for_each(|(_, text)| text.clear());
        short.kit.inventory.clear();
        if short != whole {
            // It must still be known as this very version, which its content no longer shows.
            let build = Document::from(whole).known_versions().build;
            (short.is_abridged, short.versions) = (true, Versions { build, ..Versions::default() });
        }
        short
    }

    fn fill_from(&mut self, other: &Self) {
        let mut theirs = other.sheet.clone();
        let mut theirs: HashMap<_, _> = texts(&mut theirs).into_iter().collect();
        for (key, text) in texts(&mut self.sheet).into_iter().filter(|(_, text)| text.is_empty()) {
            *text = theirs.remove(&key).cloned().unwrap_or_default();
        }
        let own = std::mem::replace(&mut self.kit.inventory, other.kit.inventory.clone());
        for stock in own {
            match self.kit.inventory.by_id(&stock.id) {
                Some(_) => self.kit.inventory.change(&stock.id.clone(), |held| *held = stock),
                None => self.kit.inventory.push(stock),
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

    /// Notes that the text of a whole copy has been taken in.
    pub(crate) fn completed(mut self) -> Self {
        if let Self::Character(character) = &mut self {
            Arc::make_mut(character).is_abridged = false;
        }
        self
    }
}
