//! A skill that a character holds, or that a table offers.

use super::catalogue::{Category, SAMPLES, Sample};
use crate::rules::{
    dice::Dice,
    id::{AttributeId, Id, Listed, Ref, SkillId, listed},
    names::{NameError, Named, check_distinct, is_default, or, same},
};
use serde::Serialize;

/// ```
/// # use skillwright::rules::arcade::Skill;
/// assert!(Skill::titled("Stealth").sample().is_some(), "one of the book's");
/// assert!(Skill::titled("Goose calling").sample().is_none(), "a player's own");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Skill {
    #[serde(skip)]
    pub id: SkillId,
    pub name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub subtype: String,
    /// Set for a custom skill. A sample has the book's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<Category>,
    /// Ruled so broad that each +1 costs 2 points.
    #[serde(skip_serializing_if = "is_default")]
    pub general: bool,
    pub bonus: i32,
    /// What a combat style covers.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub weapons: Vec<String>,
    /// The attributes that it is usually rolled with. Empty for our suggestion.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub attributes: Vec<AttributeId>,
    /// What an attack with it deals.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<Dice>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub damage_attributes: Vec<AttributeId>,
}

listed!(Skill, SkillId, |skill| match (or(&skill.name, "Unnamed skill"), skill.subtype.trim()) {
    (name, "") => name.to_owned(),
    (name, subtype) => format!("{name} ({subtype})"),
});

impl Skill {
    /// The skill at +1, from a title as people write it: "stealth", "Professional (smith)".
    pub fn titled(title: &str) -> Self {
        let title = title.trim();
        let split = title.strip_suffix(')').and_then(|rest| rest.split_once('('));
        let (name, subtype) =
            split.filter(|(name, _)| Sample::named(name).is_some()).unwrap_or((title, ""));
        let mut skill = Self {
            id: SkillId::of_name(name),
            name: Sample::named(name).map_or(name, |sample| sample.name).to_owned(),
            subtype: subtype.trim().to_owned(),
            category: None,
            general: false,
            bonus: 1,
            weapons: Vec::new(),
            attributes: Vec::new(),
            damage: None,
            damage_attributes: Vec::new(),
        };
        skill.id = SkillId::of_name(&skill.title());
        skill
    }

    pub fn sample(&self) -> Option<&'static Sample> {
        Sample::named(&self.name)
    }

    /// Whether a call for `wanted` allows this skill. The book's skills are matched by title alone,
    /// because each subtype is a separate skill.
    pub fn is(&self, wanted: &Ref<SkillId>) -> bool {
        same(&self.title(), &wanted.name) || (self.id == wanted.id && self.sample().is_none())
    }

    /// Accepts a new name for a custom skill, unless it is the book's or one of `others` has it.
    pub fn check_name<'a>(
        &self,
        name: &str,
        others: impl Iterator<Item = &'a Self>,
    ) -> Result<(), NameError> {
        let others = others.filter(|other| other.id != self.id).map(|other| other.name.as_str());
        let taken: Vec<_> = others.chain(SAMPLES.iter().map(|sample| sample.name)).collect();
        check_distinct(&Self::titled(name).name, &taken).and(check_distinct(name, &taken))
    }

    pub fn category(&self) -> Category {
        self.category.or(self.sample().map(|sample| sample.category)).unwrap_or(Category::Practical)
    }

    pub fn subtypes(&self) -> Vec<&'static str> {
        self.sample().map(Sample::subtypes).unwrap_or_default()
    }

    /// The weapons that it covers, which is none unless it is a combat skill.
    pub fn covered(&self) -> Vec<&str> {
        if self.category() != Category::Combat {
            return Vec::new();
        }
        let mut weapons = self.sample().map(Sample::weapons).unwrap_or_default();
        weapons.extend(self.weapons.iter().map(String::as_str));
        weapons
    }

    /// Our suggestion for its attribute. A custom skill follows the first sample of its category.
    pub fn suggested_attribute(&self) -> Option<AttributeId> {
        let same_category = || SAMPLES.iter().find(|sample| sample.category == self.category());
        self.sample().or_else(same_category).map(|sample| AttributeId::of_name(sample.attribute))
    }

    /// "Combat, general, net, trident".
    pub fn summary(&self) -> String {
        let mut parts = vec![self.category().name()];
        parts.extend(self.general.then_some("general"));
        parts.extend(self.weapons.iter().map(String::as_str));
        parts.join(", ")
    }

    /// What it is for, in a line.
    pub fn uses(&self) -> String {
        self.sample().map_or_else(|| self.summary(), |sample| sample.uses.to_owned())
    }
}
