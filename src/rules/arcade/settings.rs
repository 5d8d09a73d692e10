//! What the Narrator decides, since the published draft does not.

use super::{Skill, catalogue::ATTRIBUTES};
use crate::rules::{fact::Facts, names::is_default};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Settings {
    /// The attributes that a new character starts with.
    #[serde(skip_serializing_if = "are_suggested")]
    pub attributes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cap: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub budget: Option<i32>,
    /// The variant in which a 20 always passes a skill check and a 1 always fails.
    #[serde(skip_serializing_if = "is_default")]
    pub criticals: bool,
    /// The table's own skills, offered beside the book's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub skills: Vec<Skill>,
    /// The languages that can be learnt. Empty for any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub languages: Vec<String>,
}

fn are_suggested(attributes: &[String]) -> bool {
    attributes == ATTRIBUTES
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            attributes: ATTRIBUTES.map(str::to_owned).to_vec(),
            cap: None,
            budget: None,
            criticals: false,
            skills: Vec::new(),
            languages: Vec::new(),
        }
    }
}

impl Settings {
    pub fn describe(&self, facts: &mut Facts) {
        facts.add("Starting attributes", &self.attributes.join(", "));
        for (label, limit) in [("Skill cap", self.cap), ("Point budget", self.budget)] {
            if let Some(limit) = limit {
                facts.number(label, limit);
            }
        }
        facts.flag("Criticals on skill checks", self.criticals);
        for skill in &self.skills {
            facts.add(&format!("Table skill: {}", skill.title()), &skill.nature());
        }
        facts.add("Languages on offer", &self.languages.join(", "));
    }
}
