//! What a player has set up to roll on an Arcade sheet, and the roll that it makes.

use super::{Actor, CalledCheck, Ready, RuleError};
use crate::rules::{
    arcade::{Call, Grip, Sheet, Weapon},
    check::Check,
    damage::{Critical, Damage},
    dice::Dice,
    game,
    health::Cost,
    id::{AttributeId, ById, Listed, SkillId, WeaponId},
    names::is_default,
};
use serde::Serialize;

/// A row of the sheet that can be rolled.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Subject {
    #[default]
    NoSkill,
    Skill {
        skill: SkillId,
    },
    Weapon {
        weapon: WeaponId,
        grip: Grip,
    },
}

/// What is chosen for one row. It never affects another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Row {
    pub subject: Subject,
    /// In place of the usual ones. Empty for those.
    pub attributes: Vec<AttributeId>,
    /// Other skills that the Narrator allows for the next roll.
    pub also: Vec<SkillId>,
    /// For a weapon, a skill that is ruled close for the next roll.
    pub close: Option<SkillId>,
    /// For an attack with a skill.
    pub dice: Option<Dice>,
    pub damage_attributes: Vec<AttributeId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ArcadeSetup {
    pub subject: Subject,
    /// Skills are rolled against the defence, and not the DC. Weapons always are.
    #[serde(skip_serializing_if = "is_default")]
    pub attacking: bool,
    pub dc: Option<i32>,
    pub defence: Option<i32>,
    pub rows: Vec<Row>,
    /// The language of the conversation, while it matters.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub speaking: String,
}

impl Default for ArcadeSetup {
    fn default() -> Self {
        let dc = Call::new(&Default::default()).dc;
        Self {
            subject: Subject::NoSkill,
            attacking: false,
            dc,
            defence: None,
            rows: Vec::new(),
            speaking: String::new(),
        }
    }
}

impl Subject {
    /// Every row of `sheet`: its skills by category, a check with none, and then its weapons.
    pub fn all(sheet: &Sheet) -> Vec<Self> {
        let mut skills: Vec<_> = sheet.skills.iter().collect();
        skills.sort_by_key(|skill| skill.category());
        let skills = skills.into_iter().map(|skill| Self::Skill { skill: skill.id.clone() });
        let weapons = sheet.weapons.iter().flat_map(|weapon| {
            weapon.grips().iter().map(|&grip| Self::Weapon { weapon: weapon.id.clone(), grip })
        });
        skills.chain([Self::NoSkill]).chain(weapons).collect()
    }

    pub fn is_weapon(&self) -> bool {
        matches!(self, Self::Weapon { .. })
    }

    /// `None` once it is no longer on the sheet.
    pub fn title(&self, sheet: &Sheet) -> Option<String> {
        match self {
            Self::NoSkill => Some("No skill".to_owned()),
            Self::Skill { skill } => sheet.skills.by_id(skill).map(Listed::title),
            Self::Weapon { weapon, grip } => {
                let held = sheet.weapons.by_id(weapon).filter(|held| held.grips().contains(grip));
                held.map(|weapon| weapon.title_when(*grip))
            }
        }
    }
}

impl ArcadeSetup {
    pub fn row(&self, subject: &Subject) -> Row {
        let chosen = self.rows.iter().find(|row| row.subject == *subject).cloned();
        chosen.unwrap_or_else(|| Row { subject: subject.clone(), ..Row::default() })
    }

    pub fn change_row(&mut self, subject: &Subject, change: impl FnOnce(&mut Row)) {
        let mut row = self.row(subject);
        self.rows.retain(|other| other.subject != *subject);
        change(&mut row);
        if row != self.row(subject) {
            self.rows.push(row);
        }
    }

    /// Forgets what was chosen for rows that `sheet` no longer has.
    pub fn follow(&mut self, sheet: &Sheet) {
        self.rows.retain(|row| row.subject.title(sheet).is_some());
        if self.subject.title(sheet).is_none() {
            self.subject = Subject::NoSkill;
        }
    }

