//! The other side of a roll-off, as a GM calls it.

use super::Actor;
use crate::rules::{
    atomic,
    atomic::{Skill, TargetChoice},
    breakdown::signed,
    check::{Check, GREATEST_MODIFIER},
    id::CharacterId,
    names::{Named, joined},
};
use serde::Serialize;

/// The other side of a roll-off, as a GM calls it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Opposition {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<CharacterId>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<Skill>,
    /// It counts unless `character` is at the table.
    pub bonus: i32,
}

impl Default for Opposition {
    fn default() -> Self {
        Self { character: None, name: String::new(), skill: None, bonus: 5 }
    }
}

pub(super) fn untargeted(actor: &Actor, skill: Skill) -> Option<Check> {
    Some(actor.sheet.atomic()?.check(&atomic::Call { skill, or: None, target: TargetChoice::None }))
}

impl Opposition {
    pub fn of(actor: &Actor, skill: Skill) -> Self {
        let bonus = untargeted(actor, skill).map_or(0, |check| check.terms.total());
        let (character, name) = (Some(actor.id.clone()), actor.name.clone());
        Self {
            character,
            name,
            skill: Some(skill),
            bonus: bonus.clamp(-GREATEST_MODIFIER, GREATEST_MODIFIER),
        }
    }

    /// Says so, if it stands for someone who is not in `cast`.
    pub fn absence(&self, cast: &[Actor]) -> Option<String> {
        let id = self.character.as_ref()?;
        let text = || format!("{} is not here, so {} stands in", self.name, signed(self.bonus));
        cast.iter().all(|actor| actor.id != *id).then(text)
    }

    /// "Guard's Perception", or "+5".
    pub fn summary(&self) -> String {
        let skill = self.skill.map_or("", Named::name);
        match self.character {
            Some(_) => format!("{}'s {skill}", self.name),
            None => joined(&[&self.name, skill, &signed(self.bonus)], " "),
        }
    }
}
