//! A skill that a character holds, or that a table offers.

use super::catalogue::Sample;
use crate::rules::names::{is_default, named, or};
use serde::Serialize;

named! {
    Category {
        Academic = "Academic",
        Combat = "Combat",
        Physical = "Physical",
        Practical = "Practical",
        Supernatural = "Supernatural",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Skill {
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
    /// The attributes that it was last rolled with.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub attributes: Vec<String>,
}

impl Skill {
    /// The skill at +1, from a title as people write it: "stealth", "Professional (smith)".
    pub fn titled(title: &str) -> Self {
        let title = title.trim();
        let split = title.strip_suffix(')').and_then(|rest| rest.split_once('('));
        let (name, subtype) =
            split.filter(|(name, _)| Sample::named(name).is_some()).unwrap_or((title, ""));
        Self {
            name: Sample::named(name).map_or(name, |sample| sample.name).to_owned(),
            subtype: subtype.trim().to_owned(),
            category: None,
            general: false,
            bonus: 1,
            weapons: Vec::new(),
            attributes: Vec::new(),
        }
    }

    pub fn sample(&self) -> Option<&'static Sample> {
        Sample::named(&self.name)
    }

    /// What tells it from other skills: "Professional (smith)".
    pub fn title(&self) -> String {
        let name = or(&self.name, "Unnamed skill");
        match self.subtype.trim() {
            "" => name.to_owned(),
            subtype => format!("{name} ({subtype})"),
        }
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
}
