//! What a table decides: where characters start, and the house rules.

use super::Skill;
use crate::rules::{
    fact::Facts,
    names::{Named, named, same},
};
use serde::Serialize;

named! {
    HouseRule {
        CapTheTotal = "Cap the total",
        TotalDecides = "Total decides",
        RollersTier = "Roller's Tier",
    }
}

impl HouseRule {
    pub fn effect(self) -> &'static str {
        match self {
            Self::CapTheTotal => "Your total Skill Points can't exceed your level.",
            Self::TotalDecides => "A natural 1 can succeed, and is a fumble only when it fails.",
            Self::RollersTier => {
                "Aid Another adds or subtracts the roller's Tier, not the helper's."
            }
        }
    }
}

/// ```
/// # use skillwright::rules::atomic::{HouseRule, Settings};
/// let mut settings = Settings::default();
/// settings.switch(HouseRule::TotalDecides, true);
/// assert!(settings.uses(HouseRule::TotalDecides) && !settings.uses(HouseRule::CapTheTotal));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub starting_level: i32,
    /// The languages that can be learnt. Empty for any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub languages: Vec<String>,
    /// In the order of [`HouseRule::ALL`], so that equal settings compare equal.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub house_rules: Vec<HouseRule>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub skill_names: Vec<SkillName>,
}

/// A setting's own name for a use of a skill, such as Piloting for Athletics.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SkillName {
    pub name: String,
    pub skill: Skill,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            starting_level: 1,
            languages: Vec::new(),
            house_rules: Vec::new(),
            skill_names: Vec::new(),
        }
    }
}

impl Settings {
    pub fn uses(&self, rule: HouseRule) -> bool {
        self.house_rules.contains(&rule)
    }

    pub fn switch(&mut self, rule: HouseRule, on: bool) {
        let stays = |other: &HouseRule| if *other == rule { on } else { self.uses(*other) };
        self.house_rules = HouseRule::ALL.iter().copied().filter(stays).collect();
    }

    /// It replaces one of the same name.
    pub fn add_skill_name(&mut self, new: SkillName) {
        match self.skill_names.iter_mut().find(|other| same(&other.name, &new.name)) {
            Some(held) => *held = new,
            None => self.skill_names.push(new),
        }
    }

    /// "Piloting, Driving". Empty for none.
    pub fn other_names(&self, skill: Skill) -> String {
        let names =
            self.skill_names.iter().filter(|it| it.skill == skill).map(|it| it.name.as_str());
        names.collect::<Vec<_>>().join(", ")
    }

    pub fn describe(&self, facts: &mut Facts) {
        facts.number("Starting level", self.starting_level);
        facts.add("Languages on offer", &self.languages.join(", "));
        for &skill in Skill::ALL {
            facts.add(&format!("Other names for {}", skill.name()), &self.other_names(skill));
        }
        for rule in &self.house_rules {
            facts.add(&format!("House rule: {}", rule.name()), rule.effect());
        }
    }
}
