//! The rolls that a sheet's feats and items change.

use super::{Feat, Sheet, Skill};
use crate::rules::{
    breakdown::{Term, signed},
    id::{ById, FeatId, Id, Listed, Ref, SkillId, WeaponId},
};
use std::borrow::Cow;

/// What a d20 is rolled for, which decides the feats that apply.
#[derive(Clone, Copy)]
pub(super) enum RolledFor<'a> {
    Check,
    SkillAttack,
    WeaponAttack(&'a WeaponId),
}

impl Sheet {
    /// Adds a feat, switched on even where a removed one of its name was off.
    pub fn add_feat(&mut self, feat: Feat) -> FeatId {
        let id = self.feats.add(feat);
        self.switch(&id, true);
        id
    }

    /// Adds a feat from the Narrator, who names skills that this sheet may know by other ids. A
    /// skill that the sheet lacks is added at +0, which costs nothing and gives it a row to roll.
    pub fn receive_feat(&mut self, mut feat: Feat) {
        let names = std::mem::take(&mut feat.skill_names);
        for id in &mut feat.skills {
            let name = names.iter().find(|name| SkillId::of_name(name) == *id);
            let wanted = Ref { id: id.clone(), name: name.map_or(id.to_string(), String::clone) };
            *id = match self.skill(&wanted) {
                Some(held) => held.id.clone(),
                None => {
                    let untrained = self.untrained(&wanted);
                    self.skills.add(untrained)
                }
            };
        }
        self.add_feat(feat);
    }

    pub fn switch(&mut self, feat: &FeatId, on: bool) {
        self.play.off.retain(|id| id != feat && self.feats.by_id(id).is_some());
        if !on {
            self.play.off.insert(feat.clone());
        }
    }

    /// A term for each feat that is on and changes a roll. They all add up. `is_allowed` says
    /// whether the roll allows a skill.
    pub(super) fn feat_terms(
        &self,
        rolled_for: RolledFor,
        is_allowed: impl Fn(&Skill) -> bool,
    ) -> Vec<Term> {
        let applies = |feat: &&Feat| {
            let by_kind = match rolled_for {
                RolledFor::Check => feat.checks,
                RolledFor::SkillAttack => feat.attacks,
                RolledFor::WeaponAttack(weapon) => feat.attacks || feat.weapons.contains(weapon),
            };
            by_kind || self.skills_of(feat).any(|skill| is_allowed(&skill))
        };
        let on =
            self.feats.iter().filter(|feat| feat.amount != 0 && !self.play.off.contains(&feat.id));
        on.filter(applies).map(|feat| Term::new(feat.title(), feat.amount)).collect()
    }

    /// "+2 to all attacks, Stealth".
    pub fn effect_of(&self, feat: &Feat) -> String {
        let mut rolls = Vec::new();
        if feat.checks {
            rolls.push("all checks".to_owned());
        }
        if feat.attacks {
            rolls.push("all attacks".to_owned());
        }
        for id in &feat.skills {
            // An id drops the spaces of a name such as "Gaming (playing cards)".
            let given = feat.skill_names.iter().find(|name| SkillId::of_name(name) == *id);
            rolls.push(match given {
                Some(name) if self.skills.by_id(id).is_none() => name.clone(),
                _ => self.title_of_skill(id),
            });
        }
        let weapons = feat.weapons.iter().filter_map(|id| self.weapons.by_id(id));
        rolls.extend(weapons.map(Listed::title));
        if rolls.is_empty() || feat.amount == 0 {
            return "No effect on your rolls".to_owned();
        }
        format!("{} to {}", signed(feat.amount), rolls.join(", "))
    }

    /// An id is no name to show, so a custom skill that has been removed goes without one.
    pub(super) fn title_of_skill(&self, id: &SkillId) -> String {
        let wanted = Ref { id: id.clone(), name: id.to_string() };
        if let Some(held) = self.skills.by_id(id).or_else(|| self.skill(&wanted)) {
            return held.title();
        }
        let known = self.untrained(&wanted);
        let has_a_name = known.sample().is_some() || self.settings.definition_of(&known).is_some();
        if has_a_name { known.title() } else { "a removed skill".to_owned() }
    }

    /// The skills that a feat applies to, whether or not the character has points in them.
    fn skills_of<'a>(&'a self, feat: &'a Feat) -> impl Iterator<Item = Cow<'a, Skill>> {
        feat.skills.iter().map(|id| {
            let wanted = || Ref { id: id.clone(), name: id.to_string() };
            match self.skills.by_id(id).or_else(|| self.skill(&wanted())) {
                Some(held) => Cow::Borrowed(held),
                None => Cow::Owned(self.untrained(&wanted())),
            }
        })
    }

    /// A skill that the sheet lacks, at +0, as the table or else the book defines it.
    fn untrained(&self, wanted: &Ref<SkillId>) -> Skill {
        let from_table = self.settings.skills.iter().find(|skill| skill.is(wanted));
        Skill { bonus: 0, ..from_table.cloned().unwrap_or_else(|| Skill::titled(&wanted.name)) }
    }
}
