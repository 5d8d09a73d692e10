//! What a character calls their two Basic Attacks.

use super::Archetype;
use crate::rules::label::Label;
use serde::Serialize;

/// An empty name stands for the book's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct BasicAttacks {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub combatant: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub mystic: String,
}

impl BasicAttacks {
    /// There is no Generalist one.
    pub const KINDS: [Archetype; 2] = [Archetype::Combatant, Archetype::Mystic];

    pub fn name(&self, kind: Archetype) -> &str {
        match kind {
            Archetype::Combatant => &self.combatant,
            Archetype::Mystic => &self.mystic,
            Archetype::Generalist => "",
        }
    }

    pub fn rename(&mut self, kind: Archetype, name: String) {
        match kind {
            Archetype::Combatant => self.combatant = name,
            Archetype::Mystic => self.mystic = name,
            Archetype::Generalist => {}
        }
    }

    pub fn label(&self, kind: Archetype) -> Label {
        match self.name(kind) {
            "" => Label::BasicAttack(kind),
            name => name.into(),
        }
    }
}
