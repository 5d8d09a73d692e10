//! What a player has set up to roll on an Arcade sheet, and the roll that it makes.

use crate::{
    document::NamedCall,
    rules::{
        arcade::{
            Call, Grip, Sheet, Weapon,
            damage::{Damage, Dice},
        },
        game,
    },
    ui::{
        prelude::*,
        roller::{Ready, extras::Extras},
    },
};

#[derive(Clone, Default, PartialEq)]
pub enum Subject {
    #[default]
    NoSkill,
    Skill(String),
    Weapon(usize, Grip),
}

/// What the Narrator has asked for the next roll only.
#[derive(Clone, Default)]
pub struct Asked {
    /// In place of the subject's usual ones.
    pub attributes: Option<Vec<String>>,
    pub other_skills: Vec<String>,
    pub close_skill: Option<String>,
}

#[derive(Clone, Default)]
pub struct Setup {
    pub subject: Subject,
    pub asked: Asked,
    /// Skills are rolled against the defence, and not the DC. Weapons always are.
    pub attacking: bool,
    pub dc: Option<i32>,
    pub defence: Option<i32>,
    /// For an attack with a skill.
    pub dice: Option<Dice>,
    pub damage_attributes: Vec<String>,
    /// The dice have had their roll, and do not follow to another skill.
    pub dice_rolled: bool,
    /// The attributes last used for a check with no skill.
    pub unskilled: Vec<String>,
}

impl Setup {
    pub fn weapon(&self, sheet: &Sheet, index: usize) -> Option<Weapon> {
        let mut weapon = sheet.weapons.get(index)?.clone();
        weapon.close = self.asked.close_skill.clone().unwrap_or(weapon.close);
        weapon.attributes = self.asked.attributes.clone().unwrap_or(weapon.attributes);
        Some(weapon)
    }

    pub fn attributes(&self, sheet: &Sheet, subject: &Subject) -> Vec<String> {
        self.asked.attributes.clone().unwrap_or_else(|| match subject {
            Subject::Skill(title) => sheet.usual_attributes(sheet.skill(title)),
            Subject::Weapon(index, _) => sheet
                .weapons
                .get(*index)
                .map(|weapon| weapon.attributes.clone())
                .unwrap_or_default(),
            Subject::NoSkill => sheet.attributes_or_first(&self.unskilled),
        })
    }

    pub fn ready(
        &self,
        character: &Rc<Character>,
        sheet: &Sheet,
        subject: &Subject,
        extras: &Extras,
    ) -> Ready {
        let mut skills = Vec::new();
        let own = if let Subject::Skill(title) = subject { Some(title) } else { None };
        own.into_iter()
            .chain(&self.asked.other_skills)
            .for_each(|title| crate::rules::names::add_new(&mut skills, title));
        let call = Call {
            attributes: self.attributes(sheet, subject),
            skills,
            dc: if self.attacking { self.defence } else { self.dc },
        };
        let weapon = if let Subject::Weapon(index, grip) = *subject {
            self.weapon(sheet, index).zip(Some(grip))
        } else {
            None
        };
        let (check, damage) = match weapon {
            Some((weapon, grip)) => {
                (sheet.weapon_attack(&weapon, grip, self.defence), sheet.weapon_damage(&weapon))
            }
            None if self.attacking => (
                sheet.skill_attack(&call),
                self.dice.map(|dice| Damage {
                    dice,
                    modifiers: sheet.modifiers(&self.damage_attributes),
                }),
            ),
            None => (sheet.check(&call), None),
        };
        Ready {
            character: character.clone(),
            table: String::new(),
            call: NamedCall { name: String::new(), call: game::Call::Arcade(call) },
            check: Ok(check.with(extras.terms(&character.sheet))),
            damage,
        }
    }
}
