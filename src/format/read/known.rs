//! What a file has held so far, which its later records may refer to and must not repeat.

use super::{Read, value};
use crate::{
    format::{Cause, Kind, Record},
    model::{Character, Document, digest::digest, limits},
    rules::names::letters,
};
use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

#[derive(Default)]
pub struct Known {
    keys: HashSet<String>,
    /// Characters by their ids as given, and by the letters of their ids and names.
    by_id: HashMap<String, Arc<Character>>,
    by_letters: HashMap<String, Vec<Arc<Character>>>,
    members: usize,
}

impl Known {
    pub fn add(&mut self, record: &Record) -> Read<()> {
        let key = record.key();
        if !self.keys.insert(key.clone()) {
            let id = &key[record.kind().key("").len()..];
            return Err(Cause::IdTwice(value::quoted(id)).into());
        }
        match record.document() {
            Some(Document::Character(character)) => {
                self.by_id.insert(character.id.to_string(), character.clone());
                let spellings = [&character.id.to_string(), &character.name]
                    .map(|text| letters(text).collect());
                for spelling in HashSet::<String>::from(spellings) {
                    self.by_letters.entry(spelling).or_default().push(character.clone());
                }
            }
            Some(Document::Table(table)) => self.members += table.everyone().count(),
            None => {}
        }
        if self.members > limits::MEMBERS { Err(Cause::TooManyMembers.into()) } else { Ok(()) }
    }

    /// The character with this id, or the only one with this name.
    pub fn character(&self, wanted: &str) -> Option<&Arc<Character>> {
        if let Some(character) = self.by_id.get(wanted) {
            return Some(character);
        }
        match self.by_letters.get(&letters(wanted).collect::<String>())?.as_slice() {
            [only] => Some(only),
            _ => None,
        }
    }

    /// The id for a record that gives none. It comes from the content, so that a file that is
    /// opened twice is known the second time.
    pub fn id_for(&self, kind: Kind, content: &impl serde::Serialize) -> String {
        let id = digest(content);
        if self.keys.contains(&kind.key(&id)) { format!("{id}-{}", self.keys.len()) } else { id }
    }
}
