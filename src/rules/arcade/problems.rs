//! What is unfinished or against the rules on an Arcade sheet.

use super::{FLUENT, Sheet};
use crate::rules::{
    id::{ById, Listed},
    names::{listed, or},
    problem::{Part, Problem, Problems, Rule},
};

impl Sheet {
    pub fn problems(&self) -> Vec<Problem> {
        let mut found = Problems::default();
        self.check_skills(&mut found);
        let left = self.points_left().unwrap_or(0);
        found.budget(Part::Skills, Rule::SkillBudget, "point", left, "over budget");
        self.check_languages(&mut found);
        self.check_weapons(&mut found);
        found.0
    }

    fn check_skills(&self, found: &mut Problems) {
        let titles: Vec<_> = self.skills.iter().map(Listed::title).collect();
        for (index, (skill, title)) in self.skills.iter().zip(&titles).enumerate() {
            let part = || Part::Skill(skill.id.clone());
            if let Some(example) = skill.subtypes().first()
                && skill.subtype.trim().is_empty()
            {
                let message = format!("{title} needs a subtype, such as {example}.");
                found.unfinished(part(), Rule::Subtype.of(&skill.id), message);
            } else if listed(&titles[..index], title) {
                let message = format!(
                    "{title} is listed twice. Both cost points, and only the higher counts."
                );
                found.broken(part(), Rule::SkillTwice.of_name(title), message);
            }
            found.dice(part(), skill, skill.damage.as_ref());
            if let Some(cap) = self.settings.cap.filter(|cap| skill.bonus > *cap) {
                let message = format!("{title} is +{}, over the cap of +{cap}.", skill.bonus);
                found.broken(part(), Rule::SkillHigh.of(&skill.id).by(skill.bonus - cap), message);
            }
        }
    }

    fn check_languages(&self, found: &mut Problems) {
        let most = self.settings.cap.map_or(FLUENT, |cap| cap.min(FLUENT));
        for language in self.languages.iter().filter(|language| language.bonus > most) {
            let (name, bonus) = (or(&language.name, "A language"), language.bonus);
            let message = format!("{name} is +{bonus}, and languages stop at +{most}.");
            found.broken(Part::Languages, Rule::Fluency.of_name(name).by(bonus - most), message);
        }
        let learnt: Vec<_> = self.languages.iter().map(|language| language.name.as_str()).collect();
        found.languages(&learnt, &[&self.native_language], &self.settings.languages);
    }

    fn check_weapons(&self, found: &mut Problems) {
        for weapon in &self.weapons {
            found.dice(Part::Weapon(weapon.id.clone()), weapon, weapon.damage.as_ref());
            let mut needs = |rule: Rule, what: &str| {
                let message = format!("{} {what}.", weapon.title());
                found.unfinished(Part::Weapon(weapon.id.clone()), rule.of(&weapon.id), message);
            };
            if weapon.damage.is_none() {
                needs(Rule::Dice, "needs damage dice");
            }
            if weapon.attributes.is_empty() {
                needs(Rule::Attack, "needs an attribute to attack with");
            }
            if let Some(id) = weapon.attribute_ids().find(|id| self.attributes.by_id(id).is_none())
            {
                needs(
                    Rule::Attribute,
                    &format!("uses “{id}”, which is not one of your attributes"),
                );
            }
            for (rule, verb, skill) in [
                (Rule::CountsAs, "counts as", &weapon.skill),
                (Rule::Close, "is ruled close to", &weapon.close),
            ] {
                if skill.as_ref().is_some_and(|id| self.skills.by_id(id).is_none()) {
                    needs(rule, &format!("{verb} a skill that is not on your sheet"));
                }
            }
        }
    }
}
