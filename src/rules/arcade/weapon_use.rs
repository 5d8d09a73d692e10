//! A weapon in a character's hands: the skill that it uses, its attack and its damage.

use super::{
    Call, Category, Grip, Sheet, Skill, Weapon,
    call::only_best_counts,
    catalogue::{SAMPLES, THROWN_WEAPONS},
    feat_use::RolledFor,
    suggestions,
};
use crate::rules::{
    breakdown::{Breakdown, Term, signed},
    check::Check,
    damage::{Critical, Damage},
    dice::Dice,
    game::{DefenceKind, MoveRoll, Reach},
    id::{AttributeId, ById, Listed, SkillId, WeaponId},
    label::Label,
    names::same,
};

impl Sheet {
    pub fn add_weapon(&mut self, name: &str) -> WeaponId {
        let weapon = self.new_weapon(name);
        self.weapons.add(weapon)
    }

    /// A weapon or spell by name, with its best skill's attributes and our suggested dice.
    pub(super) fn new_weapon(&self, name: &str) -> Weapon {
        let mut weapon = Weapon::named(name);
        if let Some(initial) = weapon.name.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        weapon.damage = suggestions::dice_for(name);
        let groups =
            SAMPLES.iter().filter(|sample| sample.weapons().iter().any(|kind| weapon.is(kind)));
        let skills = groups.map(|group| {
            let untrained = Skill { bonus: 0, ..Skill::titled(group.name) };
            self.skill(&untrained.reference()).cloned().unwrap_or(untrained)
        });
        weapon.attributes = match skills.min_by_key(|skill| -skill.bonus) {
            Some(best) => self.usual_attributes(&best),
            None => self.attributes_or_first(suggestions::attribute_for(name).as_slice()),
        };
        weapon.damage_attributes = weapon.attributes.iter().take(1).cloned().collect();
        if let Some(skill) = self.skill_named_by(&weapon) {
            self.count_as(&mut weapon, &skill);
        }
        weapon
    }

    /// Adds a spell, which is a weapon that counts as the character's best supernatural skill.
    pub fn add_spell(&mut self, name: &str) {
        let mut spell = Weapon { attributes: self.attributes_or_first(&[]), ..Weapon::named(name) };
        let magic = self.skills.iter().filter(|skill| skill.category() == Category::Supernatural);
        if let Some(skill) = magic.max_by_key(|skill| skill.bonus) {
            self.count_as(&mut spell, &skill.id);
        }
        self.weapons.add(spell);
    }

    /// The skill whose title is what `weapon` counts as.
    pub fn skill_named_by(&self, weapon: &Weapon) -> Option<SkillId> {
        let named = self.skills.iter().filter(|skill| weapon.is(&skill.title()));
        named.max_by_key(|skill| skill.bonus).map(|skill| skill.id.clone())
    }

    /// What `weapon` counts as, in words: one of the book's weapons, or a skill.
    pub fn kind_of(&self, weapon: &Weapon) -> String {
        let skill = weapon.skill.as_ref().and_then(|id| self.skills.by_id(id));
        skill.map_or_else(|| weapon.kind.clone(), Listed::title)
    }

    /// The reverse of [`Sheet::kind_of`].
    pub fn set_kind(&mut self, id: &WeaponId, kind: &str) {
        let Some(held) = self.weapons.by_id(id) else { return };
        let mut weapon = Weapon { kind: kind.to_owned(), skill: None, ..held.clone() };
        if let Some(skill) = self.skill_named_by(&weapon) {
            self.count_as(&mut weapon, &skill);
        }
        self.weapons.change(id, |held| *held = weapon);
    }

    /// Makes `weapon` an attack with `skill`, and with that skill's attributes.
    pub fn count_as(&self, weapon: &mut Weapon, skill: &SkillId) {
        let Some(held) = self.skills.by_id(skill) else { return };
        let attributes = self.usual_attributes(held);
        if !weapon.damage_attributes.is_empty() {
            weapon.damage_attributes = attributes.iter().take(1).cloned().collect();
        }
        weapon.kind = String::new();
        weapon.skill = Some(skill.clone());
        weapon.attributes = attributes;
    }

