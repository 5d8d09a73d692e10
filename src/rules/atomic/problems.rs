//! What is unfinished or against the rules on an Atomic sheet.

use super::{COMMON_LANGUAGE, Sheet, Skill, TOP_LEVEL, Trait};
use crate::rules::{
    id::{Id, Listed, SkillId},
    names::Named,
    problem::{Part, Problem, Problems, Rule, Violation},
};

impl From<Skill> for Part {
    fn from(skill: Skill) -> Self {
        Self::Skill(SkillId::of_name(skill.name()))
    }
}

impl Sheet {
    pub fn problems(&self) -> Vec<Problem> {
        let mut found = Problems::default();
        self.check_identity(&mut found);
        self.check_traits(&mut found);
        self.check_primary_and_secondary(&mut found);
        self.check_points(&mut found);
        self.check_specialties(&mut found);
        self.check_powers(&mut found);
        let learnt: Vec<_> = self.languages.iter().map(String::as_str).collect();
        found.languages(
            &learnt,
            &[COMMON_LANGUAGE, &self.native_language],
            &self.settings.languages,
        );
        // An NPC may leave everything but its Traits unfinished.
        if self.rank.is_some() {
            found.0.retain(|problem| problem.breaks_rule || problem.part == Part::Traits);
        }
        found.0
    }

    fn check_identity(&self, found: &mut Problems) {
        let (level, start) = (self.level, self.settings.starting_level);
        if level > TOP_LEVEL {
            let message = format!(
                "The game stops at level {TOP_LEVEL}. Level {level} follows the same formulas."
            );
            found.broken(Part::Identity, Rule::LevelHigh, message);
        }
        if level < start {
            let message = format!("Your table starts at level {start}, and you are level {level}.");
            found.unfinished(Part::Identity, Rule::LevelLow, message);
        }
        if self.style.is_none() {
            found.unfinished(Part::Identity, Rule::Style, "Choose a Style.".into());
        }
        if let Some((first, archetype)) = self.disciplines.first().zip(self.archetype)
            && first.archetype() != archetype
        {
            let message = format!(
                "Your first Discipline must be a {} one, like your Archetype.",
                archetype.name()
            );
            found.broken(Part::Identity, Rule::Discipline, message);
        }
    }

    fn check_traits(&self, found: &mut Problems) {
        let (cap, level) = (self.trait_cap(), self.level);
        for &source in Trait::ALL {
            let (name, score) = (source.name(), self.traits[source]);
            if score < 1 {
                let message = format!("{name} must be at least 1.");
                found.broken(Part::Traits, Rule::TraitLow.of_name(name), message);
            } else if score > cap {
                let message =
                    format!("{name} is {score}, and no Trait may pass {cap} at level {level}.");
                found.broken(Part::Traits, Rule::TraitHigh.of_name(name).by(score - cap), message);
            }
        }
        let (left, excess) = (self.trait_points_left(), self.too_many(self.trait_budget()));
        found.budget(Part::Traits, Rule::TraitBudget, "Trait point", left, &excess);
    }

    fn check_primary_and_secondary(&self, found: &mut Problems) {
        for (rule, pick) in [(Rule::Primary, self.primary), (Rule::Secondary, self.secondary)] {
            if pick.is_none() {
                let message = format!("Choose a {} skill.", rule.name());
                found.unfinished(Part::PrimaryAndSecondary, rule, message);
            }
        }
        if self.primary.is_some() && self.primary == self.secondary {
            let message =
                "Primary and Secondary must be different skills. Only Primary counts for now.";
            found.broken(Part::PrimaryAndSecondary, Rule::SameSkill, message.into());
        }
    }

    fn check_points(&self, found: &mut Problems) {
        let level = self.level;
        let mut check_cap = |part: Part, name: &str, points: i32| {
            if points > level {
                let message = format!(
                    "{name} has {points} points, and no skill may hold more than your level, {level}."
                );
                found.broken(part, Rule::SkillHigh.of_name(name).by(points - level), message);
            }
        };
        for &skill in Skill::ALL {
            check_cap(skill.into(), skill.name(), self.points[skill]);
        }
        check_cap(Part::Languages, "Language", self.language_points());
        let (left, excess) = (self.skill_points_left(), self.too_many(self.skill_budget()));
        found.budget(Part::Skills, Rule::SkillBudget, "Skill Point", left, &excess);
    }

    fn check_powers(&self, found: &mut Problems) {
        for power in &self.powers {
            let part = || Part::Power(power.id.clone());
            found.dice(part(), power, power.dice.as_ref());
            let (dice, level) = (self.dice_of(power).map_or(0, |it| it.dice.count()), self.level);
            if dice > level {
                let message = format!(
                    "{} has {dice} dice. A Power has no more than your level, {level}, unless a Specialty or an Item adds some.",
                    power.title()
                );
                found.broken(part(), Rule::PowerDice.of(&power.id).by(dice - level), message);
            }
        }
    }

    fn check_specialties(&self, found: &mut Problems) {
        let (held, level) = (self.specialties().count() as i32, self.level);
        if held > level {
            let message = format!("You have {held} Specialties, and level {level} gives {level}.");
            let violation = Violation::from(Rule::Specialties).by(held - level);
            found.broken(Part::Specialties, violation, message);
        }
    }

    fn too_many(&self, budget: i32) -> String {
        format!("too many: level {} gives {budget}", self.level)
    }
}
