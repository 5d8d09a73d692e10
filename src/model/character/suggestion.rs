//! Taking a suggestion from a shelf.

use super::{Character, KitItem};
use crate::rules::{
    arcade::Feat,
    atomic::BonusKind,
    game::Sheet,
    id::ById,
    names::same,
    shelf::{SuggestedExtra, Suggestion},
};

impl Character {
    pub fn has_suggestion(&self, suggestion: Suggestion) -> bool {
        let is_it = |name: &str| same(name, suggestion.name());
        match (suggestion, &self.sheet) {
            (Suggestion::Gear(_), _) => self.gear().iter().any(|gear| is_it(&gear.name)),
            (Suggestion::Power(_), Sheet::Atomic(sheet)) => {
                sheet.powers.iter().any(|it| is_it(&it.name))
            }
            (Suggestion::Power(_), Sheet::Arcade(_)) => false,
            (Suggestion::Feat(_), Sheet::Atomic(sheet)) => {
                sheet.specialties().any(|it| is_it(&it.name))
            }
            (Suggestion::Feat(_), Sheet::Arcade(sheet)) => {
                sheet.feats.iter().any(|it| is_it(&it.name))
            }
        }
    }

    /// Does nothing if the character has something of that name already.
    pub fn add_suggestion(&mut self, suggestion: Suggestion) {
        if self.has_suggestion(suggestion) {
            return;
        }
        match (suggestion, &mut self.sheet) {
            (Suggestion::Gear(gear), _) => self.add_suggested_gear(gear),
            (Suggestion::Power(power), Sheet::Atomic(sheet)) => _ = sheet.add_power(power.power()),
            (Suggestion::Power(_), Sheet::Arcade(_)) => {}
            (Suggestion::Feat(feat), Sheet::Atomic(sheet)) => {
                sheet.add_bonus(feat.bonus(BonusKind::Specialty, sheet));
            }
            (Suggestion::Feat(feat), Sheet::Arcade(sheet)) => sheet.receive_feat(feat.feat()),
        }
    }

    fn add_suggested_gear(&mut self, gear: &SuggestedExtra) {
        let has_effect = gear.has_effect(self.sheet.game());
        match &mut self.sheet {
            Sheet::Atomic(sheet) if has_effect => {
                _ = sheet.add_bonus(gear.bonus(BonusKind::Item, sheet))
            }
            Sheet::Arcade(sheet) if has_effect => {
                sheet.receive_feat(Feat { item: true, ..gear.feat() })
            }
            Sheet::Atomic(_) | Sheet::Arcade(_) => {
                let text = gear.text.to_owned();
                self.kit.inventory.add(KitItem { text, ..KitItem::new(gear.name, gear.quantity) });
            }
        }
        self.count_in_kit(gear.name);
    }
}