    fn covers(&self, skill: &Skill, weapon: &Weapon, grip: Grip) -> bool {
        if same(&skill.name, THROWN_WEAPONS) {
            return grip == Grip::Thrown;
        }
        // A custom skill can be renamed, so only the book's skills are matched by name.
        let by_name =
            skill.sample().is_some() && skill.subtype.is_empty() && weapon.is(&skill.name);
        by_name
            || weapon.skill.as_ref() == Some(&skill.id)
            || self.ruling(skill).covered().iter().any(|name| weapon.is(name))
    }

    /// A term for each skill that could serve. The best one counts.
    pub fn weapon_skills(&self, weapon: &Weapon, grip: Grip) -> Breakdown {
        let covering = self.skills.iter().filter(|skill| self.covers(skill, weapon, grip));
        let mut terms: Vec<_> =
            covering.map(|skill| Term::new(skill.title(), skill.bonus)).collect();
        let close = weapon.close.as_ref().and_then(|id| self.skills.by_id(id));
        if let Some(close) = close.filter(|skill| !self.covers(skill, weapon, grip)) {
            terms.push(Term::new(Label::HalfOf(close.title()), close.bonus / 2));
        }
        Breakdown(only_best_counts(terms))
    }

    /// Which skill the weapon uses, and why.
    pub fn weapon_reason(&self, weapon: &Weapon, grip: Grip) -> String {
        let skills = self.weapon_skills(weapon, grip);
        let Some(best) = skills.counted().next() else {
            return "None of your skills covers it".to_owned();
        };
        let why = match skills.0.len() {
            1 => "the only skill that applies".to_owned(),
            several => format!("the best of {several} that apply"),
        };
        format!("Uses {} {}, {why}", best.label, signed(best.value))
    }

    pub fn weapon_attack(&self, weapon: &Weapon, grip: Grip, defence: Option<i32>) -> Check {
        let mut terms = self.attribute_bonus(&weapon.attributes);
        terms.0.extend(self.weapon_skills(weapon, grip).0);
        let covers = |skill: &Skill| self.covers(skill, weapon, grip);
        terms.0.extend(self.feat_terms(RolledFor::WeaponAttack(&weapon.id), covers));
        self.attack(weapon.label(grip), terms, defence)
    }

    pub fn weapon_move(&self, weapon: &Weapon, grip: Grip) -> MoveRoll {
        let (cost, reach) = (weapon.cost(), Reach::AnyNumber);
        if weapon.heals {
            let dice = weapon.damage.clone().unwrap_or_default();
            let dice = self.damage(&dice, &weapon.damage_attributes);
            return MoveRoll::Healing { what: weapon.label(grip), dice, cost, reach };
        }
        MoveRoll::Attack {
            check: self.weapon_attack(weapon, grip, None),
            against: DefenceKind::Arcade(weapon.against.clone()),
            damage: self.weapon_damage(weapon),
            on_hit: None,
            cost,
            reach,
        }
    }

    /// `call` as an attack, with the dice of `skill`.
    pub fn skill_move(&self, skill: Option<&Skill>, call: Call) -> MoveRoll {
        MoveRoll::Attack {
            check: self.skill_attack(&Call { dc: None, ..call }),
            against: DefenceKind::Arcade(None),
            damage: self.skill_damage(skill),
            on_hit: None,
            cost: None,
            reach: Reach::AnyNumber,
        }
    }

    pub fn weapon_damage(&self, weapon: &Weapon) -> Option<Damage> {
        Some(self.damage(weapon.damage.as_ref()?, &weapon.damage_attributes))
    }

    /// What an attack with `skill` deals, or one with no skill. `None` until it has dice.
    pub fn skill_damage(&self, skill: Option<&Skill>) -> Option<Damage> {
        Some(match skill {
            Some(skill) => self.damage(skill.damage.as_ref()?, &skill.damage_attributes),
            None => self.damage(self.no_skill.damage.as_ref()?, &self.no_skill.damage_attributes),
        })
    }

    fn damage(&self, dice: &Dice, attributes: &[AttributeId]) -> Damage {
        Damage {
            dice: dice.clone(),
            modifiers: self.modifiers(attributes),
            critical: Critical::Doubled,
        }
    }
}
