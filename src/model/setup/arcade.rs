//! What a player has chosen for the rows of an Arcade sheet.

use crate::rules::{
    arcade,
    arcade::{Call, Grip, Sheet, Weapon},
    dice::Dice,
    game::MoveRoll,
    id::{AttributeId, ById, Listed, SkillId, WeaponId},
    label::Word,
    names::{Named, is_default},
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

/// What is chosen for the next roll of one row. It never affects another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Row {
    pub subject: Subject,
    /// For a weapon, in place of its usual attributes. Empty for those.
    pub attributes: Vec<AttributeId>,
    /// Other skills that the Narrator allows.
    pub also: Vec<SkillId>,
    /// For a weapon, a skill that is ruled close.
    pub close: Option<SkillId>,
}

/// Lasting choices for a skill, which format 2 kept in the set-up. They belong on the sheet, and
/// move there when the library opens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RowForSheet {
    pub subject: Subject,
    pub attributes: Vec<AttributeId>,
    pub dice: Option<Dice>,
    pub damage_attributes: Vec<AttributeId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ArcadeSetup {
    /// The row that was rolled last.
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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub for_the_sheet: Vec<RowForSheet>,
}

impl Default for ArcadeSetup {
    fn default() -> Self {
        Self {
            subject: Subject::NoSkill,
            attacking: false,
            dc: Call::new(&Default::default()).dc,
            defence: None,
            rows: Vec::new(),
            speaking: String::new(),
            for_the_sheet: Vec::new(),
        }
    }
}

impl Subject {
    /// Every row of `sheet`: its skills by category, a check with none, and then its weapons.
    pub fn all(sheet: &Sheet) -> Vec<Self> {
        let mut skills: Vec<_> = sheet.skills.iter().collect();
        skills.sort_by_key(|skill| skill.category());
        let mut all: Vec<_> =
            skills.iter().map(|skill| Self::Skill { skill: skill.id.clone() }).collect();
        all.push(Self::NoSkill);
        for weapon in &sheet.weapons {
            for &grip in weapon.grips() {
                all.push(Self::Weapon { weapon: weapon.id.clone(), grip });
            }
        }
        all
    }

    pub fn is_weapon(&self) -> bool {
        matches!(self, Self::Weapon { .. })
    }

    /// `None` once it is no longer on the sheet.
    pub fn title(&self, sheet: &Sheet) -> Option<String> {
        match self {
            Self::NoSkill => Some(Word::NoSkill.name().to_owned()),
            Self::Skill { skill } => sheet.skills.by_id(skill).map(Listed::title),
            Self::Weapon { weapon, grip } => {
                let held =
                    sheet.weapons.by_id(weapon).filter(|held| held.grips().contains(grip))?;
                Some(held.title_when(*grip))
            }
        }
    }

    pub fn skill<'a>(&self, sheet: &'a Sheet) -> Option<&'a arcade::Skill> {
        match self {
            Self::Skill { skill } => sheet.skills.by_id(skill),
            Self::NoSkill | Self::Weapon { .. } => None,
        }
    }

    /// Makes `attributes` the usual ones of this skill, or of "No skill".
    pub fn set_attributes(&self, sheet: &mut Sheet, attributes: Vec<AttributeId>) {
        match self {
            Self::NoSkill => sheet.no_skill.attributes = attributes,
            Self::Skill { skill } => sheet.skills.change(skill, |it| it.attributes = attributes),
            Self::Weapon { .. } => {}
        }
    }

    /// The dice that an attack with this skill deals, and the attributes that add to them.
    pub fn damage(&self, sheet: &Sheet) -> (Option<Dice>, Vec<AttributeId>) {
        match self.skill(sheet) {
            Some(skill) => (skill.damage.clone(), skill.damage_attributes.clone()),
            None => (sheet.no_skill.damage.clone(), sheet.no_skill.damage_attributes.clone()),
        }
    }

    pub fn set_damage(&self, sheet: &mut Sheet, dice: Option<Dice>, attributes: Vec<AttributeId>) {
        match self {
            Self::NoSkill => {
                sheet.no_skill.damage = dice;
                sheet.no_skill.damage_attributes = attributes;
            }
            Self::Skill { skill } => sheet.skills.change(skill, |skill| {
                skill.damage = dice;
                skill.damage_attributes = attributes;
            }),
            Self::Weapon { .. } => {}
        }
    }
}

impl RowForSheet {
    /// Puts its choices on `sheet`, without attributes that the sheet has lost.
    pub fn move_onto(mut self, sheet: &mut Sheet) {
        if sheet.has_all(&self.attributes) {
            self.subject.set_attributes(sheet, self.attributes);
        }
        self.damage_attributes.retain(|id| sheet.attributes.by_id(id).is_some());
        if self.dice.is_some() || !self.damage_attributes.is_empty() {
            self.subject.set_damage(sheet, self.dice, self.damage_attributes);
        }
    }
}

impl ArcadeSetup {
    pub fn row(&self, subject: &Subject) -> Row {
        match self.rows.iter().find(|row| row.subject == *subject) {
            Some(row) => row.clone(),
            None => Row { subject: subject.clone(), ..Row::default() },
        }
    }

    pub fn set_row(&mut self, row: Row) {
        self.clear_row(&row.subject);
        if row != self.row(&row.subject) {
            self.rows.push(row);
        }
    }

    pub fn clear_row(&mut self, subject: &Subject) {
        self.rows.retain(|row| row.subject != *subject);
    }

    /// Forgets what was chosen for rows that `sheet` no longer has.
    pub fn forget_missing_rows(&mut self, sheet: &Sheet) {
        self.rows.retain(|row| row.subject.title(sheet).is_some());
        if self.subject.title(sheet).is_none() {
            self.subject = Subject::NoSkill;
        }
    }

    /// The attributes that `subject` would be rolled with.
    pub fn attributes(&self, sheet: &Sheet, subject: &Subject) -> Vec<AttributeId> {
        if let Subject::Weapon { weapon, .. } = subject
            && let Some(weapon) = sheet.weapons.by_id(weapon)
        {
            let chosen = self.row(subject).attributes;
            return if sheet.has_all(&chosen) { chosen } else { weapon.attributes.clone() };
        }
        match subject.skill(sheet) {
            Some(skill) => sheet.usual_attributes(skill),
            None => sheet.no_skill_attributes(),
        }
    }

    /// The check that a skill's row asks for, with any other skills that are allowed for it.
    pub fn call(&self, sheet: &Sheet, subject: &Subject) -> Call {
        let mut call = sheet.usual_call(subject.skill(sheet));
        for skill in self.row(subject).also.iter().filter_map(|id| sheet.skills.by_id(id)) {
            if call.skills.by_id(&skill.id).is_none() {
                call.skills.push(skill.reference());
            }
        }
        Call { dc: self.dc, ..call }
    }

    /// What `subject` rolls if it is an attack or healing. `None` if it is a check.
    pub fn attack(&self, sheet: &Sheet, subject: &Subject) -> Option<MoveRoll> {
        if let Subject::Weapon { weapon, grip } = subject {
            let held = sheet.weapons.by_id(weapon)?;
            let weapon = Weapon {
                attributes: self.attributes(sheet, subject),
                close: self.row(subject).close.or(held.close.clone()),
                ..held.clone()
            };
            return Some(sheet.weapon_move(&weapon, *grip));
        }
        self.attacking.then(|| sheet.skill_move(subject.skill(sheet), self.call(sheet, subject)))
    }
}
