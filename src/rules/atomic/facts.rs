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
                &joined(&[&power.summary(), &power.text], ". "),
            );
        }
    }

    /// The battle numbers that follow from the build.
    pub fn describe_stats(&self, facts: &mut Facts) {
        let sheet = self.without_conditions();
        for stat in Stat::shown() {
            facts.add(stat.name(), &sheet.stat_text(stat));
        }
    }

    /// The numbers that a level changes, each as it was on `before` and as it is now.
    pub fn growth_since(&self, before: &Self) -> Vec<Change> {
        let (before, after) = (before.without_conditions(), self.without_conditions());
        let row = |label: &str, number: &dyn Fn(&Self) -> String| Change {
            label: label.to_owned(),
            before: number(&before),
            after: number(&after),
        };
        let mut rows = vec![row("Tier", &|sheet| plain(sheet.tier()))];
        for &difficulty in Difficulty::ALL {
            rows.push(row(difficulty.name(), &|sheet| plain(sheet.scaled(difficulty).total())));
        }
        for &skill in Skill::ALL {
            rows.push(row(skill.name(), &|sheet| signed(sheet.bonus(skill).total())));
        }
        let stats = Stat::shown().map(|stat| row(stat.name(), &|sheet| sheet.stat_text(stat)));
        let battle = stats.chain([row("Basic Attack", &|sheet| sheet.basic_dice().to_string())]);
        rows.extend(battle.filter(|change| change.before != change.after));
        rows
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