    /// The attributes that `subject` would be rolled with.
    pub fn attributes(&self, sheet: &Sheet, subject: &Subject) -> Vec<AttributeId> {
        let chosen = self.row(subject).attributes;
        let usual = match subject {
            _ if sheet.has_all(&chosen) => return chosen,
            Subject::NoSkill => None,
            Subject::Skill { skill } => {
                sheet.skills.by_id(skill).map(|skill| sheet.usual_attributes(skill))
            }
            Subject::Weapon { weapon, .. } => {
                sheet.weapons.by_id(weapon).map(|weapon| weapon.attributes.clone())
            }
        };
        usual.unwrap_or_else(|| sheet.attributes_or_first(&[]))
    }

    /// What a tap on `subject` would roll, with the modifiers of `called`.
    pub fn ready(&self, actor: &Actor, called: &CalledCheck, subject: &Subject) -> Ready {
        let mut ready = Ready::new(actor, called, Err(RuleError::OtherGame));
        if let game::Sheet::Arcade(sheet) = &*actor.sheet {
            let (check, damage) = self.roll_of(sheet, subject);
            if let Subject::Weapon { weapon, .. } = subject {
                ready.cost = sheet
                    .weapons
                    .by_id(weapon)
                    .filter(|held| held.mana > 0)
                    .map(|held| Cost::Mana(held.mana));
            }
            let paid = RuleError::unless_paid(actor, ready.cost.as_ref());
            ready.check = paid.map(|()| check.with(called.modifiers.terms(&actor.sheet)));
            ready.damage = damage;
        }
        ready
    }

    /// The roll that `subject` makes, before any modifier for one roll.
    pub fn roll_of(&self, sheet: &Sheet, subject: &Subject) -> (Check, Option<Damage>) {
        let (row, attributes) = (self.row(subject), self.attributes(sheet, subject));
        if let Subject::Weapon { weapon, grip } = subject
            && let Some(held) = sheet.weapons.by_id(weapon)
        {
            let weapon =
                Weapon { attributes, close: row.close.or(held.close.clone()), ..held.clone() };
            return (
                sheet.weapon_attack(&weapon, *grip, self.defence),
                sheet.weapon_damage(&weapon),
            );
        }
        let own = if let Subject::Skill { skill } = subject { Some(skill) } else { None };
        let allowed = own.into_iter().chain(row.also.iter().filter(|other| Some(*other) != own));
        let skills =
            allowed.filter_map(|id| sheet.skills.by_id(id)).map(Listed::reference).collect();
        let attributes = sheet.attribute_refs(&attributes);
        if !self.attacking {
            return (sheet.check(&Call { attributes, skills, dc: self.dc }), None);
        }
        let modifiers = sheet.modifiers(&row.damage_attributes);
        let attack = sheet.skill_attack(&Call { attributes, skills, dc: self.defence });
        (attack, row.dice.map(|dice| Damage { dice, modifiers, critical: Critical::Doubled }))
    }

    /// Notes a roll of the chosen row, which uses up what was allowed for it.
    pub fn note_roll(&mut self) {
        self.change_row(&self.subject.clone(), |row| {
            (row.also, row.close) = (Vec::new(), None);
            if row.subject.is_weapon() {
                row.attributes.clear();
            }
        });
    }

    /// Takes out the attributes that were chosen for a skill. They belong on the sheet, so that
    /// it travels as it is on screen.
    pub fn take_habit(&mut self) -> Option<(SkillId, Vec<AttributeId>)> {
        let habit = |row: &Row| match &row.subject {
            Subject::Skill { skill } if !row.attributes.is_empty() => {
                Some((skill.clone(), row.attributes.clone()))
            }
            _ => None,
        };
        let (skill, attributes) = self.rows.iter().find_map(habit)?;
        self.change_row(&Subject::Skill { skill: skill.clone() }, |row| row.attributes.clear());
        Some((skill, attributes))
    }
}
