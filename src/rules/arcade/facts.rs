//! An Arcade sheet as lines to compare.

use super::{NoSkill, Sheet, Weapon};
use crate::rules::{
    breakdown::signed,
    dice::Dice,
    fact::Facts,
    id::{AttributeId, ById, Listed, SkillId, names_of},
    names::{joined, or},
};

impl Sheet {
    pub fn describe(&self, facts: &mut Facts) {
        for attribute in &self.attributes {
            facts.add(&attribute.name, &signed(attribute.modifier));
        }
        for skill in &self.skills {
            let custom = skill.category.is_some() || skill.general || !skill.weapons.is_empty();
            let details = if custom { format!(" ({})", skill.summary()) } else { String::new() };
            facts.add(&skill.title(), &(signed(skill.bonus) + &details));
            let usual = names_of(&self.attribute_refs(&skill.attributes), " and ");
            facts.add(&format!("{} is rolled with", skill.title()), &usual);
            let damage = self.damage_text(skill.damage.as_ref(), &skill.damage_attributes);
            facts.add(&format!("{} damage", skill.title()), &damage);
        }
        let NoSkill { attributes, damage, damage_attributes } = &self.no_skill;
        facts.add("No skill is rolled with", &names_of(&self.attribute_refs(attributes), " and "));
        facts.add("No skill damage", &self.damage_text(damage.as_ref(), damage_attributes));
        for language in &self.languages {
            let label = format!("Language: {}", or(&language.name, "unnamed"));
            facts.add(&label, &signed(language.bonus));
        }
        facts.add("Native language", &self.native_language);
        for weapon in &self.weapons {
            facts.add(&format!("Weapon: {}", weapon.title()), &self.weapon_text(weapon));
        }
        facts.number("Critical threshold", self.critical_threshold);
        let pools = [("Maximum health", self.health), ("Maximum mana", self.mana)];
        let defences = self.defences.iter().map(|defence| (defence.name.as_str(), defence.score));
        for (label, score) in pools.into_iter().chain(defences) {
            if let Some(score) = score {
                facts.number(label, score);
            }
        }
        for feat in &self.feats {
            facts.add(&feat.title(), &joined(&[&self.effect_of(feat), &feat.text], ". "));
        }
    }

    pub fn describe_play(&self, facts: &mut Facts) {
        if let Some(mana) = self.mana() {
            facts.add("Mana", &mana.to_string());
        }
        for feat in &self.feats {
            facts.add(&feat.title(), if self.play.off.contains(&feat.id) { "off" } else { "on" });
        }
    }

    /// "1d8 + Strength". Empty where neither is chosen.
    fn damage_text(&self, dice: Option<&Dice>, attributes: &[AttributeId]) -> String {
        let dice = dice.map(Dice::to_string).unwrap_or_default();
        joined(&[&dice, &names_of(&self.attribute_refs(attributes), " + ")], " + ")
    }

    /// "1d8 + Strength, attacks with Strength, counts as longsword".
    fn weapon_text(&self, weapon: &Weapon) -> String {
        let skill_title = |id: &Option<SkillId>| match id {
            Some(id) => self.skills.by_id(id).map_or(id.to_string(), Listed::title),
            None => String::new(),
        };
        let mut text = weapon.damage.as_ref().map_or("no dice".to_owned(), Dice::to_string);
        for (lead, value) in [
            (" + ", names_of(&self.attribute_refs(&weapon.damage_attributes), " + ")),
            (", attacks with ", names_of(&self.attribute_refs(&weapon.attributes), " and ")),
            (", counts as ", joined(&[&weapon.kind, &skill_title(&weapon.skill)], " and ")),
            (", close to ", skill_title(&weapon.close)),
        ] {
            if !value.is_empty() {
                text = text + lead + &value;
            }
        }
        if weapon.thrown {
            text += ", can be thrown";
        }
        if weapon.mana > 0 {
            text += &format!(", mana {}", weapon.mana);
        }
        text
    }
}
