//! An Arcade sheet as lines to compare.

use super::{Sheet, Weapon};
use crate::rules::{
    breakdown::signed,
    dice::Dice,
    fact::Facts,
    id::{ById, Listed, SkillId, names_of},
    names::{joined, or},
};

impl Sheet {
    pub fn describe(&self, facts: &mut Facts) {
        for attribute in &self.attributes {
            facts.add(&attribute.name, &signed(attribute.modifier));
        }
        for skill in &self.skills {
            let custom = skill.category.is_some() || skill.general || !skill.weapons.is_empty();
            let nature = if custom { format!(" ({})", skill.nature()) } else { String::new() };
            facts.add(&skill.title(), &(signed(skill.bonus) + &nature));
            let usual = names_of(&self.attribute_refs(&skill.attributes), " and ");
            facts.add(&format!("{} is rolled with", skill.title()), &usual);
        }
        for language in &self.languages {
            let label = format!("Language: {}", or(&language.name, "unnamed"));
            facts.add(&label, &signed(language.bonus));
        }
        facts.add("Native language", &self.native_language);
        for weapon in &self.weapons {
            facts.add(&format!("Weapon: {}", weapon.title()), &self.nature_of(weapon));
        }
        facts.number("Critical threshold", self.critical_threshold);
        let pools = [("Maximum health", self.health), ("Maximum mana", self.mana)];
        let defences = self.defences.iter().map(|defence| (defence.name.as_str(), defence.score));
        for (label, score) in pools.into_iter().chain(defences) {
            score.into_iter().for_each(|score| facts.number(label, score));
        }
        for feat in &self.feats {
            facts.add(&feat.title(), &joined(&[&self.effect_of(feat), &feat.text], ". "));
        }
    }

    pub fn describe_play(&self, facts: &mut Facts) {
        facts.add("Mana", &self.mana().map(|mana| mana.to_string()).unwrap_or_default());
        for feat in &self.feats {
            facts.add(&feat.title(), if self.play.off.contains(&feat.id) { "off" } else { "on" });
        }
    }

    fn nature_of(&self, weapon: &Weapon) -> String {
        let title = |id: &SkillId| self.skills.by_id(id).map_or(id.to_string(), Listed::title);
        let [skill, close] =
            [&weapon.skill, &weapon.close].map(|id| id.as_ref().map(title).unwrap_or_default());
        let mut text = weapon.damage.as_ref().map_or("no dice".to_owned(), Dice::to_string);
        for (lead, value) in [
            (" + ", names_of(&self.attribute_refs(&weapon.damage_attributes), " + ").as_str()),
            (", attacks with ", &names_of(&self.attribute_refs(&weapon.attributes), " and ")),
            (", counts as ", &joined(&[&weapon.kind, &skill], " and ")),
            (", close to ", &close),
            (", ", if weapon.thrown { "can be thrown" } else { "" }),
            (", mana ", &if weapon.mana > 0 { weapon.mana.to_string() } else { String::new() }),
        ] {
            if !value.is_empty() {
                text = text + lead + value;
            }
        }
        text
    }
}
