//! An Atomic sheet as lines to compare.

use super::{Difficulty, Sheet, Skill, Stat, Trait};
use crate::rules::{
    breakdown::{plain, signed},
    fact::{Change, Facts},
    id::Listed,
    names::{Named, joined},
};

impl Sheet {
    pub fn describe(&self, facts: &mut Facts) {
        facts.number("Level", self.level);
        facts.add("Style", self.style.map_or("", Named::name));
        facts.add("Archetype", self.archetype.map_or("", Named::name));
        facts.add("Rank", self.rank.map_or("", Named::name));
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
            facts.add(&bonus.label(), &joined(&[&bonus.effect(), &bonus.text], ". "));
        }
        for power in &self.powers {
            facts.add(
                &format!("Power: {}", power.title()),
                &joined(&[&power.nature(), &power.text], ". "),
            );
        }
    }

    /// The battle numbers that follow from those choices.
    pub fn describe_stats(&self, facts: &mut Facts) {
        let sheet = self.unaffected();
        Stat::shown().for_each(|stat| facts.add(stat.name(), &sheet.written(stat)));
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
        let stats =
            Stat::shown().map(|stat| row(stat.name(), &|sheet| sheet.unaffected().written(stat)));
        let battle = stats.chain([row("Basic Attack", &|sheet| sheet.basic_dice().to_string())]);
        let battle = battle.filter(|change| change.before != change.after);
        [row("Tier", &|sheet| plain(sheet.tier()))]
            .into_iter()
            .chain(targets)
            .chain(skills)
            .chain(battle)
            .collect()
    }

    pub fn describe_play(&self, facts: &mut Facts) {
        for bonus in &self.bonuses {
            facts.add(&bonus.label(), if self.play.is_on(&bonus.id) { "on" } else { "off" });
        }
        for power in &self.powers {
            facts.add(&power.title(), if self.is_spent(power) { "spent" } else { "ready" });
        }
    }
}
