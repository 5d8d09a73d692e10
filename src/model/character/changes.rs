//! How two versions of a character differ, in lines for a person.

use super::Character;
use crate::rules::{
    fact::{Change, Facts},
    game::Sheet,
    names::Named,
};

impl Character {
    /// All that was chosen, and nothing that follows from it.
    pub fn facts(&self) -> Facts {
        let mut facts = Facts::default();
        facts.add("Name", &self.name);
        self.kit.describe(&mut facts);
        self.sheet.describe(&mut facts);
        facts.add("Game", self.sheet.game().title());
        facts.add("Table", self.table.as_ref().map_or("", |table| &table.name));
        for finding in self.findings().iter().filter(|finding| finding.excepted) {
            facts.add("GM's exception", &finding.problem.message);
        }
        facts.add("Concept", &self.look.concept);
        facts.add("Player", &self.look.player);
        facts.add("Emblem", self.look.emblem.map_or("", Named::name));
        facts.add("Colour", self.look.colour.map_or("", Named::name));
        facts.flag("Monster", self.monster.is_some());
        facts.add("Tags", &self.monster_tags().join(", "));
        facts.add("Notes", &self.notes);
        facts
    }

    /// What a player looks for first: the level, the targets, the skills and the Hit Points.
    fn overview(&self) -> Facts {
        let mut facts = Facts::default();
        facts.add("Name", &self.name);
        self.sheet.describe_overview(&mut facts);
        self.sheet.describe_play(&mut facts);
        facts
    }

    fn derived_numbers(&self) -> Facts {
        let mut facts = Facts::default();
        match &self.sheet {
            Sheet::Atomic(sheet) => {
                facts.number("Skill Points left", sheet.skill_points_left());
                sheet.describe_stats(&mut facts);
            }
            Sheet::Arcade(sheet) => facts.number("Points spent", sheet.spent().total()),
        }
        facts
    }

    fn portrait_change_to(&self, after: &Self) -> Option<Change> {
        let (before, after) = match (&self.portrait, &after.portrait) {
            (before, after) if before == after => return None,
            (Some(_), Some(_)) => ("a picture", "another picture"),
            (Some(_), None) => ("a picture", ""),
            (None, _) => ("", "a picture"),
        };
        Some(Change::new("Portrait", before, after))
    }

    /// All that differs in `after`, with what matters most first.
    pub fn changes_to(&self, after: &Self) -> Vec<Change> {
        let mut changes = self.overview().changes_to(&after.overview());
        let mut choices = self.facts().changes_to(&after.facts());
        choices.retain(|choice| !changes.contains(choice));
        changes.extend(choices);
        changes.extend(self.portrait_change_to(after));
        changes.extend(self.derived_numbers().changes_to(&after.derived_numbers()));
        changes
    }
}
