//! What stands between an Arcade draft and a legal character.

use super::{FLUENT, Sheet};
use crate::rules::{
    names::{count, listed, or},
    problem::{Place, Problem, Problems},
};

impl Sheet {
    pub fn problems(&self) -> Vec<Problem> {
        let mut found = Problems::default();
        self.check_skills(&mut found);
        self.check_budget(&mut found);
        self.check_languages(&mut found);
        self.check_weapons(&mut found);
        found.0
    }

    fn check_skills(&self, found: &mut Problems) {
        let titles = self.skill_titles();
        for (index, (skill, title)) in self.skills.iter().zip(&titles).enumerate() {
            let place = Place::Skill(index);
            if let (Some(example), "") = (skill.subtypes().first(), skill.subtype.trim()) {
                found.unfinished(
                    place,
                    format!("subtype:{title}"),
                    format!("{title} needs a subtype, such as {example}."),
                );
            } else if listed(&titles[..index], title) {
                let message = format!(
                    "{title} is listed twice. Both cost points, and only the higher counts."
                );
                found.broken(place, format!("twice:{title}"), message);
            }
            if let Some(cap) = self.settings.cap.filter(|cap| skill.bonus > *cap) {
                let message = format!("{title} is +{}, over the cap of +{cap}.", skill.bonus);
                found.broken(place, format!("cap:{title}:{}", skill.bonus - cap), message);
            }
        }
    }

    fn check_budget(&self, found: &mut Problems) {
        let left = self.points_left().unwrap_or(0);
        let (key, points) = (format!("budget:{left}"), count(left.abs(), "point"));
        if left > 0 {
            found.unfinished(Place::Skills, key, format!("{points} still to spend."));
        } else if left < 0 {
            found.broken(Place::Skills, key, format!("{points} over budget."));
        }
    }

    fn check_languages(&self, found: &mut Problems) {
        let most = self.settings.cap.map_or(FLUENT, |cap| cap.min(FLUENT));
        for language in self.languages.iter().filter(|language| language.bonus > most) {
            let (name, bonus) = (or(&language.name, "A language"), language.bonus);
            let message = format!("{name} is +{bonus}, and languages stop at +{most}.");
            found.broken(Place::Languages, format!("fluency:{name}:{}", bonus - most), message);
        }
        let learnt: Vec<_> = self.languages.iter().map(|language| language.name.as_str()).collect();
        found.languages(&learnt, &[&self.native_language], &self.settings.languages);
    }

    fn check_weapons(&self, found: &mut Problems) {
        for (index, weapon) in self.weapons.iter().enumerate() {
            let (place, title) = (Place::Weapon(index), weapon.title());
            let mut needs = |key: &str, what: &str| {
                found.unfinished(place, format!("{key}:{title}"), format!("{title} {what}."))
            };
            if weapon.damage.is_none() {
                needs("dice", "needs damage dice");
            }
            if weapon.attributes.is_empty() {
                needs("attack", "needs an attribute to attack with");
            }
            if let Some(name) = weapon.attribute_names().find(|name| self.attribute(name).is_none())
            {
                needs("attribute", &format!("uses {name}, which is not one of your attributes"));
            }
            if !weapon.close.is_empty() && self.skill(&weapon.close).is_none() {
                needs(
                    "close",
                    &format!("is ruled close to {}, which is not one of your skills", weapon.close),
                );
            }
        }
    }
}
