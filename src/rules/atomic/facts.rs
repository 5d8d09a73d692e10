//! An Atomic sheet as lines to compare.

use super::{BasicAttacks, Difficulty, Sheet, Skill, Stat, Trait};
use crate::rules::{
    breakdown::signed,
    fact::Facts,
    id::Listed,
    label::Label,
    names::{Named, joined},
};

impl Sheet {
    pub fn describe(&self, facts: &mut Facts) {
        facts.number("Level", self.level);
        for bonus in &self.bonuses {
            let text = joined(&[&bonus.effect(), &bonus.text], ". ");
            facts.thing(&format!("bonus {}", bonus.id), &bonus.label(), &bonus.label(), &text);
        }
        for power in &self.powers {
            let (key, label) = (format!("power {}", power.id), format!("Power: {}", power.title()));
            facts.thing(
                &key,
                &power.title(),
                &label,
                &joined(&[&power.summary(), &power.text], ". "),
            );
        }
        facts.add("Style", self.style.map_or("", Named::name));
        facts.add("Archetype", self.archetype.map_or("", Named::name));
        facts.add("Focus", self.focus.map_or("", Named::name));
        facts.add("Disciplines", &self.discipline_names());
        for kind in BasicAttacks::KINDS {
            facts.add(&Label::BasicAttack(kind).to_string(), self.basic_attacks.name(kind));
        }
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
    }

    /// The level and what follows from it: the Tier, the targets and the skills.
    pub fn describe_overview(&self, facts: &mut Facts) {
        facts.number("Level", self.level);
        facts.number("Tier", self.tier());
        for &difficulty in Difficulty::ALL {
            facts.number(&format!("{} target", difficulty.name()), self.scaled(difficulty).total());
        }
        for &skill in Skill::ALL {
            facts.add(skill.name(), &signed(self.bonus(skill).total()));
        }
    }

    /// The numbers for attacking and defending that follow from the build.
    pub fn describe_stats(&self, facts: &mut Facts) {
        let sheet = self.without_conditions();
        let stats = [
            &Stat::DEFENSES[..],
            &Stat::ATTACKS,
            &Stat::DAMAGE_AND_HEALING,
            &[Stat::Reaction, Stat::Speed],
        ];
        for stat in stats.concat() {
            facts.add(stat.name(), &sheet.stat_text(stat));
        }
    }

    pub fn discipline_names(&self) -> String {
        self.disciplines.iter().map(|each| each.name()).collect::<Vec<_>>().join(", ")
    }

    pub fn describe_play(&self, facts: &mut Facts) {
        for bonus in self.bonuses.iter().filter(|bonus| !self.play.is_on(&bonus.id)) {
            facts.detail(&format!("off {}", bonus.id), "Switched off", &bonus.label());
        }
        for power in self.powers.iter().filter(|power| self.is_spent(power)) {
            facts.detail(&format!("spent {}", power.id), "Spent", &power.title());
        }
    }
}
