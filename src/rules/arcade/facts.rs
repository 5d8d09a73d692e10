//! An Arcade sheet as lines to compare.

use super::{Attribute, Defence, NoSkill, Sheet, Weapon};
use crate::rules::{
    breakdown::signed,
    dice::Dice,
    fact::Facts,
    id::{AttributeId, Listed, SkillId, names_of},
    names::{joined, or},
};

impl Sheet {
    /// The attributes and the skills.
    pub fn describe_overview(&self, facts: &mut Facts) {
        for Attribute { id, name, modifier } in &self.attributes {
            facts.thing(&format!("attribute {id}"), name, name, &signed(*modifier));
        }
        for skill in &self.skills {
            let custom = skill.category.is_some() || skill.general || !skill.weapons.is_empty();
            let details = if custom { format!(" ({})", skill.summary()) } else { String::new() };
            let (key, title) = (format!("skill {}", skill.id), skill.title());
            facts.thing(&key, &title, &title, &(signed(skill.bonus) + &details));
        }
    }

    pub fn describe(&self, facts: &mut Facts) {
        self.describe_overview(facts);
        for skill in &self.skills {
            let (id, title) = (&skill.id, skill.title());
            let usual = names_of(&self.attribute_refs(&skill.attributes), " and ");
            facts.detail(
                &format!("attributes of {id}"),
                &format!("{title} is rolled with"),
                &usual,
            );
            let damage = self.damage_text(skill.damage.as_ref(), &skill.damage_attributes);
            facts.detail(&format!("damage of {id}"), &format!("{title} damage"), &damage);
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
            let (key, title) = (format!("weapon {}", weapon.id), weapon.title());
            facts.thing(&key, &title, &format!("Weapon: {title}"), &self.weapon_text(weapon));
        }
        facts.number("Critical threshold", self.critical_threshold);
        for (label, most) in [("Maximum health", self.health), ("Maximum mana", self.mana)] {
            if let Some(most) = most {
                facts.number(label, most);
            }
        }
        for Defence { id, name, score } in &self.defences {
            let score = score.map(|score| score.to_string()).unwrap_or_default();
            facts.thing(&format!("defence {id}"), name, name, &score);
        }
        for feat in &self.feats {
            let (key, title) = (format!("feat {}", feat.id), feat.title());
            let text = joined(&[&self.effect_of(feat), &feat.text], ". ");
            facts.thing(&key, &title, &title, &text);
        }
    }

    pub fn describe_play(&self, facts: &mut Facts) {
        if let Some(mana) = self.mana() {
            facts.add("Mana", &mana.to_string());
        }
        for feat in self.feats.iter().filter(|feat| self.play.off.contains(&feat.id)) {
            facts.detail(&format!("off {}", feat.id), "Switched off", &feat.title());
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
            Some(id) => self.title_of_skill(id),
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
        if let Some(defence) = &weapon.against {
            text += &format!(", against {defence}");
        }
        if weapon.heals {
            text += ", heals";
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
