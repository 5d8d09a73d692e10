//! A weapon or a spell.

use super::catalogue::{SAMPLES, Sample, THROWN_WEAPONS};
use crate::rules::{
    dice::Dice,
    health::Cost,
    id::{AttributeId, DefenceId, Id, Listed, SkillId, WeaponId, listed},
    label::Label,
    names::{is_default, named, or, same},
};
use serde::{Serialize, Serializer};

/// ```
/// # use skillwright::rules::arcade::{Grip, Weapon};
/// let spear = Weapon { thrown: true, ..Weapon::named("Spear") };
/// assert_eq!(spear.grips(), [Grip::Wielded, Grip::Thrown]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Weapon {
    #[serde(skip)]
    pub id: WeaponId,
    pub name: String,
    /// The weapon that it counts as, whatever it is called: "longsword". Empty for none.
    pub kind: String,
    /// A skill that covers it outright, such as Evocation for a spell.
    #[serde(serialize_with = "or_empty")]
    pub skill: Option<SkillId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<Dice>,
    /// For the attack roll: one, which counts double, or two.
    pub attributes: Vec<AttributeId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub damage_attributes: Vec<AttributeId>,
    /// Lets a weapon that the book does not list as thrown be thrown.
    #[serde(skip_serializing_if = "is_default")]
    pub thrown: bool,
    /// A skill that the Narrator rules close enough to give half.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub close: Option<SkillId>,
    /// What a spell costs to roll.
    #[serde(skip_serializing_if = "is_default")]
    pub mana: i32,
    /// Its dice heal, with no attack roll. The published draft has no healing, so this is our ruling.
    #[serde(skip_serializing_if = "is_default")]
    pub heals: bool,
    /// The defence that it meets. `None` for each target's first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<DefenceId>,
}

listed!(Weapon, WeaponId, |weapon| or(&weapon.name, "Unnamed weapon"));

named! {
    Grip { Wielded, Thrown }
}

impl Weapon {
    /// A weapon that counts as `name`, with no dice or attributes yet.
    pub fn named(name: &str) -> Self {
        Self {
            id: WeaponId::of_name(or(name, "Unnamed weapon")),
            name: name.to_owned(),
            kind: name.to_owned(),
            skill: None,
            damage: None,
            attributes: Vec::new(),
            damage_attributes: Vec::new(),
            thrown: false,
            close: None,
            mana: 0,
            heals: false,
            against: None,
        }
    }

    pub fn label(&self, grip: Grip) -> Label {
        match grip {
            Grip::Wielded => Label::Text(self.title()),
            Grip::Thrown => Label::Thrown(self.title()),
        }
    }

    pub fn title_when(&self, grip: Grip) -> String {
        self.label(grip).to_string()
    }

    /// What its dice are for.
    pub fn effect_name(&self) -> &'static str {
        if self.heals { "Healing" } else { "Damage" }
    }

    pub fn cost(&self) -> Option<Cost> {
        (self.mana > 0).then_some(Cost::Mana(self.mana))
    }

    pub fn attribute_ids(&self) -> impl Iterator<Item = &AttributeId> {
        self.attributes.iter().chain(&self.damage_attributes)
    }

    /// Whether `listed`, perhaps a plural, names what it counts as.
    pub fn is(&self, listed: &str) -> bool {
        fn singular(name: &str) -> &str {
            name.trim().trim_end_matches(['s', 'S'])
        }
        !self.kind.trim().is_empty() && same(singular(&self.kind), singular(listed))
    }

    /// The ways to attack with it. A dart or a net can only be thrown.
    pub fn grips(&self) -> &'static [Grip] {
        let (thrown_groups, wielded_groups): (Vec<_>, Vec<_>) = SAMPLES
            .iter()
            .filter(|sample| self.is_covered_by(sample))
            .partition(|sample| sample.name == THROWN_WEAPONS);
        let is_listed_as_thrown = !thrown_groups.is_empty();
        if self.heals {
            &[Grip::Wielded]
        } else if is_listed_as_thrown && wielded_groups.is_empty() {
            &[Grip::Thrown]
        } else if is_listed_as_thrown || self.thrown {
            &[Grip::Wielded, Grip::Thrown]
        } else {
            &[Grip::Wielded]
        }
    }

    fn is_covered_by(&self, sample: &Sample) -> bool {
        self.is(sample.name)
            || self.skill.as_ref().is_some_and(|id| same(id.as_str(), sample.name))
            || sample.weapons().iter().any(|name| self.is(name))
    }
}

/// A file that leaves the skill out may have it inferred from the kind, so "none" is written too.
fn or_empty<S: Serializer>(skill: &Option<SkillId>, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(skill.as_ref().map_or("", SkillId::as_str))
}
