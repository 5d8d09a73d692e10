//! An Arcade character's choices, and what they cost.

use super::{Language, Settings, Skill, Weapon};
use crate::rules::{
    breakdown::{Breakdown, Term, signed},
    names::{count, is_default, or, same},
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Attribute {
    pub name: String,
    pub modifier: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Sheet {
    /// No two have the same name, since weapons and checks refer to them by it.
    pub attributes: Vec<Attribute>,
    pub skills: Vec<Skill>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub languages: Vec<Language>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub native_language: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub weapons: Vec<Weapon>,
    pub critical_threshold: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub settings: Settings,
}

impl Sheet {
    pub fn new(settings: Settings) -> Self {
        let mut sheet = Self {
            attributes: Vec::new(),
            skills: Vec::new(),
            languages: Vec::new(),
            native_language: String::new(),
            weapons: Vec::new(),
            critical_threshold: 20,
            settings: Settings::default(),
        };
        sheet.adopt(settings);
        sheet
    }

    /// Takes on `settings`, gaining at +0 those of its attributes that the sheet lacks.
    pub fn adopt(&mut self, settings: Settings) {
        for name in &settings.attributes {
            if self.attribute(name).is_none() {
                self.attributes.push(Attribute { name: name.clone(), modifier: 0 });
            }
        }
        self.settings = settings;
    }

    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| same(&attribute.name, name))
    }

    pub fn attribute_names(&self) -> Vec<String> {
        self.attributes.iter().map(|attribute| attribute.name.clone()).collect()
    }

    /// Renames an attribute wherever it is used, so that no number changes.
    pub fn rename_attribute(&mut self, old: &str, new: &str) {
        let in_weapons = self
            .weapons
            .iter_mut()
            .flat_map(|weapon| weapon.attributes.iter_mut().chain(&mut weapon.damage_attributes));
        let in_skills = self.skills.iter_mut().flat_map(|skill| &mut skill.attributes);
        let itself = self.attributes.iter_mut().map(|attribute| &mut attribute.name);
        for name in in_weapons.chain(in_skills).chain(itself).filter(|name| same(name, old)) {
            new.clone_into(name);
        }
    }

    /// The weapons whose numbers would change without the attribute.
    pub fn weapons_using(&self, attribute: &str) -> Vec<&str> {
        let uses = |weapon: &&Weapon| weapon.attribute_names().any(|name| same(name, attribute));
        self.weapons.iter().filter(uses).map(Weapon::title).collect()
    }

    pub fn skill_titles(&self) -> Vec<String> {
        self.skills.iter().map(Skill::title).collect()
    }

    /// The skill of that title. Of one held twice, the higher.
    pub fn skill(&self, title: &str) -> Option<&Skill> {
        self.skills
            .iter()
            .filter(|skill| same(&skill.title(), title))
            .max_by_key(|skill| skill.bonus)
    }

    /// The table's own definition of `skill`, which overrules the player's.
    pub fn tables_version(&self, skill: &Skill) -> Option<&Skill> {
        self.settings.skills.iter().find(|own| {
            same(&own.name, &skill.name)
                && (own.subtype.is_empty() || same(&own.subtype, &skill.subtype))
        })
    }

    pub fn is_general(&self, skill: &Skill) -> bool {
        self.tables_version(skill).unwrap_or(skill).general
    }

    pub fn spent(&self) -> Breakdown {
        let skills = self.skills.iter().map(|skill| match self.is_general(skill) {
            true => Term::new(
                format!("{} {}, general × 2", skill.title(), signed(skill.bonus)),
                skill.bonus * 2,
            ),
            false => Term::new(skill.title(), skill.bonus),
        });
        let languages = self
            .languages
            .iter()
            .map(|language| Term::new(or(&language.name, "Unnamed language"), language.bonus));
        Breakdown(skills.chain(languages).collect())
    }

    pub fn points_left(&self) -> Option<i32> {
        self.settings.budget.map(|budget| budget - self.spent().total())
    }

    /// Every tongue that the character speaks, with its level of fluency.
    pub fn tongues(&self) -> Vec<(String, i32)> {
        let learnt = self.languages.iter().map(|known| (known.name.clone(), known.bonus));
        learnt
            .chain([(self.native_language.clone(), super::FLUENT)])
            .filter(|(name, level)| !name.is_empty() && *level > 0)
            .collect()
    }

    pub fn summary(&self) -> String {
        format!(
            "{} · {} spent",
            count(self.skills.len() as i32, "skill"),
            count(self.spent().total(), "point")
        )
    }
}
