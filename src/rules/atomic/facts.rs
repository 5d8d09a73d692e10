//! An Atomic sheet as lines to compare.

use super::{Difficulty, Sheet, Skill, Trait};
use crate::rules::{
    breakdown::{plain, signed},
    fact::{Change, Facts},
    names::Named,
};

impl Sheet {
    pub fn describe(&self, facts: &mut Facts) {
        facts.number("Level", self.level);
        facts.add("Style", self.style.map_or("", Named::name));
        for &source in Trait::ALL {
            facts.number(source.name(), self.traits[source]);
        }
        facts.add("Primary skill", self.primary.map_or("", Named::name));
        facts.add("Secondary skill", self.secondary.map_or("", Named::name));
        for &skill in Skill::ALL {
            facts.number(&format!("{} points", skill.name()), self.points[skill]);
        }
        facts.add("Languages", &self.languages.join(", "));
        facts.add("Native language", &self.native_language);
        facts.add("Crafting type", &self.crafting_type);
        for bonus in &self.bonuses {
            facts.add(&bonus.label(), &bonus.effect());
        }
    }

    /// The numbers that a level changes, each as it was on `before` and as it is now.
    pub fn growth_since(&self, before: &Self) -> Vec<Change> {
        let row = |label: &str, number: &dyn Fn(&Self) -> String| Change {
            label: label.to_owned(),
            before: number(before),
            after: number(self),
        };
        let targets = Difficulty::ALL
            .iter()
            .map(|&step| row(step.name(), &|sheet| plain(sheet.scaled(step).total())));
        let skills = Skill::ALL
            .iter()
            .map(|&skill| row(skill.name(), &|sheet| signed(sheet.bonus(skill).total())));
        [row("Tier", &|sheet| plain(sheet.tier()))]
            .into_iter()
            .chain(targets)
            .chain(skills)
            .collect()
    }

    pub fn describe_play(&self, facts: &mut Facts) {
        for bonus in &self.bonuses {
            facts.add(&bonus.label(), if self.play.is_on(&bonus.id) { "on" } else { "off" });
        }
    }
}
