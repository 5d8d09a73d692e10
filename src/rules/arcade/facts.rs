//! An Arcade sheet as lines to compare.

use super::{Sheet, Skill, Weapon};
use crate::rules::{
    breakdown::signed,
    fact::Facts,
    names::{Named, or},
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
        }
        for language in &self.languages {
            facts.add(
                &format!("Language: {}", or(&language.name, "unnamed")),
                &signed(language.bonus),
            );
        }
        facts.add("Native language", &self.native_language);
        for weapon in &self.weapons {
            facts.add(&format!("Weapon: {}", weapon.title()), &weapon.nature());
        }
        facts.number("Critical threshold", self.critical_threshold);
    }
}

impl Skill {
    /// "Combat, general, net, trident".
    pub fn nature(&self) -> String {
        let mut parts = vec![self.category().name()];
        parts.extend(self.general.then_some("general"));
        parts.extend(self.weapons.iter().map(String::as_str));
        parts.join(", ")
    }
}

impl Weapon {
    fn nature(&self) -> String {
        let mut text = self.damage.map_or("no dice".to_owned(), |dice| dice.to_string());
        for (lead, value) in [
            (" + ", self.damage_attributes.join(" + ").as_str()),
            (", attacks with ", &self.attributes.join(" and ")),
            (", counts as ", &self.kind),
            (", close to ", &self.close),
            (", ", if self.thrown { "can be thrown" } else { "" }),
        ] {
            if !value.is_empty() {
                text = text + lead + value;
            }
        }
        text
    }
}
