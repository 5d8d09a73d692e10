//! The Arcade sheet of the character that the screen shows.

use crate::{
    rules::{
        arcade::Sheet,
        id::{AttributeId, Ref, SkillId, WeaponId},
    },
    ui::{character, prelude::*},
};

pub type OpenSheet = character::OpenSheet<Sheet>;

impl OpenSheet {
    pub fn attributes(self) -> Vec<Ref<AttributeId>> {
        self.sheet.read().attributes.iter().map(Listed::reference).collect()
    }

    pub fn weapons(self) -> Vec<Ref<WeaponId>> {
        self.sheet.read().weapons.iter().map(Listed::reference).collect()
    }

    pub fn skills(self) -> Vec<Ref<SkillId>> {
        self.sheet.read().skills.iter().map(Listed::reference).collect()
    }
}
