//! Weapons, and the combat skill that each one uses.

use super::{
    Sheet, Skill,
    call::best_counts,
    catalogue::{self, SAMPLES, THROWN_WEAPONS},
    damage::{Damage, Dice},
};
use crate::rules::{
    breakdown::{Breakdown, Term, signed},
    check::Check,
    names::{is_default, or, same},
};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Weapon {
    pub name: String,
    /// What it counts as, where the name does not say: a weapon ("longsword") or any skill
    /// ("Blades", or "Evocation" for a spell).
    #[serde(skip_serializing_if = "String::is_empty")]
    pub kind: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<Dice>,
    /// For the attack roll: one, which counts double, or two.
    pub attributes: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub damage_attributes: Vec<String>,
    /// Lets a weapon that the book does not list as thrown be thrown.
    #[serde(skip_serializing_if = "is_default")]
    pub thrown: bool,
    /// The title of a skill that the Narrator rules close enough to give half.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub close: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    Wielded,
    Thrown,
}

impl Weapon {
    pub fn title(&self) -> &str {
        or(&self.name, "Unnamed weapon")
    }

    pub fn title_when(&self, grip: Grip) -> String {
        format!("{}{}", self.title(), if grip == Grip::Thrown { " (thrown)" } else { "" })
    }

    /// "Frostbite" is still the longsword that it was, and "Longbow" is not.
    pub fn match_name(&mut self) {
        if let Some(kind) = catalogue::weapons().into_iter().find(|kind| same(kind, &self.name)) {
            self.kind = kind;
        }
    }

    pub fn attribute_names(&self) -> impl Iterator<Item = &String> {
        self.attributes.iter().chain(&self.damage_attributes)
    }

    /// Whether `listed`, perhaps a plural, names this weapon or what it counts as.
    fn is(&self, listed: &str) -> bool {
        fn singular(name: &str) -> &str {
            name.trim().trim_end_matches(['s', 'S'])
        }
        let kind = or(&self.kind, &self.name);
        !kind.trim().is_empty() && same(singular(kind), singular(listed))
    }

    /// The ways to attack with it. A dart or a net can only be thrown.
    pub fn grips(&self) -> &'static [Grip] {
        let listed = |thrown: bool| {
            let mut groups =
                SAMPLES.iter().filter(|sample| (sample.name == THROWN_WEAPONS) == thrown);
            groups.any(|sample| {
                self.is(sample.name) || sample.weapons().iter().any(|name| self.is(name))
            })
        };
        match (listed(true), listed(false)) {
            (true, false) => &[Grip::Thrown],
            (false, _) if !self.thrown => &[Grip::Wielded],
            _ => &[Grip::Wielded, Grip::Thrown],
        }
    }
}

impl Sheet {
    /// One of the book's weapons, or a blank one, with the attribute that we suggest for its group.
    pub fn new_weapon(&self, kind: &str) -> Weapon {
        let mut name = kind.to_owned();
        name.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        let group = SAMPLES.iter().find(|sample| sample.weapons().contains(&kind));
        let attributes =
            self.usual_attributes(group.map(|group| Skill::titled(group.name)).as_ref());
        Weapon {
            name,
            kind: kind.into(),
            damage_attributes: attributes.clone(),
            attributes,
            ..Weapon::default()
        }
    }

    fn covers(&self, skill: &Skill, weapon: &Weapon, grip: Grip) -> bool {
        if same(&skill.name, THROWN_WEAPONS) {
            return grip == Grip::Thrown;
        }
        let ruling = self.tables_version(skill).unwrap_or(skill);
        weapon.is(&skill.title()) || ruling.covered().iter().any(|name| weapon.is(name))
    }

    /// A term for each skill that could serve. The best one counts.
    pub fn weapon_skills(&self, weapon: &Weapon, grip: Grip) -> Breakdown {
        let covering = self.skills.iter().filter(|skill| self.covers(skill, weapon, grip));
        let mut terms: Vec<_> =
            covering.map(|skill| Term::new(skill.title(), skill.bonus)).collect();
        if let Some(close) =
            self.skill(&weapon.close).filter(|skill| !self.covers(skill, weapon, grip))
        {
            terms.push(Term::new(format!("half of {} (close)", close.title()), close.bonus / 2));
        }
        Breakdown(best_counts(terms))
    }

    /// Which skill the weapon uses, and why.
    pub fn weapon_reason(&self, weapon: &Weapon, grip: Grip) -> String {
        let skills = self.weapon_skills(weapon, grip);
        let Some(best) = skills.counted().next() else {
            return "None of your skills covers it".to_owned();
        };
        let why = match skills.0.len() {
            1 => "the only skill that applies".to_owned(),
            rivals => format!("the best of {rivals} that apply"),
        };
        format!("Uses {} {}, {why}", best.label, signed(best.value))
    }

    pub fn weapon_attack(&self, weapon: &Weapon, grip: Grip, defence: Option<i32>) -> Check {
        let mut terms = self.attribute_bonus(&weapon.attributes);
        terms.0.extend(self.weapon_skills(weapon, grip).0);
        self.attack(weapon.title_when(grip), terms, defence)
    }

    pub fn weapon_damage(&self, weapon: &Weapon) -> Option<Damage> {
        weapon
            .damage
            .map(|dice| Damage { dice, modifiers: self.modifiers(&weapon.damage_attributes) })
    }
}
