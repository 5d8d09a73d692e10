//! The rolls that a sheet's feats and items change.

use super::{Feat, Sheet};
use crate::rules::{
    breakdown::{Term, signed},
    id::{ById, FeatId, Listed, SkillId, WeaponId},
};

impl Sheet {
    /// Adds a feat, switched on even where a removed namesake was off.
    pub fn add_feat(&mut self, feat: Feat) -> FeatId {
        let id = self.feats.add(feat);
        self.switch(&id, true);
        id
    }

    pub fn switch(&mut self, feat: &FeatId, on: bool) {
        self.play.off.retain(|id| id != feat && self.feats.by_id(id).is_some());
        self.play.off.extend((!on).then(|| feat.clone()));
    }

    /// A term for each feat that is on and changes a roll. They all add up.
    pub(super) fn feat_terms(
        &self,
        is_attack: bool,
        skills: &[&SkillId],
        weapon: Option<&WeaponId>,
    ) -> Vec<Term> {
        let applies = |feat: &&Feat| {
            (if is_attack { feat.attacks } else { feat.checks })
                || feat.skills.iter().any(|skill| skills.contains(&skill))
                || weapon.is_some_and(|weapon| feat.weapons.contains(weapon))
        };
        let on =
            self.feats.iter().filter(|feat| feat.amount != 0 && !self.play.off.contains(&feat.id));
        on.filter(applies).map(|feat| Term::new(feat.title(), feat.amount)).collect()
    }

    /// "+2 to all attacks, Stealth".
    pub fn effect_of(&self, feat: &Feat) -> String {
        let all = [(feat.checks, "all checks"), (feat.attacks, "all attacks")];
        let all = all.into_iter().filter(|each| each.0).map(|each| each.1.to_owned());
        let skills = feat.skills.iter().filter_map(|id| self.skills.by_id(id)).map(Listed::title);
        let weapons =
            feat.weapons.iter().filter_map(|id| self.weapons.by_id(id)).map(Listed::title);
        match all.chain(skills).chain(weapons).collect::<Vec<_>>() {
            rolls if rolls.is_empty() || feat.amount == 0 => "Changes no roll".to_owned(),
            rolls => format!("{} to {}", signed(feat.amount), rolls.join(", ")),
        }
    }
}
