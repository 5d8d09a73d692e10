//! What the Narrator decides, since the published draft does not.

use super::{Skill, catalogue::ATTRIBUTES};
use crate::rules::{
    fact::Facts,
    id::{AttributeId, ById, DefenceId, Id, Listed, Ref, check_name, names_of, with_ids},
    names::{NameError, is_default, joined, same},
};
use serde::Serialize;

/// ```
/// # use skillwright::rules::arcade::Settings;
/// let mut settings = Settings::default();
/// settings.add_attribute("Luck");
/// assert!(settings.check_attribute_name(None, "LUCK").is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Settings {
    /// The attributes that a new character starts with.
    #[serde(skip_serializing_if = "are_suggested")]
    pub attributes: Vec<Ref<AttributeId>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cap: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub budget: Option<i32>,
    /// The variant in which a 20 always passes a skill check and a 1 always fails.
    #[serde(skip_serializing_if = "is_default")]
    pub criticals: bool,
    /// The table's own skills, offered beside the book's.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "with_ids")]
    pub skills: Vec<Skill>,
    /// The languages that can be learnt. Empty for any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub languages: Vec<String>,
    /// The defence scores that every character has.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub defences: Vec<Ref<DefenceId>>,
}

fn are_suggested(attributes: &[Ref<AttributeId>]) -> bool {
    attributes == ATTRIBUTES.map(Ref::named)
}

/// Gives each item of `list` that is not in `before` the id of a `remembered` one with its name.
fn restore_ids<I: Id>(list: &mut Vec<Ref<I>>, before: &[Ref<I>], remembered: Vec<&Ref<I>>) {
    for old in remembered {
        let is_new = |each: &Ref<I>| before.iter().all(|other| other.id != each.id);
        if list.by_id(&old.id).is_none()
            && let Some(new) =
                list.iter_mut().find(|each| is_new(each) && same(&each.name, &old.name))
        {
            new.id = old.id.clone();
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            attributes: ATTRIBUTES.map(Ref::named).to_vec(),
            cap: None,
            budget: None,
            criticals: false,
            skills: Vec::new(),
            languages: Vec::new(),
            defences: Vec::new(),
        }
    }
}

impl Settings {
    /// Accepts a name for the attribute `id`, or for a new one.
    pub fn check_attribute_name(
        &self,
        id: Option<&AttributeId>,
        name: &str,
    ) -> Result<(), NameError> {
        check_name(&self.attributes, id, name)
    }

    pub fn add_attribute(&mut self, name: &str) {
        self.attributes.add(Ref::named(name));
    }

    pub fn attribute(&self, id: &AttributeId) -> Option<&Ref<AttributeId>> {
        self.attributes.by_id(id)
    }

    pub fn rename_attribute(&mut self, id: &AttributeId, name: &str) {
        self.attributes.change(id, |attribute| name.clone_into(&mut attribute.name));
    }

    /// Every check needs an attribute, so the last one stays.
    pub fn remove_attribute(&mut self, id: &AttributeId) {
        if self.attributes.len() > 1 {
            self.attributes.remove_id(id);
        }
    }

    /// Accepts a name for the defence `id`, or for a new one.
    pub fn check_defence_name(&self, id: Option<&DefenceId>, name: &str) -> Result<(), NameError> {
        check_name(&self.defences, id, name)
    }

    pub fn add_defence(&mut self, name: &str) {
        self.defences.add(Ref::named(name));
    }

    pub fn rename_defence(&mut self, id: &DefenceId, name: &str) {
        self.defences.change(id, |defence| name.clone_into(&mut defence.name));
    }

    /// Gives an attribute or a defence that was added since `before` the id that its name had in
    /// the `remembered` settings, so that one that is removed and added again keeps its numbers.
    pub fn restore_ids(&mut self, before: &Self, remembered: &[Self]) {
        let attributes = remembered.iter().flat_map(|settings| &settings.attributes);
        restore_ids(&mut self.attributes, &before.attributes, attributes.collect());
        let defences = remembered.iter().flat_map(|settings| &settings.defences);
        restore_ids(&mut self.defences, &before.defences, defences.collect());
    }

    /// Adds a skill of the table's own, unless it has one of that title.
    pub fn add_skill(&mut self, skill: Skill) {
        if !self.skills.iter().any(|other| same(&other.title(), &skill.title())) {
            self.skills.add(skill);
        }
    }

    /// The table's own definition of `skill`, which overrules the player's.
    pub fn definition_of(&self, skill: &Skill) -> Option<&Skill> {
        self.skills.iter().find(|own| {
            skill.is(&own.reference()) || (own.subtype.is_empty() && same(&own.name, &skill.name))
        })
    }

    /// What `skill` is rolled with unless a player says otherwise: the table's choice, or else ours.
    pub fn attributes_for(&self, skill: &Skill) -> Vec<AttributeId> {
        let chosen =
            self.definition_of(skill).map(|own| own.attributes.clone()).unwrap_or_default();
        if !chosen.is_empty() && chosen.iter().all(|id| self.attribute(id).is_some()) {
            return chosen;
        }
        skill.suggested_attribute().into_iter().collect()
    }

    /// "Practical, rolled with Wisdom".
    pub fn skill_summary(&self, skill: &Skill) -> String {
        let chosen: Vec<_> =
            skill.attributes.iter().filter_map(|id| self.attribute(id).cloned()).collect();
        joined(&[&skill.summary(), &names_of(&chosen, " and ")], ", rolled with ")
    }

    pub fn describe(&self, facts: &mut Facts) {
        facts.add("Starting attributes", &names_of(&self.attributes, ", "));
        for (label, limit) in [("Skill cap", self.cap), ("Point budget", self.budget)] {
            if let Some(limit) = limit {
                facts.number(label, limit);
            }
        }
        facts.add("Defence scores", &names_of(&self.defences, ", "));
        facts.flag("Criticals on skill checks", self.criticals);
        for skill in &self.skills {
            let (key, title) = (format!("table skill {}", skill.id), skill.title());
            facts.thing(&key, &title, &format!("Table skill: {title}"), &self.skill_summary(skill));
        }
        facts.add("Languages on offer", &self.languages.join(", "));
    }
}
